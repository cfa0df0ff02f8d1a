#include "core/charts/curves.h"
#include "core/charts/rows.h"
#include "core/results/likeness.h"
#include "core/text/text.h"

#include <bit>
#include <map>

namespace gemmscope {
namespace {

// What is new in a rung, in a few words. One that is not known here keeps its whole line.
QString shortIdeaOf(const Kernel& kernel) {
    switch (kernel.role()) {
    case Role::User: return Text::tr("your own code");
    case Role::Tuned: return Text::tr("the library's code");
    case Role::Best: return Text::tr("a plan for each shape");
    case Role::Foreign: return Text::tr("another library");
    case Role::Rung: break;
    }
    const std::pair<const char*, QString> ideasByFile[] = {
        {"/naive", Text::tr("three plain loops")},
        {"/autovec", Text::tr("vectorise B's rows")},
        {"/4x4", Text::tr("keep C in registers")},
        {"/tiled", Text::tr("work in cache blocks")},
        {"/prefetch", Text::tr("ask for B early")},
        {"/widening", Text::tr("pack, and widen bytes")},
        {"/dot_", Text::tr("4 products in each lane")},
        {"/matrix_", Text::tr("a matrix instruction")},
        {"avx512/packed", Text::tr("vectors twice as wide")},
        {"sve/packed", Text::tr("any vector length")},
        {"sme2/packed", Text::tr("outer products")},
        {"/packed", Text::tr("pack; a larger tile")}};
    for (const auto& [part, idea] : ideasByFile) {
        if (qs(kernel.code.file).contains(part))
            return idea;
    }
    return ideaOf(kernel);
}

// Its form is left to the curves.
using SizeKey = std::tuple<Index, Index, Index, QString, int>;

SizeKey sizeKeyOf(const NamedShape& problem) {
    return {problem.shape.m, problem.shape.n, problem.shape.k, problem.name, problem.occurrence};
}

struct LadderSize {
    NamedShape problem = {};
    bool isExpected = false;
    bool hasNaive = false;
    int verified = 0;

    // A whole ladder matters most. A power of two is the worst case of rungs that do not pack.
    auto merit() const {
        return std::tuple(isExpected, hasNaive, verified,
                          !std::has_single_bit(std::size_t(problem.shape.n)),
                          problem.shape.operations());
    }
};

// The one to show comes first.
QList<LadderSize> sizesForLadder(const QList<ResultSet>& sets, const QList<NamedShape>& expected) {
    std::map<SizeKey, LadderSize> byKey;
    if (expected.size() == 1)
        byKey[sizeKeyOf(expected.front())] = {.problem = expected.front(), .isExpected = true};
    for (const ResultSet& set : sets) {
        for (const Result& result : set.results) {
            LadderSize& size = byKey[sizeKeyOf(result.problem)];
            size.problem = result.problem;
            size.hasNaive |= result.kernel == "naive" && result.isVerified();
            size.verified += int(result.isVerified());
        }
    }
    QList<LadderSize> sizes;
    for (const auto& [key, size] : byKey)
        sizes << size;
    std::ranges::sort(sizes, std::greater(), &LadderSize::merit);
    return sizes;
}

QList<ResultSet> onlyAt(const NamedShape& problem, QList<ResultSet> sets) {
    for (ResultSet& set : sets)
        set.results.removeIf([key = sizeKeyOf(problem)](const Result& result) {
            return sizeKeyOf(result.problem) != key;
        });
    sets.removeIf([](const ResultSet& set) { return set.results.isEmpty(); });
    return sets;
}

// Kernels that ran under the same conditions stay together, so that each such ladder is whole.
void sortIntoLadders(QList<Curve>& curves) {
    std::map<std::pair<qsizetype, QString>, qsizetype> numbers;
    QList<QList<Curve>> ladders;
    for (const Curve& curve : std::as_const(curves)) {
        const auto [entry, isNew] = numbers.try_emplace(
            {curve.set, likenessOf(curve.marks.front().result, whatRuns)}, ladders.size());
        (isNew ? ladders.emplaceBack() : ladders[entry->second]) << curve;
    }
    curves.clear();
    for (QList<Curve>& ladder : ladders) {
        sortAsLadder(ladder);
        curves << ladder;
    }
}

const Result& rungOf(const Curve& curve) {
    return curve.marks.front().result;
}

bool areOfOneLadder(const Curve& one, const Curve& other) {
    return one.set == other.set &&
           likenessOf(rungOf(one), whatRuns) == likenessOf(rungOf(other), whatRuns);
}

// A gain is of one thing: another kernel, or the same one with one condition changed.
void addGain(Row& row, const Curve& curve, const Curve& above) {
    const Result& own = rungOf(curve);
    const Result& other = rungOf(above);
    const auto isAllThatDiffers = [&](Aspect aspect) {
        return likenessOf(own, aspect) == likenessOf(other, aspect);
    };
    const auto conditions = {Aspect::Tiles,   Aspect::Problem, Aspect::Type,
                             Aspect::Threads, Aspect::Core,    Aspect::Weights};
    if (!own.isComparable() || !other.isComparable() ||
        (!areOfOneLadder(curve, above) && std::ranges::none_of(conditions, isAllThatDiffers)))
        return;
    const bool gains = own.speed.beats(other.speed);
    row.finding = gains ? gainText(own.speed.median / other.speed.median) : Text::tr("no gain");
    row.tone = gains ? Row::Tone::Good : Row::Tone::Plain;
}

void addRungs(Chart& chart) {
    for (qsizetype at = 0; at < chart.curves.size(); ++at) {
        const Curve& curve = chart.curves[at];
        const Kernel* kernel = findKernel(curve.kernel.toStdString(), rungOf(curve).type);
        Row row{.name = curve.label,
                .detail = kernel != nullptr ? shortIdeaOf(*kernel) : QString(),
                .curve = at,
                .mark = 0,
                .remark = remarkOn(rungOf(curve))};
        if (at > 0)
            addGain(row, curve, chart.curves[at - 1]);
        chart.rows << row;
    }
}

// Each goes above the row of the next expected kernel, and no gain is claimed across it.
void addRungsToCome(Chart& chart, const QList<const Kernel*>& expected) {
    qsizetype place = chart.rows.size();
    for (qsizetype at = expected.size() - 1; at >= 0; --at) {
        const QString name = qs(expected[at]->name);
        const auto measured = std::ranges::find_if(
            chart.rows, [&](const Row& row) { return chart.curves[row.curve].kernel == name; });
        if (measured != chart.rows.end()) {
            place = measured - chart.rows.begin();
            continue;
        }
        if (place < chart.rows.size())
            chart.rows[place].finding.clear();
        chart.rows.insert(place, {.name = name,
                                  .detail = shortIdeaOf(*expected[at]),
                                  .curve = chart.curves.size(),
                                  .remark = Text::tr("measuring…")});
        chart.curves << Curve{.label = name, .kernel = name};
    }
}

void addLadderHeadline(Chart& chart, const QString& size) {
    const Curve* fastest = nullptr;
    for (const Curve& curve : std::as_const(chart.curves)) {
        if (rungOf(curve).isVerified() &&
            (fastest == nullptr || rungOf(curve).speed.median > rungOf(*fastest).speed.median))
            fastest = &curve;
    }
    if (fastest == nullptr)
        return;
    const Result& top = rungOf(*fastest);
    QStringList facts{fastest->label + ", " + size};
    if (top.peak)
        facts << Text::tr("%1 of peak").arg(percentText(top.speed.median / *top.peak));
    chart.headline = {top, rateText(top.speed.median),
                      rateUnit(top.type) + " · " + facts.join(" · ")};
    chart.caption = Text::tr("At %1, %2 reaches %3 %4.")
                        .arg(size, fastest->label, rateText(top.speed.median), rateUnit(top.type));

    const auto naive = std::ranges::find_if(std::as_const(chart.curves), [&](const Curve& curve) {
        return curve.kernel == "naive" && areOfOneLadder(curve, *fastest);
    });
    if (naive == chart.curves.cend() || !top.isComparable() || !rungOf(*naive).isComparable() ||
        !top.speed.beats(rungOf(*naive).speed))
        return;
    const QString gain = gainText(top.speed.median / rungOf(*naive).speed.median);
    chart.title = Text::tr("%1 faster than three plain loops, at %2").arg(gain, size);
    facts.prepend(Text::tr("faster than three plain loops"));
    chart.headline = {top, gain, facts.join(" · ")};
}

} // namespace

Chart ladderChart(const QList<ResultSet>& sets, const ChartOptions& options) {
    const QList<LadderSize> sizes = sizesForLadder(sets, options.expected);
    const NamedShape problem = sizes.value(0).problem;
    const QList<ResultSet> shown = onlyAt(problem, sets);
    Chart chart = startChart(ChartKind::Ladder, shown, options);
    chart.marksNameCurves = true;
    chart.title = Text::tr("Speed by kernel");
    sortIntoLadders(chart.curves);
    addPeakGuides(chart, shown, options);
    fitSpeedAxis(chart, options);
    layDown(chart);
    addRungs(chart);

    if (!sizes.isEmpty()) {
        const QString size = problem.name.isEmpty()
                                 ? shapeText(problem.shape)
                                 : problem.name + " (" + shapeText(problem.shape) + ')';
        chart.title += " · " + size;
        addLadderHeadline(chart, size);
    }
    if (sizes.size() > 1)
        chart.caption = sentences(
            {chart.caption, Text::tr("That is one of %1 sizes that were run.").arg(sizes.size())});
    addRungsToCome(chart, options.expectedKernels);
    if (chart.rows.size() > 1) {
        chart.findingsTitle = Text::tr("gain");
        chart.caption = sentences({chart.caption, Text::tr("Each gain is over the row above.")});
    }
    return chart;
}

} // namespace gemmscope
