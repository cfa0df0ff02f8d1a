#pragma once

#include "app/sheets/sheet.h"

#include <QPointer>

class QFrame;

namespace gemmscope {

class Button;
class Label;
class ScrollArea;

// Lies over its parent while a sheet is open, and shows the topmost. On a small screen the sheet
// fills the parent. Otherwise it takes the room that it needs, and a tap beside it closes it.
class SheetStack : public QWidget {
    Q_OBJECT

public:
    SheetStack(const Look& look, QWidget* parent);

    const Look& look() const { return m_look; }
    bool isOpen() const { return !m_sheets.isEmpty(); }

    bool isOnTop(const Sheet* sheet) const { return isOpen() && m_sheets.back() == sheet; }

    // Takes another parent to lie over.
    void cover(QWidget* area);

    // In place of whatever is open, and as near to `opener` as it can be.
    void open(Sheet* sheet, QWidget* opener = nullptr);
    // back() returns to what was open.
    void push(Sheet* sheet);

public slots:
    void back();
    void dismiss();

signals:
    void openChanged(bool open);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void removeTop();
    void showTop();
    void showTitle();
    void placeFrame();

    const Look& m_look;
    QList<Sheet*> m_sheets;
    QPointer<QWidget> m_opener;
    QPointer<QWidget> m_focusBefore;
    QFrame* m_frame;
    Label* m_title;
    Button* m_close;
    ScrollArea* m_scroll;
};

} // namespace gemmscope
