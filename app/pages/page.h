#pragma once

#include "app/widgets/picture.h"
#include "app/window/shell.h"
#include "core/text/text.h"

namespace gemmscope {

// A column of buttons, and whatever a page shows beside it. On an upright screen the buttons go
// below.
class Page : public QWidget {
public:
    Page(Shell& shell, QWidget* parent);

    virtual QString title() const = 0;
    // For the top bar, in place of the machine's name.
    virtual QString status() const { return {}; }
    // Brings everything up to date with the state and the language.
    virtual void refresh();

    // Where sheets open, in units.
    QRectF sheetArea() const { return m_sheetArea; }

protected:
    // Lays out all but the sidebar, and returns the area for sheets.
    virtual QRectF arrange(QRectF area) = 0;

    Button& addButton(std::function<Choice()> source);
    void addToSidebar(const QList<std::function<Choice()>>& row);
    Choice startOrStop(bool running, const QString& start, const std::function<void()>& action);
    void openSheet(Sheet::Source source) { m_shell.sheet().open(std::move(source)); }
    void rearrange();
    bool isUpright() const { return height() > width(); }

    void resizeEvent(QResizeEvent* /*event*/) override { rearrange(); }

    Shell& m_shell;

private:
    std::deque<Button> m_buttons;
    QList<QList<Button*>> m_sidebar;
    QRectF m_sheetArea;
};

} // namespace gemmscope
