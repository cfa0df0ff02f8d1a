#include "core/charts/curves.h"

#include "core/results/likeness.h"
#include "core/text/text.h"

#include <QHash>
#include <QMap>
#include <QSet>

namespace gemmscope {
namespace {

bool varies(const QList<ResultSet>& sets, auto aspect) {
    QSet<QString> seen;
    for (const ResultSet& set : sets) {
        for (const Result& result : set.results)
            seen << aspect(result);
    }
    return seen.size() > 1;
}

// Names a result's machine, type, threads and core, each only if the chart holds more than one.
class Qualifier {
public:
    explicit Qualifier(const QList<ResultSet>& sets)
        : m_sets(sets)
        , m_types(varies(sets, [](const Result& result) { return typeName(result.type); }))
        , m_threads(
              varies(sets, [](const Result& result) { return QString::number(result.threads); }))
        , m_cores(sets.size() == 1 &&
                  varies(sets, [](const Result& result) { return result.core; })) {}

    QString operator()(const ResultSet& set, const Result& result) const {
        QString text;
        if (m_types)
            text += ' ' + typeName(result.type);
        if (m_threads && result.threads > 1)
            text += " · " + threadsText(result.threads);
        if (m_cores)
            text += ' ' + result.core;
        const auto namesakes = std::ranges::count(
            m_sets, set.machine.name(), [](const ResultSet& each) { return each.machine.name(); });
        if (namesakes < m_sets.size())
            text += " · " + set.machine.name();
        if (namesakes > 1)
            text += QString(" #%1").arg(&set - m_sets.constData() + 1);
        return text;
    }

private:
    const QList<ResultSet>& m_sets;
    bool m_types;
    bool m_threads;
    bool m_cores;
};

QList<Mark> marksOf(const QList<Result>& results, const QList<qsizetype>& chosen,
                    const ChartOptions& options) {
    QList<Mark> marks;
    for (const qsizetype at : chosen) {
        const Result& result = results[at];
        const double factor = options.shareOfPeak ? 100 / result.peak.value_or(1) : 1;
        if (result.peak || !options.shareOfPeak)
            marks << Mark{result,
                          {0, result.speed.median * factor},
                          result.speed.low * factor,
                          result.speed.high * factor};
    }
    return marks;
}

// For a curve that never ran on the threads that were asked for.
QString threadsNote(const QList<Mark>& marks) {
    std::optional<int> used;
    for (const Mark& mark : marks)
        used = std::max(used, mark.result.threadsUsed);
    return used && used != marks.front().result.threads ? " (" + threadsText(*used) + ')'
                                                        : QString();
}

} // namespace

QString nameOf(const NamedShape& problem) {
    return problem.name.isEmpty() ? shapeText(problem.shape) : problem.name;
}

QString conditionsOf(const ResultSet& set) {
    const Machine& machine = set.machine;
    Extent celsius;
    Extent mhz;
    bool knowsThrottling = true;
    bool suspect = false;
    for (const Result& result : set.results) {
        if (result.readings.celsius)
            celsius.include(*result.readings.celsius);
        if (result.readings.mhz)
            mhz.include(*result.readings.mhz);
        knowsThrottling &= !result.isVerified() || result.readings.throttled != Alarm::Unknown;
        suspect |= result.isSuspect();
    }
    const auto range = [](Extent extent, const char* unit) {
        const QString most = QString::number(extent.most, 'f', 0) + ' ' + unit;
        return extent.isEmpty() ? QString()
               : extent.most - extent.least < 1
                   ? most
                   : QString::number(extent.least, 'f', 0) + "–" + most;
    };
    QStringList parts{machine.board,
                      machine.cpu(),
                      threadsText(set.results),
                      range(mhz, "MHz"),
                      range(celsius, "°C"),
                      knowsThrottling ? "" : Text::tr("throttling unknown"),
                      machine.governor,
                      machine.compiler,
                      machine.emulated ? Text::tr("emulated: the speeds mean nothing") : "",
                      suspect ? Text::tr("ringed points were throttled or disturbed") : ""};
    parts.removeAll(QString());
    return parts.join(" · ");
}

Chart startChart(ChartKind kind, const QList<ResultSet>& sets, const ChartOptions& options) {
    Chart chart;
    chart.kind = kind;
    const Qualifier qualifier(sets);
    // Over time, a curve is one point measured again and again in one run.
    const bool overTime = kind == ChartKind::Time;
    const Aspects varied = overTime ? Aspects() : Aspect::Problem;
    const bool namesProblems =
        overTime && varies(sets, [](const Result& result) { return nameOf(result.problem); });
    QHash<QString, int> variants;
    QStringList footers;
    QStringList units;
    const auto addCurve = [&](const ResultSet& set, const QList<Mark>& marks, const QString& run) {
        const Result& first = marks.front().result;
        const QString label = (first.name() + ' ' + tuningText(first.tuning)).trimmed() +
                              qualifier(set, first) + threadsNote(marks) +
                              (namesProblems ? " · " + nameOf(first.problem) : QString()) + run;
        chart.curves << Curve{label, first.kernel, variants[first.kernel]++, marks,
                              &set - sets.constData()};
        units << rateUnit(first.type);
    };
    for (const ResultSet& set : sets) {
        footers << conditionsOf(set);
        const QList<QList<Result>> runs =
            overTime ? splitIntoRuns(set.results) : QList<QList<Result>>{set.results};
        for (qsizetype run = 0; run < runs.size(); ++run) {
            const QString suffix = runs.size() > 1 ? " · " + Text::tr("run %1").arg(run + 1) : "";
            for (const QList<qsizetype>& alike : groupAlike(runs[run], varied)) {
                if (const QList<Mark> marks = marksOf(runs[run], alike, options); !marks.isEmpty())
                    addCurve(set, marks, suffix);
            }
        }
    }
    units.removeDuplicates();
    footers.removeDuplicates();
    chart.y.title = options.shareOfPeak ? Text::tr("% of peak")
                    : units.isEmpty()   ? "GFLOPS"
                                        : units.join(" / ");
    chart.footer = footers.join('\n');
    return chart;
}

void fitSpeedAxis(Chart& chart, const ChartOptions& options) {
    Extent speeds;
    for (const Curve& curve : chart.curves) {
        for (const Mark& mark : curve.marks) {
            for (const double speed : {mark.at.y(), mark.low, mark.high}) {
                if (mark.result.isVerified() && speed > 0)
                    speeds.include(speed);
            }
        }
    }
    for (const Guide& guide : chart.guides)
        speeds.include(guide.line.back().y());
    if (speeds.isEmpty())
        speeds = {1, 10};
    chart.y = options.logarithmic ? Scale::log(chart.y.title, speeds.least / 1.5, speeds.most * 1.2)
                                  : Scale::linear(chart.y.title, 0, speeds.most * 1.05);
}

QList<Peak> peaksOf(const QList<ResultSet>& sets) {
    const Qualifier qualifier(sets);
    QList<Peak> peaks;
    for (const ResultSet& set : sets) {
        QMap<std::tuple<ElementType, int, QString>, Peak> own;
        for (const Result& result : set.results) {
            const std::tuple key(result.type, result.threads, result.core);
            if (result.peak && *result.peak > own.value(key, {{}, 0, nullptr, 0}).rate)
                own[key] = {qualifier(set, result), *result.peak, &set.machine, result.threads};
        }
        peaks << own.values();
    }
    return peaks;
}

void addPeakGuides(Chart& chart, const QList<ResultSet>& sets, const ChartOptions& options) {
    const auto across = [&](double y) {
        return QList<QPointF>{{chart.x.least, y}, {chart.x.most, y}};
    };
    if (options.shareOfPeak) {
        chart.guides << Guide{Text::tr("peak"), across(100)};
        return;
    }
    for (const Peak& peak : peaksOf(sets))
        chart.guides << Guide{Text::tr("peak") + ' ' + rateText(peak.rate) + peak.label,
                              across(peak.rate)};
}

} // namespace gemmscope
