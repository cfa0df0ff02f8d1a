#pragma once

#include "app/widgets/look.h"

#include <QPushButton>

namespace gemmscope {

// A push button for a finger. Enter presses it. A layout may make it as narrow as it is high, and
// then its text shrinks, wraps or is cut short.
class Button : public QPushButton {
    Q_OBJECT

public:
    explicit Button(const Look& look, const QString& text = {}, QWidget* parent = nullptr);

    // A value under its small name, by which a screen reader knows the button.
    void setSetting(const QString& name, const QString& value);
    // A text that needs another name for a screen reader, such as "▶".
    void setSymbol(const QString& symbol, const QString& name);
    // Small, below the text.
    void setNote(const QString& note);
    // Whose marker it shows.
    void setKernel(const QString& kernel);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void initStyleOption(QStyleOptionButton* option) const override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }

private:
    QFont smallFont() const;
    void paintWords(QPainter& painter) const;
    void paintText(QPainter& painter, const QRect& area, Qt::Alignment alignment) const;

    const Look& m_look;
    QString m_heading;
    QString m_note;
    QString m_kernel;
};

// The ring shows only once the keyboard has been used.
bool showsFocus(const QWidget& widget);

// For a button that shows a user's words, in which & marks no shortcut.
QString literalText(QString text);

bool isEnter(const QKeyEvent& event);

} // namespace gemmscope
