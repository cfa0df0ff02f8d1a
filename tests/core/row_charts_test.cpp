#include "core/charts/chart.h"
#include "core/charts/networks.h"
#include "tests/support/samples.h"

#include <random>

namespace gemmscope {
namespace {

Chart chartOfResults(const QList<Result>& results, const ChartOptions& options = {}) {
    return makeChart({{format1().machine, results}}, options);
}

QString columnOf(const Chart& chart, QString Row::* text) {
    QStringList cells;
    for (const Row& row : chart.rows)
        cells << row.*text;
    return cells.join('|');
}

QStringList curveNamesOf(const Chart& chart) {
    QStringList names;
    for (const Curve& curve : chart.curves)
        names << curve.label;
    return names;
}

Result rungAt(Index size, const QString& kernel, double gflops) {
    return pointOf(kernel, {{size, size, size}}, gflops);
}

Result libraryAt(const NamedShape& problem, const QString& name, double gflops) {
    Result result = pointOf("blas", problem, gflops);
    result.library = name;
    return result;
}

// At 2 GFLOPS, each call takes 1 ms.
NamedShape calledOften(const QString& name, int count) {
    return {{100, 100, 100}, name, 0, count};
}

TEST(LadderChart, HasEachRungsIdeaLimitAndGainInTheLaddersOrder) {
    Result naive = rungAt(300, "naive", 0.5);
    naive.verdict = Verdict{.limit = Limit::Latency, .cause = Cause::FewSums};
    const Chart chart = chartOfResults({rungAt(300, "best", 32), rungAt(300, "neon-prefetch", 8.05),
                                        rungAt(300, "neon-tiled", 8), naive});
    EXPECT_EQ(columnOf(chart, &Row::name), "naive|neon-tiled|neon-prefetch|best");
    EXPECT_EQ(columnOf(chart, &Row::finding), "|16×|no gain|4.0×");
    EXPECT_EQ(chart.rows.front().detail, "three plain loops");
    EXPECT_EQ(chart.rows.front().remark, "waits for its one sum");
    EXPECT_EQ(chart.title, "64× faster than three plain loops, at 300³");
}

TEST(LadderChart, RanksUsersFilesBetweenTheRungsAndBest) {
    const Chart chart = chartOfResults({rungAt(100, "best", 90), rungAt(100, "ann.c", 30),
                                        rungAt(100, "bo.c", 10), rungAt(100, "naive", 2)});
    EXPECT_EQ(columnOf(chart, &Row::name), "naive|bo.c|ann.c|best");
    EXPECT_NE(chart.curves[1].library, chart.curves[2].library);
}

TEST(LadderChart, PicksAFairSizeAtWhichNaiveRanAndSaysSo) {
    Result skipped = rungAt(1000, "naive", 0);
    skipped.outcome = Outcome::Skipped;
    const Chart chart =
        chartOfResults({rungAt(100, "naive", 1), rungAt(100, "best", 9), rungAt(300, "naive", 1),
                        rungAt(300, "best", 9), rungAt(512, "naive", 1), rungAt(512, "best", 9),
                        skipped, rungAt(1000, "best", 9)},
                       {ChartKind::Ladder});
    EXPECT_TRUE(mentions(chart.caption, {"300³", "one of 4 sizes"}));
}

TEST(LadderChart, HasRowsBeforeTheirResultsAndNoGainAcrossThem) {
    ChartOptions options{.expected = {{{300, 300, 300}}}};
    for (const char* name : {"naive", "autovec", "best"})
        options.expectedKernels << findKernel(name, ElementType::F32);
    EXPECT_EQ(columnOf(makeChart({}, options), &Row::name), "naive|autovec|best");
    const Chart chart = chartOfResults({rungAt(300, "naive", 1), rungAt(300, "best", 9)}, options);
    EXPECT_EQ(columnOf(chart, &Row::remark), "|measuring…|");
    EXPECT_EQ(columnOf(chart, &Row::finding), "||");
}

TEST(LadderChart, ClaimsNoGainBetweenOtherKernelsUnderOtherConditions) {
    Result threaded = rungAt(300, "best", 18);
    threaded.threadsUsed = threaded.threads = 2;
    const Chart chart = chartOfResults({rungAt(300, "naive", 1), threaded});
    EXPECT_EQ(columnOf(chart, &Row::finding), "|");
    EXPECT_FALSE(chart.title.contains("faster"));
}

TEST(LayersChart, CountsRepeatsAndPutsTheSlowestFirst) {
    Result packing = pointOf("best", calledOften("b", 3), 2);
    packing.verdict = Verdict{.packingShare = 0.5};
    const Chart chart = chartOfResults({libraryAt(calledOften("a", 1), "OpenBLAS", 1),
                                        pointOf("best", calledOften("a", 1), 2),
                                        libraryAt(calledOften("b", 3), "OpenBLAS", 1), packing});
    EXPECT_EQ(chart.title, "2 layers: 4 ms with best, against 8 ms with OpenBLAS");
    EXPECT_EQ(columnOf(chart, &Row::name), "b ×3|b ×3|a|a");
    const Mark& slowest = *chart.markOf(chart.rows.front());
    EXPECT_EQ(slowest.label, "3 ms · 75%");
    EXPECT_DOUBLE_EQ(slowest.packing, 1.5e-3);
}

TEST(LayersChart, SetsNoTotalWithGapsAgainstAWholeOne) {
    Result crashed = libraryAt(calledOften("b", 1), "OpenBLAS", 0);
    crashed.outcome = Outcome::Wrong;
    crashed.failure = Failure::Crashed;
    const Chart chart = chartOfResults({pointOf("best", calledOften("a", 1), 2),
                                        pointOf("best", calledOften("b", 1), 2),
                                        libraryAt(calledOften("a", 1), "OpenBLAS", 2), crashed});
    EXPECT_EQ(chart.title, "2 layers: 2 ms with best");
    EXPECT_EQ(chart.curves.back().label, "OpenBLAS · 1 crashed · only 1 of 2 shapes · 1 ms");
}

TEST(LayersChart, NamesAPresetUnlessItIsGivenATitle) {
    const Network& network = Network::all().front();
    Result result = pointOf("best", network.layers.front(), 2);
    result.list = network.list;
    EXPECT_TRUE(mentions(chartOfResults({result}, {ChartKind::Layers}).title,
                         {network.title(), "for only 1 of"}));
    EXPECT_EQ(chartOfResults({result}, {.title = "Mine"}).title, "Mine");
}

TEST(LayersChart, HasEveryResultOnceInOrderWithSharesThatMakeAWhole) {
    std::mt19937 random(13);
    for (int trial = 0; trial < 20; ++trial) {
        QList<Result> results;
        for (int layer = 0, layers = 2 + int(random() % 30); layer < layers; ++layer) {
            const NamedShape problem = calledOften(QString::number(layer), 1 + int(random() % 9));
            for (const char* kernel : {"naive", "best"})
                results << pointOf(kernel, problem, double(1 + random() % 99));
        }
        std::ranges::shuffle(results, random);
        const Chart chart = chartOfResults(results);
        QList<Result> shown;
        QList<double> timesOfBest;
        double shares = 0;
        for (const Row& row : chart.rows) {
            shown << chart.markOf(row)->result;
            shares += chart.markOf(row)->share.value_or(0);
            if (shown.back().kernel == "best")
                timesOfBest << shown.back().secondsInAll();
        }
        EXPECT_TRUE(std::ranges::is_permutation(shown, results));
        EXPECT_TRUE(std::ranges::is_sorted(timesOfBest, std::greater()));
        EXPECT_NEAR(shares, 2, 1e-9);
    }
}

TEST(Curves, TellWeightsFormsAndLibrariesApart) {
    Result transposed = rungAt(8, "best", 1);
    transposed.problem.form = Form::NT;
    Result packed = libraryAt({{16, 16, 16}}, "One", 1);
    packed.weights.packed = packed.cannotPackOnce = true;
    const Chart chart = chartOfResults(
        {rungAt(8, "best", 1), transposed, packed, libraryAt({{8, 8, 8}}, "Two", 1)});
    EXPECT_EQ(curveNamesOf(chart).join('|'),
              "best NN|best NT|One NN · B packed once (cannot pack once)|Two NN");
    EXPECT_NE(chart.curves[2].library, chart.curves[3].library);
    EXPECT_TRUE(mentions(chart.footer, {"form NN, NT"}));
    EXPECT_TRUE(mentions(chartOfResults({packed}).footer, {"B packed once"}));
}

TEST(Overlays, AreNamedByLabelOrElseByDateOrPlace) {
    const auto namesWith = [](const Stamp& one, const Stamp& other) {
        const QList<Result> results{rungAt(8, "best", 1)};
        return curveNamesOf(makeChart({{format1().machine, results, {}, one},
                                       {format1().machine, results, {}, other}},
                                      {}))
            .join('|')
            .remove("best · ");
    };
    const Stamp morning{.date = "2027-01-04T09:00:00Z"};
    EXPECT_EQ(namesWith({.label = "main"}, {.label = "mine"}), "main|mine");
    EXPECT_EQ(namesWith(morning, {.date = "2027-01-05T09:00:00Z"}), "2027-01-04|2027-01-05");
    EXPECT_EQ(namesWith(morning, {.date = "2027-01-04T10:30:00Z"}),
              "2027-01-04 09:00 UTC|2027-01-04 10:30 UTC");
    EXPECT_EQ(namesWith({}, {}), "run 1|run 2");
}

TEST(RooflineChart, PlacesAndNamesEachKernelByItsOwnTrafficAtEachLevel) {
    QList<Result> results{rungAt(100, "naive", 1), rungAt(100, "best", 9)};
    results[0].verdict = Verdict{.traffic = {{"L1", 8e6, 'B', 40}, {"L2", 4e6, 'B', 20}}};
    results[1].verdict = Verdict{.traffic = {{"L1", 1e6, 'B', 40}}};
    results[0].peak = results[1].peak = 10;
    const Chart chart = chartOfResults(results, {ChartKind::Roofline});
    ASSERT_EQ(chart.panels.size(), 2U);
    const Chart& l1 = chart.panels[0];
    EXPECT_EQ(l1.curves[0].marks.front().at, QPointF(0.25, 1));
    EXPECT_EQ(l1.curves[1].marks.front().at, QPointF(2, 9));
    EXPECT_EQ(l1.curves[1].marks.front().label, "best");
    EXPECT_EQ(curveNamesOf(chart.panels[1]), QStringList{"naive"});
    EXPECT_EQ(chart.panels[1].guides.back().line.back(), QPointF(0.5, 10));
    EXPECT_TRUE(mentions(l1.x.title, {"L1", "modelled"}));
}

TEST(RatiosChart, PutsWhatFailsFirstAndKeepsEveryRangeInView) {
    const auto pairAt = [](Index size, double ratio, Comparison::Finding finding) {
        return Comparison::Row{rungAt(size, "best", 1),
                               rungAt(size, "best", ratio),
                               ratio,
                               0.9 * ratio,
                               1.1 * ratio,
                               finding};
    };
    using enum Comparison::Finding;
    Comparison comparison;
    comparison.before = comparison.after = format1();
    comparison.limit = 0.05;
    comparison.rows = {pairAt(8, 3, NotSlower), pairAt(16, 0.96, Open), pairAt(32, 0.5, Slower)};
    const Chart chart = comparisonChart(comparison);
    EXPECT_EQ(columnOf(chart, &Row::name), "32³|16³|8³");
    EXPECT_TRUE(chart.x.holds(0.45) && chart.x.holds(3.3));
    EXPECT_DOUBLE_EQ(chart.guides.back().line.front().x(), 0.95);
}

TEST(LadderChart, ClaimsNoGainWhereSeveralThingsChanged) {
    Result bytes = rungAt(100, "best", 40);
    bytes.type = ElementType::S8;
    EXPECT_EQ(columnOf(chartOfResults({rungAt(100, "best", 10), bytes}), &Row::finding), "|4.0×");
    bytes.threads = 2;
    EXPECT_EQ(columnOf(chartOfResults({rungAt(100, "best", 10), bytes}), &Row::finding), "|");
}

TEST(LayersChart, KeepsTheNetworksOfTwoFilesApart) {
    QList<ResultSet> sets;
    for (const QString name : {"one", "other"}) {
        const QList<NamedShape> layers{calledOften(name, 1), calledOften("both", 2)};
        sets << ResultSet{format1().machine, {}};
        for (const NamedShape& layer : layers)
            sets.back().results.emplaceBack(pointOf("best", layer, 2)).list = ShapeList::of(layers);
    }
    const Chart chart = makeChart(sets, {});
    ASSERT_EQ(chart.panels.size(), 2);
    EXPECT_EQ(chart.panels.back().title, "2 layers: 3 ms with best");
}

} // namespace
} // namespace gemmscope
