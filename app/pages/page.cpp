#include "app/pages/page.h"

namespace gemmscope {

Page::Page(Shell& shell, QWidget* parent) : QWidget(parent), m_shell(shell) {}

void Page::refresh() {
    for (Button& button : m_buttons)
        button.refresh();
}

Button& Page::addButton(std::function<Choice()> source) {
    return m_buttons.emplace_back(m_shell.look, this, m_shell.performer(), std::move(source));
}

void Page::addToSidebar(const QList<std::function<Choice()>>& row) {
    m_sidebar.emplaceBack();
    for (const std::function<Choice()>& source : row)
        m_sidebar.back() << &addButton(source);
}

Choice Page::startOrStop(bool running, const QString& start, const std::function<void()>& action) {
    if (running)
        return {.text = "■  " + Text::tr("Stop"), .action = [this] {
            m_shell.worker().stop();
        }, .style = Choice::Primary, .spoken = Text::tr("Stop")};
    return {.text = "▶  " + start, .action = action, .style = Choice::Primary, .spoken = start};
}

void Page::rearrange() {
    constexpr double gap = 4;
    const Look& look = m_shell.look;
    QRectF area = inset(look.inUnits(rect()), spacing, spacing);
    if (isUpright() && !m_sidebar.isEmpty()) {
        QList<Button*> all;
        for (const QList<Button*>& row : m_sidebar)
            all << row;
        const qsizetype lines = ceilDiv(all.size(), 3);
        const QRectF grid = cutBottom(area, double(lines) * (touchSize + 4 + gap) - gap, spacing);
        for (qsizetype at = 0; at < all.size(); ++at) {
            const QRectF cell = gridCell(grid, at, 3, lines, gap);
            look.place(*all[at],
                       at + 1 < all.size() ? cell : QRectF(cell.topLeft(), grid.bottomRight()));
        }
    } else if (!m_sidebar.isEmpty()) {
        QRectF column = cutLeft(area, area.width() > 900 ? 176 : 156, spacing);
        const double height =
            std::min((column.height() + gap) / double(m_sidebar.size()) - gap, 58.0);
        for (const QList<Button*>& row : m_sidebar) {
            const QRectF line =
                &row == &m_sidebar.back() ? cutBottom(column, height) : cutTop(column, height, gap);
            for (qsizetype at = 0; at < row.size(); ++at)
                look.place(*row[at], gridCell(line, at, row.size(), 1, gap));
        }
    }
    m_sheetArea = arrange(area);
}

} // namespace gemmscope
