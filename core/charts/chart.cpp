#include "core/charts/curves.h"
#include "core/results/likeness.h"
#include "core/text/text.h"

#include <QSet>

namespace gemmscope {
namespace {

ChartKind kindThatSuits(const QList<ResultSet>& sets, const QList<NamedShape>& expected) {
    QSet<Purpose> purposes;
    QSet<Index> sizes;
    bool squares = true;
    const auto note = [&](const NamedShape& problem) {
        squares &= isSweep({problem});
        sizes << problem.shape.m;
    };
    std::ranges::for_each(expected, note);
    for (const ResultSet& set : sets) {
        for (const Result& result : set.results) {
            purposes << result.purpose;
            note(result.problem);
        }
    }
    if (!purposes.isEmpty() && !purposes.contains(Purpose::Race))
        return purposes.contains(Purpose::Soak) ? ChartKind::Time : ChartKind::Heatmap;
    return squares && sizes.size() != 1 ? ChartKind::Sizes : ChartKind::Bars;
}

// Those of the wanted purpose; or, for a chart of speeds, whatever there is.
QList<ResultSet> ofPurposeFor(ChartKind kind, const QList<ResultSet>& all) {
    const Purpose wanted = kind == ChartKind::Heatmap ? Purpose::Tune
                           : kind == ChartKind::Time  ? Purpose::Soak
                                                      : Purpose::Race;
    QList<ResultSet> sets = all;
    for (ResultSet& set : sets)
        set.results.removeIf([&](const Result& result) { return result.purpose != wanted; });
    const auto isEmpty = [](const ResultSet& set) { return set.results.isEmpty(); };
    if (kind != ChartKind::Heatmap && std::ranges::all_of(sets, isEmpty))
        sets = all;
    sets.removeIf(isEmpty);
    return sets;
}

QList<ResultSet> resultsFor(ChartKind kind, const QList<ResultSet>& all) {
    QList<ResultSet> sets = ofPurposeFor(kind, all);
    for (ResultSet& set : sets) {
        if (kind == ChartKind::Time)
            set.results.removeIf(
                [](const Result& result) { return result.outcome == Outcome::Skipped; });
        else if (kind != ChartKind::Heatmap)
            set.results = withoutRepeats(set.results);
    }
    return sets;
}

// A total over two lists of shapes would mean nothing.
Chart barsOfEachList(const QList<ResultSet>& sets, const ChartOptions& options) {
    constexpr ChartKind kind = ChartKind::Bars;
    const QList<QList<ResultSet>> lists = splitByList(ofPurposeFor(kind, sets));
    if (lists.size() == 1)
        return barsChart(resultsFor(kind, lists.front()), options);
    Chart chart;
    chart.kind = kind;
    chart.title = Text::tr("Speed by kernel");
    chart.caption = Text::tr("There is one chart for each list of shapes.");
    for (const QList<ResultSet>& list : lists)
        chart.panels.push_back(
            makeChart(list, {options.kind, options.shareOfPeak, options.logarithmic}));
    return chart;
}

} // namespace

Chart makeChart(const QList<ResultSet>& sets, const ChartOptions& options) {
    const ChartKind kind = options.kind ? *options.kind : kindThatSuits(sets, options.expected);
    switch (kind) {
    case ChartKind::Bars: return barsOfEachList(sets, options);
    case ChartKind::Roofline: return rooflineChart(resultsFor(kind, sets));
    case ChartKind::Heatmap: return heatmapChart(resultsFor(kind, sets));
    case ChartKind::Time: return timeChart(resultsFor(kind, sets), options);
    case ChartKind::Sizes: break;
    }
    return sizesChart(resultsFor(kind, sets), options);
}

} // namespace gemmscope
