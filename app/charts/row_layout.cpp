#include "app/charts/row_layout.h"

#include "app/charts/tick_labels.h"
#include "core/text/text.h"

namespace gemmscope {
namespace {

// What lies above and below a chart's rows.
struct RowsFrame {
    Key key;
    bool hasAxisTitle;
    double labelsTop; // of the names of guides and columns
    QRectF rows;
    RowGeometry geometry;
};

RowsFrame frameOfRows(const Ruler& ruler, const Chart& chart, const QRectF& whole,
                      double noteRoom) {
    constexpr double roomyHeight = 340;
    const bool hasAxisTitle = whole.height() >= roomyHeight;
    const Key key(ruler, chart,
                  {whole.topLeft(),
                   QSizeF(whole.width() - noteRoom,
                          std::clamp(whole.height() / 5, chartLineHeight, 40 * chartLineHeight))},
                  {.namesAxis = !hasAxisTitle});
    // The labels share the key's last line if they keep clear of it.
    const bool namesRemarks = RowGeometry::of(ruler, chart, whole.size()).remarkWidth > 0;
    double labelsWidth = chart.findingsTitle.isEmpty() && !namesRemarks ? 0 : 100;
    for (const Guide& guide : chart.guides)
        labelsWidth += ruler.widthOf(guide.label) + RowGeometry::columnGap;
    const bool hasLabels = labelsWidth > 0;
    const bool isBelowNote = noteRoom == 0 || key.bounds().height() > chartLineHeight;
    const auto isAtRight = [&](const Guide& guide) {
        return chart.x.place(guide.line.back().x()) > 0.8;
    };
    const bool shares =
        isBelowNote &&
        (chart.guides.isEmpty() ||
         (chart.kind == ChartKind::Ladder && std::ranges::any_of(chart.guides, isAtRight))) &&
        key.end() + labelsWidth <= whole.right();
    const double keyHeight = std::max(key.bounds().height(), chartLineHeight);
    QRectF rows = whole;
    cutTop(rows, keyHeight + (hasLabels && !shares ? chartLineHeight : 0), hasAxisTitle ? 4 : 1);
    cutBottom(rows, hasAxisTitle ? axisTitleRoom : 0);
    return {key, hasAxisTitle, whole.top() + keyHeight - (shares ? chartLineHeight : 0), rows,
            RowGeometry::of(ruler, chart, rows.size())};
}

// Rows that do not all fit give up some room to say so.
RowsFrame frameFor(const Ruler& ruler, const Chart& chart, const QRectF& whole) {
    RowsFrame frame = frameOfRows(ruler, chart, whole, 0);
    if (frame.geometry.lastStart(chart) == 0)
        return frame;
    return frameOfRows(ruler, chart, whole.adjusted(0, 0, -scrollBarRoom, 0), scrollNoteRoom);
}

// From right to left. Each guide's name ends over its line, if the one before allows.
void nameColumns(ChartLayout& layout, const Ruler& ruler, const Chart& chart,
                 const RowsFrame& frame) {
    const RowGeometry& geometry = frame.geometry;
    const QRectF bars = RowTable::barsIn(chart, geometry, frame.rows);
    QRectF line(frame.rows.left(), frame.labelsTop, frame.rows.width() - 4, chartLineHeight);
    const auto addName = [&](const QString& text, const QColor& colour) {
        const double width = std::min(ruler.widthOf(text), line.width());
        layout.words << ChartLayout::Words{
            text, cutRight(line, width, RowGeometry::columnGap), {.colour = colour}};
    };
    if (!chart.findingsTitle.isEmpty())
        addName(chart.findingsTitle, layout.theme->dim);
    if (geometry.remarkWidth > 0) {
        line.setRight(frame.rows.right() - 4 - geometry.findingWidth);
        addName(chart.remarksTitle, layout.theme->dim);
    }
    QList<Guide> guides = chart.guides;
    std::ranges::sort(guides, std::greater(),
                      [](const Guide& guide) { return guide.line.back().x(); });
    for (const Guide& guide : std::as_const(guides)) {
        const double x = bars.left() + placeWithin(chart.x, guide.line.back().x()) * bars.width();
        const double width = ruler.widthOf(guide.label);
        line.setRight(std::min(line.right(), std::max(x + width / 2, line.left() + width)));
        if (line.width() > 0)
            addName(guide.label, guide.isAlarming ? layout.theme->danger : layout.theme->dim);
    }
}

} // namespace

qsizetype lastStartOfRows(const Ruler& ruler, const Chart& chart, const QRectF& whole) {
    return frameFor(ruler, chart, whole).geometry.lastStart(chart);
}

void addRows(ChartLayout& layout, const Ruler& ruler, const Chart& chart, const QRectF& whole,
             qsizetype firstRow) {
    const RowsFrame frame = frameFor(ruler, chart, whole);
    const RowGeometry& geometry = frame.geometry;
    const double barsWidth = RowTable::barsIn(chart, geometry, frame.rows).width();
    if (barsWidth < 10 || geometry.rowsFrom(chart, 0) == 0)
        return;
    const qsizetype last = geometry.lastStart(chart);
    const qsizetype first = std::min(firstRow, last);
    const RowTable& table = layout.tables.emplaceBack(chart, geometry, frame.rows, first);
    layout.keys << frame.key;
    nameColumns(layout, ruler, chart, frame);

    PlotAxis axis = bottomAxis(ruler, chart.x, barsWidth, geometry.hasAxis);
    if (!frame.hasAxisTitle)
        axis.scale.title.clear();
    if (std::ranges::none_of(chart.rows, [](const Row& row) { return row.mark.has_value(); }))
        axis.scale.ticks.clear(); // it would be a guess
    layout.plots << table.plots(axis, *layout.theme);
    if (last == 0)
        return;
    const qsizetype inView = table.lines().size();
    layout.scroll = {last, inView, geometry.pitch};
    layout.addScrollNote(
        Text::tr("rows %1–%2 of %3").arg(first + 1).arg(first + inView).arg(chart.rows.size()),
        whole.adjusted(0, 0, -scrollBarRoom, 0), first == last);
}

double heightOfRows(const Chart& chart, double width) {
    constexpr double endless = 1e6;
    const Ruler ruler;
    const double around =
        endless - frameOfRows(ruler, chart, {0, 0, width, endless}, 0).rows.height();
    return around + RowGeometry::wantedHeight(ruler, chart, width);
}

} // namespace gemmscope
