#include "app/paint/chart_frame.h"
#include "app/paint/painters.h"
#include "core/text/text.h"

#include <ranges>

namespace gemmscope {
namespace {

constexpr double lineHeight = 15;

// The name at the end of a line.
struct EndLabel {
    QString text;
    QColor colour;
    QPointF anchor;
    std::optional<Marker> marker = {};
    double y = 0;
};

QColor colourOf(const Theme& theme, const Curve& curve) {
    // Later curves of one kernel keep its hue, and differ in lightness and in their dashes.
    constexpr double fade[] = {0, 0.35, 0.6, 0.2};
    const QColor own = theme.ofKernel(curve.kernel);
    return Theme::blend(own, curve.kernel == "best" ? theme.a : theme.text,
                        fade[curve.variant % 4]);
}

// Of many points in one column of pixels, only the highest and the lowest can be seen.
QList<QPointF> thinned(const QList<QPointF>& points) {
    QList<QPointF> kept;
    for (auto first = points.begin(); first != points.end();) {
        const auto last = std::find_if(
            first, points.end(), [&](const QPointF& point) { return point.x() >= first->x() + 1; });
        const auto [top, bottom] = std::ranges::minmax_element(first, last, {}, &QPointF::y);
        kept << *std::min(top, bottom);
        if (top != bottom)
            kept << *std::max(top, bottom);
        first = last;
    }
    return kept;
}

QList<Stroke> strokesOf(const Canvas& canvas, const Frame& frame) {
    const Chart& chart = frame.chart;
    QList<Stroke> strokes;
    for (const Guide& guide : chart.guides) {
        const bool isReading = guide.line.size() != 2;
        Stroke stroke{{},
                      QPen(isReading ? canvas.theme.text : canvas.theme.dim, 1,
                           isReading ? Qt::SolidLine : Qt::DashLine)};
        for (const QPointF& value : guide.line)
            stroke.points << frame.place(value);
        if (chart.kind != ChartKind::Heatmap)
            strokes << stroke;
    }
    // Nobody could follow more lines than this, and Qt Charts slows down with their square.
    constexpr qsizetype mostLines = 200;
    if (chart.kind == ChartKind::Bars || chart.kind == ChartKind::Heatmap ||
        chart.curves.size() > mostLines)
        return strokes;
    for (const Curve& curve : chart.curves) {
        constexpr Qt::PenStyle dashes[] = {Qt::SolidLine, Qt::DashLine, Qt::DotLine,
                                           Qt::DashDotLine, Qt::DashDotDotLine};
        QList<QPointF> points;
        for (const Mark& mark : curve.marks) {
            if (mark.result.isVerified())
                points << frame.place(mark.at);
        }
        // Qt strokes a long, wide, jagged line very slowly.
        const double width = points.size() > 150 ? 0 : 2;
        strokes << Stroke{thinned(points),
                          QPen(colourOf(canvas.theme, curve), width, dashes[curve.variant % 5])};
    }
    return strokes;
}

void addHotspot(Canvas& canvas, const QRectF& area, const Mark& mark) {
    canvas.hotspots << Hotspot{area, [result = mark.result](QPointF) { return result; }};
}

// A point without a speed lies on the floor: an empty ring if skipped, a cross if wrong.
void paintMissing(Canvas& canvas, QPointF at, const Mark& mark, const QColor& colour) {
    if (mark.result.outcome == Outcome::Wrong)
        canvas.text({at - QPointF(10, 10), QSizeF(20, 20)}, "✗",
                    {16, canvas.theme.danger, Qt::AlignHCenter, true});
    else
        canvas.outline({at - QPointF(3.5, 3.5), QSizeF(7, 7)}, colour, 1.2, 3.5);
}

void paintPoints(Canvas& canvas, const Frame& frame, const Curve& curve) {
    const QColor colour = colourOf(canvas.theme, curve);
    const double spacing = frame.plot.width() / double(curve.marks.size());
    double lastX = -100;
    for (const Mark& mark : curve.marks) {
        const QPointF at = frame.place(mark.at);
        const bool remarkable = !mark.result.isVerified() || mark.result.isSuspect();
        if (at.x() - lastX < 3 && spacing < 3 && mark.result.outcome != Outcome::Wrong)
            continue;
        lastX = at.x();
        addHotspot(canvas, {at - QPointF(24, 24), QSizeF(48, 48)}, mark);
        if (!mark.result.isVerified()) {
            paintMissing(canvas, at, mark, colour);
            continue;
        }
        canvas.line(frame.place(QPointF(mark.at.x(), mark.low)),
                    frame.place(QPointF(mark.at.x(), mark.high)), canvas.theme.tint(colour, 0.6),
                    spacing > 8 ? 2 : 1);
        if (spacing > 8 || curve.marks.size() < 40)
            canvas.marker(at, markerOf(curve.kernel), colour, 3.4);
        if (remarkable)
            canvas.outline({at - QPointF(6.5, 6.5), QSizeF(13, 13)}, canvas.theme.danger, 1.2, 6.5);
    }
}

void paintBars(Canvas& canvas, const Frame& frame, const Curve& curve) {
    const QColor colour = colourOf(canvas.theme, curve);
    const bool sideways = frame.chart.sideways;
    for (const Mark& mark : curve.marks) {
        const QRectF bar = frame.place(mark.area);
        const auto along = [&](double speed) {
            return frame.place(sideways ? QPointF(speed, mark.at.y())
                                        : QPointF(mark.at.x(), speed));
        };
        addHotspot(canvas,
                   sideways ? QRectF(frame.plot.left(), bar.top(), frame.plot.width(), bar.height())
                            : inset(bar, -4, -24),
                   mark);
        if (!mark.result.isVerified()) {
            paintMissing(canvas, along(0), mark, colour);
            continue;
        }
        canvas.fill(bar.width() > 4 ? bar.adjusted(0, 0, -1, 0) : bar, colour);
        if (std::min(bar.width(), bar.height()) > 4)
            canvas.line(along(mark.low), along(mark.high), canvas.theme.dim, 1.5);
        if (mark.result.isSuspect() && bar.width() > 2)
            canvas.outline({along(mark.high) - QPointF(5, 5), QSizeF(10, 10)}, canvas.theme.danger,
                           1.2, 5);
        const Type type{.size = 13};
        const double width = canvas.widthOf(mark.label, type) + 8;
        if (along(mark.high).x() + width < frame.plot.right() - 24)
            canvas.text({along(mark.high).x() + 8, bar.top(), width, bar.height()}, mark.label,
                        type);
        else
            canvas.text({along(mark.low).x() - width, bar.top(), width, bar.height()}, mark.label,
                        {13, Theme::inkOn(colour)});
    }
}

// Dark blue through green to yellow, rising in lightness.
QColor heatOf(double share) {
    const QColor stops[] = {0x33286bU, 0x2c6a94U, 0x27a88bU, 0x8fd14fU, 0xf8e63bU};
    const double at = std::clamp(share, 0.0, 0.999) * 4;
    return Theme::blend(stops[int(at)], stops[int(at) + 1], at - int(at));
}

void paintCells(Canvas& canvas, const Frame& frame, const Curve& curve) {
    const auto speedOf = [](const Mark& mark) { return mark.result.speed.median; };
    const auto [slowest, fastest] = std::ranges::minmax(curve.marks, {}, speedOf);
    // Never less than 15%, so that noise does not look like a landscape.
    const double range = std::max(speedOf(fastest) - speedOf(slowest), 0.15 * speedOf(fastest));
    for (const Mark& mark : curve.marks) {
        const QRectF cell = frame.place(mark.area).adjusted(0, 0, -1, -1);
        const QColor colour = heatOf(1 - (speedOf(fastest) - speedOf(mark)) / range);
        const Type type{smallestText, Theme::inkOn(colour), Qt::AlignHCenter,
                        mark.at == fastest.at};
        canvas.fill(cell, colour);
        if (cell.height() >= smallestText && canvas.widthOf(mark.label, type) < cell.width())
            canvas.text(cell, mark.label, type);
        addHotspot(canvas, cell, mark);
    }
    canvas.outline(frame.place(fastest.area), canvas.theme.text, 2);
    for (const Guide& guide : frame.chart.guides)
        canvas.line(frame.place(guide.line.front()), frame.place(guide.line.back()),
                    canvas.theme.danger, 2, Qt::DashLine);
}

QList<EndLabel> endLabelsOf(const Canvas& canvas, const Frame& frame) {
    const Chart& chart = frame.chart;
    QList<EndLabel> labels;
    for (const Guide& guide : chart.guides) {
        const bool isRoof =
            chart.kind == ChartKind::Roofline && guide.line.front().y() != guide.line.back().y();
        if (!isRoof && !chart.sideways)
            labels << EndLabel{guide.label,
                               chart.kind == ChartKind::Heatmap ? canvas.theme.danger
                                                                : canvas.theme.dim,
                               frame.place(guide.line.back())};
    }
    for (const Curve& curve :
         chart.sideways || chart.kind == ChartKind::Heatmap ? QList<Curve>() : chart.curves) {
        const auto last = std::find_if(curve.marks.rbegin(), curve.marks.rend(),
                                       [](const Mark& mark) { return mark.result.isVerified(); });
        labels << EndLabel{
            curve.label, colourOf(canvas.theme, curve),
            frame.place(last == curve.marks.rend() ? curve.marks.back().at : last->at),
            markerOf(curve.kernel)};
    }
    return labels;
}

// Each as near its line as the others allow. If there is no room for all, the newest stay.
void paintEndLabels(Canvas& canvas, const Frame& frame, QList<EndLabel> labels,
                    const QRectF& column) {
    const auto room = qsizetype(column.height() / (smallestText + 0.5));
    labels = labels.mid(std::max<qsizetype>(labels.size() - room, 0));
    const double pitch =
        std::min(lineHeight, column.height() / double(std::max<qsizetype>(labels.size(), 1)));
    std::ranges::sort(labels, {}, [](const EndLabel& label) { return label.anchor.y(); });
    double limit = column.top() - pitch / 2;
    for (EndLabel& label : labels)
        limit = label.y = std::max(label.anchor.y(), limit + pitch);
    limit = column.bottom() + pitch / 2;
    for (EndLabel& label : std::views::reverse(labels))
        limit = label.y = std::min(label.y, limit - pitch);

    for (const EndLabel& label : labels) {
        if (label.marker)
            canvas.marker({column.left() + 8, label.y}, *label.marker, label.colour, 3.4);
        if (label.marker && frame.chart.kind != ChartKind::Bars &&
            label.anchor.x() > frame.plot.right() - 0.05 * frame.plot.width())
            canvas.line(label.anchor + QPointF(6, 0), {column.left() + 2, label.y},
                        canvas.theme.tint(label.colour, 0.4), 0.7);
        canvas.text({column.left() + 16, label.y - 8, column.width() - 16, 16}, label.text,
                    {.colour = label.colour});
    }
}

void paintTicks(Canvas& canvas, const Frame& frame, double left, bool withX) {
    const Chart& chart = frame.chart;
    const Type type{smallestText, canvas.theme.dim, Qt::AlignRight};
    double free = frame.plot.bottom() + 100;
    for (const Tick& tick : chart.y.ticks) {
        const double y = frame.place(QPointF(chart.x.least, tick.at)).y();
        if (y <= free) {
            canvas.text(
                {left, y - 8, frame.plot.left() - left - 6, 16}, tick.label,
                {smallestText, chart.sideways ? canvas.theme.text : type.colour, type.align});
            free = y - smallestText;
        }
    }
    free = -100;
    for (const Tick& tick : withX ? chart.x.ticks : QList<Tick>()) {
        const double x = frame.place(QPointF(tick.at, chart.y.least)).x();
        if (x < free)
            continue;
        const double most = std::max(frame.plot.width() / double(chart.x.ticks.size()) - 4, 78.0);
        const double width = std::min(canvas.widthOf(tick.label, type), most);
        if (x - width / 2 >= free) {
            canvas.text({x - width / 2, frame.plot.bottom() + 4, width, 16}, tick.label,
                        {smallestText, type.colour});
            free = x + width / 2 + 4;
        }
    }
}

// Labels that lie in the plot: a roof's along its slope, and the peak's beside lying bars.
void paintInnerLabels(Canvas& canvas, const Frame& frame) {
    for (const Guide& guide : frame.chart.guides) {
        const QLineF line(frame.place(guide.line.front()), frame.place(guide.line.back()));
        if (frame.chart.sideways) {
            canvas.text({line.x2() - 200, frame.plot.top() - lineHeight, 210, lineHeight},
                        guide.label, {smallestText, canvas.theme.dim, Qt::AlignRight});
        } else if (frame.chart.kind == ChartKind::Roofline && line.dy() != 0) {
            canvas.painter.save();
            canvas.painter.translate(line.p1());
            canvas.painter.rotate(-line.angle());
            canvas.text({6, 0, std::max(line.length(), 120.0), lineHeight}, guide.label,
                        {.colour = canvas.theme.dim});
            canvas.painter.restore();
        }
    }
}

void paintPlot(Canvas& canvas, const Frame& frame, const QRectF& whole, bool withX) {
    const Chart& chart = frame.chart;
    drawWithQtCharts(canvas, frame, strokesOf(canvas, frame));
    for (const Curve& curve : chart.curves)
        (chart.kind == ChartKind::Heatmap ? paintCells
         : chart.kind == ChartKind::Bars  ? paintBars
                                          : paintPoints)(canvas, frame, curve);
    paintTicks(canvas, frame, whole.left(), withX);
    paintInnerLabels(canvas, frame);
    paintEndLabels(canvas, frame, endLabelsOf(canvas, frame),
                   {frame.plot.right() + 2, frame.plot.top() - 8,
                    whole.right() - frame.plot.right() - 2,
                    frame.plot.height() + (withX ? 26 : 12)});
}

QString keyToMissing(const Chart& chart) {
    const auto has = [&](Outcome outcome) {
        return std::ranges::any_of(chart.curves, [=](const Curve& curve) {
            return std::ranges::any_of(
                curve.marks, [=](const Mark& mark) { return mark.result.outcome == outcome; });
        });
    };
    QStringList keys;
    if (has(Outcome::Wrong))
        keys << Text::tr("✗ wrong result");
    if (has(Outcome::Skipped))
        keys << Text::tr("○ skipped: too slow");
    return keys.join("   ");
}

void paintPanels(Canvas& canvas, const QRectF& rect, const Chart& chart) {
    constexpr double wantedAspect = 1.6;
    const Index count = std::ssize(chart.panels);
    const double ideal = std::sqrt(double(count) * rect.width() / rect.height() / wantedAspect);
    const Index columns = std::clamp<Index>(std::lround(ideal + 0.1), 1, count);
    for (qsizetype at = 0; const Chart& panel : chart.panels) {
        QRectF cell = gridCell(rect, at++, columns, ceilDiv(count, columns), 18);
        canvas.text(cutTop(cell, 18), panel.title, {.size = 14, .bold = true});
        const Type small{.colour = canvas.theme.dim};
        const QString words = panel.caption + '\n' + panel.footer;
        if (cell.height() > 260)
            canvas.paragraph(cutBottom(cell, canvas.heightOf(words, cell.width(), small), 4), words,
                             small);
        paintChart(canvas, cell, panel);
    }
}

} // namespace

void paintChart(Canvas& canvas, QRectF rect, const Chart& chart) {
    if (!chart.panels.empty())
        return paintPanels(canvas, rect, chart);
    const QRectF whole = rect;
    double left = chart.companions.empty() ? 24 : 34;
    for (const Tick& tick : chart.y.ticks)
        left = std::max(left, canvas.widthOf(tick.label, {}));
    double right = chart.sideways || chart.kind == ChartKind::Heatmap ? 16 : 120;
    for (const EndLabel& label : endLabelsOf(canvas, {chart, rect}))
        right = std::max(right, canvas.widthOf(label.text, {}) + 20);
    cutLeft(rect, std::min(left + 8, whole.width() * 0.4));
    cutRight(rect, std::min(right, whole.width() * 0.48));

    const Type quiet{.colour = canvas.theme.dim};
    canvas.text({whole.left(), whole.top(), whole.width() / 2, lineHeight}, chart.y.title, quiet);
    canvas.text({rect.left(), whole.top(), rect.width() - (chart.sideways ? 140 : 0), lineHeight},
                keyToMissing(chart), {smallestText, canvas.theme.dim, Qt::AlignRight});
    cutTop(rect, lineHeight + 4);
    if (!chart.x.title.isEmpty())
        canvas.text(cutBottom(rect, lineHeight), chart.x.title,
                    {smallestText, canvas.theme.dim, Qt::AlignHCenter});
    cutBottom(rect, 20);

    const double each = rect.height() / 5;
    for (const Chart& companion : chart.companions)
        paintPlot(canvas, {companion, cutBottom(rect, each - 12, 12)}, whole,
                  &companion == &chart.companions.front());
    if (rect.width() > 10 && rect.height() > 10)
        paintPlot(canvas, {chart, rect}, whole, chart.companions.empty());
}

} // namespace gemmscope
