#include "app/lab/tries_chart.h"

#include "core/charts/curves.h"
#include "core/charts/rows.h"

namespace gemmscope {
namespace {

struct LabBar {
    QString name;
    QString colour; // the kernel whose it is
    std::optional<Result> result;
    QString remark = {};
    int shade = 0;
};

LabBar barOfRung(const Result& rung, const QString& remark = {}) {
    return {rung.kernel, rung.kernel, rung, remark};
}

// The rung that was copied, or else the slowest that is still ahead.
std::optional<LabBar> fittingRung(const TriesChart::Parts& parts) {
    const Speed own = parts.report.timed.value_or(Result()).speed;
    std::optional<Result> next;
    for (const Result& rung : parts.ladder) {
        if (rung.kernel == "naive" || rung.kernel == "best" || !rung.isVerified())
            continue;
        if (rung.kernel == parts.copiedRung)
            return barOfRung(rung, Text::tr("the original"));
        if (rung.speed.beats(own) && (!next || rung.speed.median < next->speed.median))
            next = rung;
    }
    if (!next || parts.copiedRung == "naive")
        return std::nullopt;
    return barOfRung(*next, Text::tr("the next rung to beat"));
}

// In an exported table, the kernel is all that tells the tries apart.
std::optional<Result> renamed(std::optional<Result> result, const QString& suffix) {
    if (result)
        result->kernel += ", " + suffix;
    return result;
}

LabBar barOfNow(const LabReport& report) {
    LabBar bar{Text::tr("now"), report.name, report.timed};
    if (report.timed && !report.hasSpeed())
        bar.remark = remarkOn(*report.timed);
    else if (!report.timed)
        bar.remark = report.stage <= LabReport::Stage::Timing ? Text::tr("measuring…")
                                                              : Text::tr("no speed");
    return bar;
}

QList<LabBar> labBarsOf(const TriesChart::Parts& parts) {
    constexpr int paler = 2;
    QList<LabBar> bars;
    const auto addRung = [&](const QString& name) {
        if (const auto rung = std::ranges::find(parts.ladder, name, &Result::kernel);
            rung != parts.ladder.end())
            bars << barOfRung(*rung);
        else if (parts.ladder.isEmpty() && parts.report.isRunning())
            bars << LabBar{name, name, {}, Text::tr("measuring…")};
    };
    addRung("naive");
    for (const Try& each : parts.earlier)
        bars << LabBar{each.name(),
                       parts.report.name,
                       renamed(each.resultAt(parts.report.shape), each.name()),
                       {},
                       paler};
    bars << barOfNow(parts.report);
    if (parts.solution)
        bars << LabBar{Text::tr("solution"), "scalar-tuned", parts.solution};
    else if (const std::optional<LabBar> rung = fittingRung(parts))
        bars << *rung;
    addRung("best");
    return bars;
}

QString captionOfTries(const TriesChart::Parts& parts) {
    const std::optional<Result>& now = parts.report.timed;
    if (!now || !now->isVerified())
        return {};
    QStringList said{Text::tr("At %1, %2 reaches %3 %4.")
                         .arg(shapeText(parts.report.shape), parts.report.name,
                              rateText(now->speed.median), rateUnit(now->type))};
    const bool hasEarlier = !parts.earlier.isEmpty();
    const Result other = hasEarlier
                             ? parts.earlier.back().resultAt(parts.report.shape).value_or(Result())
                             : parts.ladder.value(0);
    const QString name = hasEarlier ? parts.earlier.back().name() : other.kernel;
    if (!other.isComparable() || !now->isComparable())
        return said.front();
    if (now->speed.beats(other.speed))
        said << Text::tr("That is %1 as fast as %2.")
                    .arg(gainText(now->speed.median / other.speed.median), name);
    else if (other.speed.beats(now->speed))
        said << Text::tr("That is %1 of the speed of %2.")
                    .arg(percentText(now->speed.median / other.speed.median), name);
    else
        said << Text::tr("That ties with %1.").arg(name);
    return sentences(said);
}

} // namespace

TriesChart TriesChart::of(const Parts& parts) {
    const QList<LabBar> bars = labBarsOf(parts);
    ResultSet set{parts.machine, {}, {}, Stamp::now()};
    for (const LabBar& bar : bars) {
        if (bar.result)
            set.results << *bar.result;
    }

    Chart chart = startChart(ChartKind::Ladder, {set}, {});
    const QList<Curve> measured = std::exchange(chart.curves, {});
    for (const LabBar& bar : bars) {
        Curve curve{.label = bar.name, .kernel = bar.colour, .variant = bar.shade};
        Row row{.name = bar.name, .curve = chart.curves.size(), .remark = bar.remark};
        if (bar.result) {
            curve.marks = std::ranges::find(measured, bar.result->kernel, &Curve::kernel)->marks;
            row.mark = 0;
        }
        chart.curves << curve;
        chart.rows << row;
    }
    if (parts.goal)
        chart.guides << Guide{Text::tr("goal %1").arg(rateText(*parts.goal)),
                              {{0, *parts.goal}, {1, *parts.goal}}};
    fitSpeedAxis(chart, {});
    layDown(chart);
    chart.marksNameCurves = true;
    chart.title = parts.report.name + " · " + shapeText(parts.report.shape);
    chart.caption = captionOfTries(parts);
    return {chart, set};
}

} // namespace gemmscope
