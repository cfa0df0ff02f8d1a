#pragma once

#include "app/widgets/button.h"

#include <QLineEdit>
#include <QPointer>
#include <QScrollArea>

#include <deque>

namespace gemmscope {

// A paragraph, and then a grid of buttons; either may be missing.
struct SheetRow {
    QList<Choice> choices;
    int columns = 0; // 0: all in one line
    QString text = {};
};

struct SheetContents {
    QString title;
    QList<SheetRow> rows;
    bool takesText = false;            // shows a field for the keyboard; see Sheet::text
    std::function<void()> accept = {}; // on Enter
    std::function<void(const QString& key)> type = {}; // a typed character, or "\b"
};

// A picker that lies over a part of the window, since eglfs allows no second one. Its contents are
// made anew after every tap, so they only ever describe the state.
class Sheet : public QWidget {
public:
    using Source = std::function<SheetContents()>;

    Sheet(const Look& look, QWidget* parent, Perform perform);

    void open(Source source); // in place of whatever is open
    void push(Source source); // back() returns to what was open
    void back();
    void dismiss();
    void refresh();

    QString text() const { return m_field.text(); }
    void setText(const QString& text) { m_field.setText(text); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* /*event*/) override {}
    bool focusNextPrevChild(bool next) override;

private:
    // The scrolled part, which paints the paragraphs.
    struct Body : QWidget {
        const Look* look = nullptr;
        QList<std::pair<QRectF, QString>> paragraphs;
        void paintEvent(QPaintEvent* event) override;
    };

    double layOut(double width);
    Button& buttonNumber(qsizetype number);

    const Look& m_look;
    Perform m_perform;
    QList<Source> m_stack;
    SheetContents m_contents;
    QList<Choice> m_choices;
    QPointer<QWidget> m_opener;
    Button m_close;
    QLineEdit m_field;
    QScrollArea m_scroll;
    Body m_body;
    std::deque<Button> m_buttons; // reused, so that none dies inside its own click
};

} // namespace gemmscope
