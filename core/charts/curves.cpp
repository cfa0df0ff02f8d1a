#include "core/charts/curves.h"

#include "core/lab/user_source.h"
#include "core/results/conditions.h"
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

// Names a result's machine, type, threads, core and weights, each only if the chart holds more than
// one.
class Qualifier {
public:
    explicit Qualifier(const QList<ResultSet>& sets)
        : m_sets(sets)
        , m_setNames(namesOfRuns(sets))
        , m_types(varies(sets, [](const Result& result) { return typeName(result.type); }))
        , m_threads(
              varies(sets, [](const Result& result) { return QString::number(result.threads); }))
        , m_cores(sets.size() == 1 &&
                  varies(sets, [](const Result& result) { return result.core; }))
        , m_weights(
              varies(sets, [](const Result& result) { return weightsText(result.weights); })) {}

    QString ofPeak(const ResultSet& set, const Result& result) const {
        QString text;
        if (m_types)
            text += ' ' + typeName(result.type);
        if (m_threads && result.threads > 1)
            text += " · " + threadsText(result.threads);
        if (m_cores)
            text += ' ' + result.core;
        if (m_sets.size() > 1)
            text += " · " + m_setNames[&set - m_sets.constData()];
        return text;
    }

    QString ofCurve(const ResultSet& set, const Result& result) const {
        QString text = ofPeak(set, result);
        if (m_weights && result.weights != Weights())
            text += " · " + weightsText(result.weights);
        if (result.cannotPackOnce)
            text += " (" + Text::tr("cannot pack once") + ')';
        return text;
    }

private:
    const QList<ResultSet>& m_sets;
    QStringList m_setNames;
    bool m_types;
    bool m_threads;
    bool m_cores;
    bool m_weights;
};

// Over time, a curve is one point measured again and again. Where a size is only a number, each
// form needs a curve of its own.
QList<QList<qsizetype>> curvesIn(const QList<Result>& results, ChartKind kind, bool splitsForms) {
    QList<QList<qsizetype>> curves;
    for (const QList<qsizetype>& alike :
         groupAlike(results, kind == ChartKind::Time ? Aspects() : Aspect::Problem)) {
        QMap<Form, QList<qsizetype>> byForm;
        for (const qsizetype at : alike)
            byForm[splitsForms ? results[at].problem.form : Form::NN] << at;
        curves << byForm.values();
    }
    return curves;
}

QList<Mark> marksOf(const QList<Result>& results, const QList<qsizetype>& chosen,
                    const ChartOptions& options) {
    QList<Mark> marks;
    for (const qsizetype at : chosen) {
        const Result& result = results[at];
        const double factor = options.shareOfPeak ? 100 / result.peak.value_or(1) : 1;
        if (result.peak || !options.shareOfPeak)
            marks << Mark{.result = result,
                          .at = {0, result.speed.median * factor},
                          .low = result.speed.low * factor,
                          .high = result.speed.high * factor,
                          .source = at};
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
    return problem.name.isEmpty() ? problemText(problem) : problem.name;
}

int LibraryNumbers::of(const Result& result) {
    const QString& name = namesAFile(result.kernel) ? result.kernel : result.library;
    if (name.isEmpty())
        return -1;
    if (!m_numbers.contains(name))
        m_numbers.insert(name, int(m_numbers.size()));
    return m_numbers[name];
}

Chart startChart(ChartKind kind, const QList<ResultSet>& sets, const ChartOptions& options) {
    Chart chart;
    chart.kind = kind;
    const Qualifier qualifier(sets);
    const bool overTime = kind == ChartKind::Time;
    const bool namesProblems =
        overTime && varies(sets, [](const Result& result) { return nameOf(result.problem); });
    const bool namesForms =
        (kind == ChartKind::Sizes || kind == ChartKind::Ladder) &&
        varies(sets, [](const Result& result) { return nameOf(result.problem.form); });
    QHash<QString, int> variants;
    LibraryNumbers libraries;
    QStringList units;
    const auto addCurve = [&](const ResultSet& set, const QList<Mark>& marks, const QString& run) {
        const Result& first = marks.front().result;
        const QString label = (first.name() + ' ' + tuningText(first.tuning)).trimmed() +
                              (namesForms ? ' ' + nameOf(first.problem.form) : QString()) +
                              qualifier.ofCurve(set, first) + threadsNote(marks) +
                              (namesProblems ? " · " + nameOf(first.problem) : QString()) + run;
        chart.curves << Curve{.label = label,
                              .kernel = first.kernel,
                              .variant = variants[first.name()]++,
                              .marks = marks,
                              .set = &set - sets.constData(),
                              .library = libraries.of(first)};
        units << rateUnit(first.type);
    };
    for (const ResultSet& set : sets) {
        const QList<QList<Result>> runs =
            overTime ? splitIntoRuns(set.results) : QList<QList<Result>>{set.results};
        for (qsizetype run = 0; run < runs.size(); ++run) {
            const QString suffix = runs.size() > 1 ? " · " + Text::tr("run %1").arg(run + 1) : "";
            for (const QList<qsizetype>& alike : curvesIn(runs[run], kind, namesForms)) {
                if (const QList<Mark> marks = marksOf(runs[run], alike, options); !marks.isEmpty())
                    addCurve(set, marks, suffix);
            }
        }
    }
    units.removeDuplicates();
    chart.y.title = options.shareOfPeak ? Text::tr("% of peak")
                    : units.isEmpty()   ? "GFLOPS"
                                        : units.join(" / ");
    chart.footer = chartFooterOf(sets);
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
            if (result.peak && *result.peak > own.value(key).rate)
                own[key] = {qualifier.ofPeak(set, result), *result.peak, &set, &result};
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
