#include "core/explain/planned_timeline.h"
#include "core/inside/navigation.h"
#include "core/inside/tour.h"
#include "tests/support/qt.h"
#include "tests/support/rows.h"

#include <QSet>

#include <random>

namespace gemmscope {
namespace {

Subject onPi4(const char* kernel, Shape shape, ElementType type = ElementType::F32) {
    return {.kernel = findKernel(kernel, type), .shape = shape, .board = &boardNamed("pi4")};
}

QString currentLineOf(const InsideScene& scene) {
    return scene.source.file.lines.value(scene.source.line - 1).text.trimmed();
}

// The names in the rows of the instruction, at a multiplication of the first call.
QString namesAtProduct(const Subject& subject, int number) {
    Tour tour({subject}, View::Registers);
    tour.goTo(0);
    for (int product = 0; product <= number; ++product)
        tour.toNextMultiply();
    QStringList names;
    const LaneFlow flow = tour.scenes().front().registers.flow;
    for (const LaneFlow::Row& row : flow.rows)
        names << row.name;
    return names.join('|');
}

TEST(VariableNames, AreThoseOfTheSource) {
    EXPECT_EQ(namesAtProduct(onPi4("neon-4x4", {4, 4, 3}), 5), "row|a[1][p]||c1|c1");
    EXPECT_EQ(namesAtProduct(onPi4("naive", {2, 2, 3}), 1), "a[i][p]|b[p][j]||sum|sum");
    EXPECT_EQ(namesAtProduct(onPi4("autovec", {2, 2, 3}), 1), "fromA|b[p][j]||c[i][j]|c[i][j]");
    // In the second turn: i = 4, j = 1, and lane 2.
    EXPECT_EQ(namesAtProduct(onPi4("neon-packed", {8, 12, 3}), 24 + 12 + 4 + 2),
              "row[1]|column[2]||sum[6][1]|sum[6][1]");
    EXPECT_EQ(namesAtProduct(onPi4("sve-packed", {8, 12, 3}), 3 * 5 + 1),
              "middle|bottom[1]||sum|sum");
    // Inside addRow, the source calls this sum[1].
    EXPECT_EQ(namesAtProduct(onPi4("neon-packed", {8, 8, 3}, ElementType::U8), 7),
              "row|column[3]||sum[3][1]|sum[3][1]");
}

TEST(VariableNames, TellTheVectorsOfOneLoadApart) {
    const RegistersScene scene =
        Tour({onPi4("sme2-packed", {8, 8, 3})}, View::Registers).scenes().front().registers;
    QStringList names;
    for (const RegisterView& view : scene.a + scene.b)
        names << view.variable;
    EXPECT_EQ(names.join(' '), "top bottom left right");
}

class Toured : public testing::TestWithParam<const Kernel*> {
protected:
    static Subject subject(Shape shape) {
        return {
            .kernel = GetParam(), .shape = shape, .board = &boardNamed("pi5"), .vectorBits = 256};
    }

    static void expectTrueArithmetic(const LaneFlow& flow) {
        const QList<Lane>& products = flow.rows[2].lanes;
        const qsizetype terms = products.size() / flow.sums;
        const bool hasSumBefore = flow.rows.size() == 5;
        for (qsizetype sum = 0; sum < flow.sums; ++sum) {
            const Lane& result = flow.rows.back().lanes[sum];
            double expected = hasSumBefore ? flow.rows[3].lanes[sum].value : 0;
            for (const Lane& product : products.mid(sum * terms, terms))
                expected += product.value;
            if (result.cell)
                ASSERT_EQ(result.value, expected) << result.cell->text().toStdString();
        }
    }
};

TEST_P(Toured, DrawsProductsThatAddUpLaneByLane) {
    Tour tour({subject({13, 35, 16})}, View::Registers);
    tour.goTo(0);
    int drawn = 0;
    for (; drawn < 60 && tour.toNextMultiply() && !HasFailure(); ++drawn) {
        const RegistersScene scene = tour.scenes().front().registers;
        ASSERT_TRUE(scene.inZa || scene.flow.sums > 0);
        if (!scene.inZa)
            expectTrueArithmetic(scene.flow);
    }
    EXPECT_GT(drawn, 10);
}

TEST_P(Toured, ShowsOnlyNamesThatItsFileHas) {
    Tour tour({subject({12, 32, 16})}, View::Registers);
    const InsideScene scene = tour.scenes().front();
    const RegistersScene& registers = scene.registers;
    QSet<QString> sums;
    for (const RegisterView& view : registers.a + registers.b + registers.sums) {
        const QString name = view.variable.section('[', 0, 0).remove("()");
        EXPECT_TRUE(name.isEmpty() || sourceText(qs(GetParam()->code.file)).contains(name))
            << name.toStdString();
    }
    for (const RegisterView& view : registers.sums) {
        EXPECT_TRUE(!view.variable.endsWith(']') || !sums.contains(view.variable))
            << view.variable.toStdString();
        sums << view.variable;
    }
    EXPECT_TRUE(mentions(registers.formula, {"C["})); // and not padding
    EXPECT_FALSE(currentLineOf(scene).isEmpty());
    EXPECT_TRUE(std::ranges::any_of(scene.machine.lines, &MachineScene::Line::isCurrent));
}

TEST_P(Toured, ShowsTheSameCacheHoweverAStepIsReached) {
    const PlannedTimeline timeline(subject({20, 40, 24}));
    CacheReplay walked(timeline);
    std::mt19937 random(5);
    Index step = 0;
    for (int move = 0; move < 12; ++move) {
        step =
            std::clamp<Index>(step + Index(random() % 900) - 200, 0, timeline.steps().count() - 1);
        const CacheScene one = walked.sceneAt(step);
        const CacheScene other = CacheReplay(timeline).sceneAt(step);
        ASSERT_EQ(one.missesOfSet, other.missesOfSet);
        ASSERT_TRUE(std::ranges::equal(one.recent, other.recent, {}, &CacheScene::Touch::address,
                                       &CacheScene::Touch::address));
    }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Toured,
                         testing::ValuesIn(rowsWhere([](const Kernel&) { return true; })), rowName);

TEST(Values, GiveZaAtEveryStepOfALongCall) {
    const Subject subject = onPi4("sme2-packed", {8, 8, 200});
    Tour tour({subject}, View::Registers);
    tour.goTo(0);
    for (Index product = 0; product < 4 * 200; ++product) {
        ASSERT_TRUE(tour.toNextMultiply());
        const InsideScene scene = tour.scenes().front();
        // The last square has its turn with every fourth.
        const Lane corner = scene.registers.sums.back().lanes.back();
        ASSERT_EQ(corner.value, scene.memory.valueOf({MatrixName::C, 7, 7}, (product + 1) / 4));
    }
}

TEST(Navigation, RunsToATappedLine) {
    Tour tour({onPi4("neon-4x4", {5, 4, 3})}, View::All);
    const QString file = "kernels/ladder/neon/4x4.cpp";
    const auto runTo = [&](const QString& in, const QString& text) {
        const QStringList lines = sourceText(in).split('\n');
        const auto found =
            std::ranges::find_if(lines, [&](const QString& line) { return line.contains(text); });
        return tour.runToLine(0, in, int(found - lines.begin()) + 1)
                   ? currentLineOf(tour.scenes().front())
                   : QString();
    };
    EXPECT_TRUE(mentions(runTo(file, "vst1q_f32(c[2]"), {"vst1q_f32(c[2]"}));
    EXPECT_TRUE(mentions(runTo(file, "c3 = vfmaq"), {"c3 = vfmaq"})); // which has been passed
    EXPECT_TRUE(mentions(runTo(file, "for (long p"), {"row = vld1q_f32"}));
    EXPECT_TRUE(mentions(runTo("kernels/ladder/edges.h", "sum += a"), {"sum += a"}));
    EXPECT_EQ(runTo(file, "plainLoops(std::min"), "");
}

TEST(Navigation, FindsEveryMultiplyAndEveryTileInTurn) {
    Subject subject = onPi4("neon-packed", {8, 8, 6});
    subject.tuning = {.kc = 3, .tile = TileShape{4, 4}};
    Tour tour({subject}, View::All);
    int multiplies = 0;
    for (tour.goTo(0); tour.toNextMultiply();)
        ++multiplies;
    EXPECT_EQ(multiplies, 8 * 8 * 6 / 4);
    int tiles = 0;
    for (tour.goTo(0); tour.toNextTile(); ++tiles)
        EXPECT_EQ(tour.timeline().steps().at(tour.step()).offset(), 0);
    EXPECT_EQ(tiles, 2 * 2 * 2);
}

TEST(Navigation, StepsBackAsItSteppedForward) {
    Subject subject = onPi4("neon-packed", {5, 6, 4});
    subject.tuning = {.kc = 2, .tile = TileShape{4, 4}};
    const PlannedTimeline timeline(subject);
    for (const View view : everyPane) {
        Index step = stepBeside(timeline, view, 0, true);
        for (Index next = 0; (next = stepBeside(timeline, view, step, true)) != step; step = next)
            ASSERT_EQ(stepBeside(timeline, view, next, false), step);
        EXPECT_EQ(step, timeline.steps().count() - 1);
    }
}

TEST(Tour, ShowsThePackersLineWhileItPacks) {
    Tour tour({onPi4("neon-packed", {8, 12, 4})}, View::All);
    tour.goTo(3);
    EXPECT_EQ(tour.scenes().front().source.file.name, "kernels/ladder/pack.h");
    EXPECT_TRUE(mentions(currentLineOf(tour.scenes().front()), {"*to++ ="}));
}

TEST(Tour, KeepsTwoSubjectsAtTheSamePlaceAndOnOneScale) {
    Tour tour({onPi4("naive", {16, 256, 256}), onPi4("naive", {16, 257, 257})}, View::Cache);
    tour.goTo(tour.timeline().steps().count() / 2 + 99);
    tour.setCounts(countsOf(tour.subjects()));
    const QList<InsideScene> scenes = tour.scenes();
    EXPECT_EQ(scenes[0].moment.position().row, scenes[1].moment.position().row);
    EXPECT_EQ(Scales::of(scenes).cacheBar, scenes[1].counts.levels.front().accesses);

    tour.setView(View::Registers);
    EXPECT_GT(tour.scenes()[0].registers.depth, 0);
    EXPECT_EQ(tour.scenes()[0].registers.depth, tour.scenes()[1].registers.depth);
}

TEST(Tour, KeepsASubjectInStepWithItselfEvenWhileItPacks) {
    const Subject subject = onPi4("neon-packed", {16, 24, 3});
    Tour tour({subject, subject}, View::All);
    for (Index step = 0; step < tour.timeline().steps().count(); ++step) {
        tour.goTo(step);
        ASSERT_EQ(tour.steps(), QList<Index>(2, step));
    }
}

TEST(Tour, TakesAnotherKernelToTheSameValueOfK) {
    Tour tour({onPi4("sme2-packed", {8, 8, 6}), onPi4("sve-packed", {8, 8, 6})}, View::Registers);
    for (tour.goTo(0); tour.toNextMultiply();) {
        tour.goTo(tour.step());
        const QList<InsideScene> scenes = tour.scenes();
        ASSERT_EQ(scenes[0].registers.depth, scenes[1].registers.depth);
    }
}

TEST(CacheCounts, BlameTheLineThatWalksDownB) {
    const CacheCounts counts = CacheCounts::of(onPi4("neon-4x4", {8, 256, 256}));
    const LineCounts worst = std::ranges::max(counts.lines, {}, &LineCounts::misses);
    EXPECT_TRUE(
        mentions(sourceText(worst.file).split('\n').value(worst.line - 1), {"vld1q_f32(b[p])"}));
    EXPECT_EQ(worst.accesses, 2 * 64 * 256);
    double misses = 0;
    for (const LineCounts& line : counts.lines)
        misses += line.misses;
    const double ofClearingC = 8 * 256 / 16.0;
    EXPECT_EQ(misses + ofClearingC, counts.levels.front().misses());
}

TEST(CacheScene, CountsAnAccessAcrossTwoLinesOnce) {
    const Subject subject = onPi4("neon-4x4", {4, 7, 9}); // whose rows of B straddle lines
    const PlannedTimeline timeline(subject);
    double accesses = 0;
    for (const LineCounts& line : CacheCounts::of(subject).lines)
        accesses += line.accesses;
    EXPECT_EQ(CacheReplay(timeline).sceneAt(timeline.steps().count() - 1).recent.size(), accesses);
}

TEST(TilesScene, ShowsThePartialSumsThatPlainLoopsStore) {
    Tour tour({onPi4("autovec", {2, 3, 4})}, View::All);
    QList<Index> depths;
    for (Index step = 0; step < tour.timeline().steps().count(); ++step) {
        tour.goTo(step);
        depths << tour.scenes().front().tiles.depthDone(1, 2);
    }
    depths.erase(std::unique(depths.begin(), depths.end()), depths.end());
    EXPECT_EQ(depths, QList<Index>({0, 1, 2, 3, 4}));
}

TEST(TilesScene, ShowsASumInCOnlyOnceItIsStored) {
    Tour tour({onPi4("neon-4x4", {4, 4, 3})}, View::All);
    EXPECT_EQ(tour.scenes().front().tiles.depthDone(0, 0), 0);
    tour.goTo(tour.timeline().steps().count() - 2);
    EXPECT_EQ(tour.scenes().front().tiles.depthDone(2, 3), 3);
    EXPECT_EQ(tour.scenes().front().tiles.depthDone(3, 3), 0);
}

TEST(TilesScene, SaysWhatLimitsOneRow) {
    const auto captionOf = [](const Subject& subject) {
        return Tour({subject}, View::Tiles).scenes().front().tiles.caption();
    };
    EXPECT_TRUE(mentions(captionOf(onPi4("best", {1, 4864, 896}, ElementType::S8)),
                         {"B is used only once", "packing"}));
    EXPECT_TRUE(
        mentions(captionOf(onPi4("best", {1, 4864, 896})), {"B is used only once", "fetching"}));
    EXPECT_TRUE(mentions(captionOf(onPi4("neon-packed", {200, 200, 200})), {"small enough"}));
}

TEST(TilesScene, SaysThatRowsCrowdAt256AndNotAt257) {
    const auto captionAt = [](Index size) {
        return Tour({onPi4("naive", {size, size, size})}, View::Tiles)
            .scenes()
            .front()
            .tiles.caption();
    };
    EXPECT_TRUE(mentions(captionAt(256), {"1 KB apart", "16 of L1's 256 sets"}));
    EXPECT_TRUE(mentions(captionAt(257), {"small enough"}));
}

TEST(InsideScene, SaysWhenAnEdgeDoesNotRunTheLoop) {
    Tour tour({onPi4("neon-4x4", {7, 4, 3})}, View::Pipeline);
    EXPECT_TRUE(mentions(tour.scenes().front().captionOf(View::Pipeline), {"busy"}));
    tour.toNextTile();
    EXPECT_TRUE(mentions(tour.scenes().front().captionOf(View::Pipeline), {"plain loops"}));
}

TEST(Description, NamesABoardOnlyForCodeThatItRuns) {
    EXPECT_EQ(modelledText(onPi4("neon-packed", {8, 8, 8})), "Raspberry Pi 4");
    EXPECT_TRUE(mentions(modelledText(onPi4("sme2-packed", {8, 8, 8})), {"Caches of"}));
}

} // namespace
} // namespace gemmscope
