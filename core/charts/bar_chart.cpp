#include "core/charts/curves.h"
#include "core/text/text.h"

#include <map>

namespace gemmscope {
namespace {

// The time for all of a curve's shapes, if every one was measured.
std::optional<double> totalSeconds(const Curve& curve, qsizetype shapes) {
    double total = 0;
    for (const Mark& mark : curve.marks) {
        if (!mark.result.isVerified())
            return std::nullopt;
        total += mark.result.secondsPerCall();
    }
    return curve.marks.size() == shapes ? std::optional(total) : std::nullopt;
}

// Gives each mark the number of its shape as x, and returns the shapes' names. A file may list
// one shape twice, and then it counts twice.
QList<Tick> numberShapes(Chart& chart, const QList<NamedShape>& expected) {
    using Key = std::tuple<Index, Index, Index, QString>;
    QList<Tick> ticks;
    std::map<std::pair<Key, int>, double> numbers;
    std::map<Key, int> repeats;
    const auto numberOf = [&](const NamedShape& problem) {
        const Key key(problem.shape.m, problem.shape.n, problem.shape.k, problem.name);
        const auto [entry, isNew] =
            numbers.try_emplace({key, repeats[key]++}, double(ticks.size()));
        if (isNew)
            ticks << Tick{entry->second, nameOf(problem)};
        return entry->second;
    };
    std::ranges::for_each(expected, numberOf);
    for (Curve& curve : chart.curves) {
        repeats.clear();
        for (Mark& mark : curve.marks)
            mark.at.setX(numberOf(mark.result.problem));
    }
    return ticks;
}

// One shape: a bar for each kernel, lying down so that there is room for its name.
void layDown(Chart& chart, const QString& shapeName) {
    chart.sideways = true;
    chart.title += " · " + shapeName;
    chart.x = chart.y;
    const auto rows = double(chart.curves.size());
    chart.y = {{}, -0.5, std::max(rows, 3.0) - 0.5, false, {}};
    for (Guide& guide : chart.guides)
        guide.line = {{guide.line[0].y(), chart.y.least}, {guide.line[0].y(), chart.y.most}};
    double row = chart.y.most - 0.5;
    for (Curve& curve : chart.curves) {
        chart.y.ticks.prepend({row, curve.label});
        for (Mark& mark : curve.marks) {
            mark.at = {mark.at.y(), row};
            mark.area =
                QRectF(QPointF(chart.x.least, row - 0.36), QPointF(mark.at.x(), row + 0.36));
        }
        --row;
    }
}

} // namespace

Chart barsChart(const QList<ResultSet>& sets, const ChartOptions& options) {
    Chart chart = startChart(ChartKind::Bars, sets, options);
    chart.title = Text::tr("Speed by kernel");
    const QList<Tick> shapes = numberShapes(chart, options.expected);
    chart.x = {{}, -0.5, double(std::max<qsizetype>(shapes.size(), 1)) - 0.5, false, shapes};
    addPeakGuides(chart, sets, options);
    fitSpeedAxis(chart, options);

    // Speed-ups are over the slowest curve that is complete.
    Extent totals;
    for (const Curve& curve : chart.curves) {
        if (const std::optional<double> total = totalSeconds(curve, shapes.size()))
            totals.include(*total);
    }
    const double width = 0.8 / double(std::max<qsizetype>(chart.curves.size(), 1));
    double left = -0.4;
    for (Curve& curve : chart.curves) {
        for (Mark& mark : curve.marks) {
            mark.area = QRectF(QPointF(mark.at.x() + left, chart.y.least),
                               QPointF(mark.at.x() + left + width, mark.at.y()));
            mark.at.setX(mark.area.center().x());
        }
        left += width;
        const std::optional<double> total = totalSeconds(curve, shapes.size());
        if (!total)
            continue;
        const QString speedUp = *total < totals.most
                                    ? QString(" · %1×").arg(rateText(totals.most / *total))
                                    : QString();
        if (*total == totals.least)
            chart.caption = Text::tr("%1 is the fastest, and takes %2 in all.")
                                .arg(curve.label, secondsText(*total));
        if (shapes.size() == 1)
            curve.marks.front().label = rateText(curve.marks.front().at.y()) + speedUp;
        else
            curve.label += " · " + secondsText(*total) + speedUp;
    }
    if (shapes.size() == 1)
        layDown(chart, shapes.front().label);
    else
        chart.title = Text::tr("Speed by shape, and the time for all");
    return chart;
}

} // namespace gemmscope
