#include "core/charts/curves.h"
#include "core/charts/totals.h"
#include "core/results/likeness.h"
#include "core/text/text.h"

#include <map>

namespace gemmscope {
namespace {

// Gives each mark the number of its shape as x, and returns the shapes' names.
QList<Tick> numberShapes(Chart& chart, const QList<NamedShape>& expected) {
    QList<Tick> ticks;
    std::map<std::tuple<Index, Index, Index, QString, int>, double> numbers;
    const auto numberOf = [&](const NamedShape& problem) {
        const auto [m, n, k] = problem.shape;
        const auto [entry, isNew] =
            numbers.try_emplace({m, n, k, problem.name, problem.occurrence}, double(ticks.size()));
        if (isNew)
            ticks << Tick{entry->second, nameOf(problem)};
        return entry->second;
    };
    std::ranges::for_each(withOccurrences(expected), numberOf);
    for (Curve& curve : chart.curves) {
        for (Mark& mark : curve.marks)
            mark.at.setX(numberOf(mark.result.problem));
    }
    return ticks;
}

// A long label is cut at its end, so whatever limits a total comes before it.
void addTotal(Curve& curve, const Total& total, qsizetype shapes) {
    const QString speedUp =
        total.speedUp ? QString(" · %1×").arg(rateText(*total.speedUp)) : QString();
    if (shapes == 1) {
        if (total.isComplete)
            curve.marks.front().label = rateText(curve.marks.front().at.y()) + speedUp;
        return;
    }
    QStringList parts{curve.label};
    const auto isWrong = [](const Mark& mark) { return mark.result.outcome == Outcome::Wrong; };
    if (const auto wrong = std::ranges::count_if(curve.marks, isWrong); wrong > 0)
        parts << Text::tr("%1 wrong").arg(wrong);
    if (total.isDisturbed)
        parts << Text::tr("disturbed");
    if (!total.isComplete)
        parts << Text::tr("only %1 of %2 shapes").arg(total.measured).arg(shapes);
    if (total.measured > 0)
        parts << secondsText(total.seconds);
    curve.label = parts.join(" · ") + speedUp;
}

// A run that was stopped had more shapes than it shows.
qsizetype shapesInAll(const Chart& chart, qsizetype shown) {
    for (const Curve& curve : chart.curves) {
        for (const Mark& mark : curve.marks)
            shown = std::max<qsizetype>(shown, mark.result.list.size);
    }
    return shown;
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
    // In the ladder's order, whichever finished first.
    std::ranges::sort(chart.curves, {}, [](const Curve& curve) {
        const auto row = std::ranges::find(catalogue(), curve.kernel.toStdString(), &Kernel::name);
        return std::tuple(curve.set, row, curve.kernel, curve.variant);
    });
    const QList<Tick> shapes = numberShapes(chart, options.expected);
    chart.x = {{}, -0.5, double(std::max<qsizetype>(shapes.size(), 1)) - 0.5, false, shapes};
    addPeakGuides(chart, sets, options);
    fitSpeedAxis(chart, options);

    const qsizetype inAll = shapesInAll(chart, shapes.size());
    const Totals totals = Totals::of(chart.curves, inAll);
    chart.caption = totals.caption;
    const double width = 0.8 / double(std::max<qsizetype>(chart.curves.size(), 1));
    double left = -0.4;
    for (Curve& curve : chart.curves) {
        for (Mark& mark : curve.marks) {
            mark.area = QRectF(QPointF(mark.at.x() + left, chart.y.least),
                               QPointF(mark.at.x() + left + width, mark.at.y()));
            mark.at.setX(mark.area.center().x());
        }
        left += width;
        addTotal(curve, totals.ofCurves[&curve - chart.curves.constData()], inAll);
    }
    if (shapes.size() == 1)
        layDown(chart, shapes.front().label);
    else
        chart.title = Text::tr("Speed by shape, and the time for all");
    return chart;
}

} // namespace gemmscope
