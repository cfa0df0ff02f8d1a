#include "core/explain/packing_scene.h"
#include "core/explain/registers_scene.h"
#include "core/explain/tiles_scene.h"
#include "core/explain/views.h"
#include "core/learn/convolution.h"
#include "core/learn/lesson.h"
#include "tests/support/qt.h"
#include "tests/support/rows.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

#include <list>
#include <random>

namespace gemmscope {
namespace {

const Kernel* f32(const char* name) {
    return findKernel(name, ElementType::F32);
}

struct TileCollector {
    std::vector<Box> tiles;

    template <std::size_t Level> bool enter(const Box& box) {
        if (Level == levelOfTile)
            tiles.push_back(box);
        return true;
    }
};

TEST(Steps, FindEveryTileInTheOrderThatARunWalks) {
    std::mt19937 random(3);
    const auto upTo = [&](unsigned most) { return Index(1 + random() % most); };
    for (int round = 0; round < 40; ++round) {
        const Plan plan = Subject{.kernel = f32(round % 2 == 0 ? "neon-packed" : "neon-tiled"),
                                  .shape = {upTo(40), upTo(40), upTo(20)},
                                  .tuning = {upTo(20), upTo(9), upTo(30)},
                                  .threads = int(upTo(3))}
                              .plan();
        TileCollector walked;
        for (Index share = 0; share < plan.shares(); ++share)
            walk(plan.nest(), plan.share(share), walked);
        const Steps steps(plan);
        ASSERT_EQ(steps.count(), std::ssize(walked.tiles));
        for (Index step = 0; step < steps.count(); ++step) {
            ASSERT_TRUE(steps.at(step).tile == walked.tiles[std::size_t(step)]);
            ASSERT_EQ(steps.at(steps.at(step).position()).step, step);
        }
    }
}

class Explained : public testing::TestWithParam<const Kernel*> {
protected:
    static Subject subject(Shape shape, const char* board = "pi5") {
        return {.kernel = GetParam(),
                .shape = shape,
                .tuning = {.mc = 8, .kc = 8},
                .board = &boardNamed(board),
                .vectorBits = 256};
    }

    // As a tile's last instruction ends, every sum in sight must be the true one for its element.
    static void expectTrueSums(const Timeline& timeline, const Moment& moment) {
        const RegistersScene scene =
            RegistersScene::of(timeline, timeline.steps().at(moment.firstStep + moment.length - 1));
        int checked = 0;
        for (const RegisterView& view : scene.sums) {
            for (const Lane& lane : view.lanes) {
                if (!lane.cell || (!lane.involved && !scene.inZa))
                    continue;
                const MemoryMap& memory = timeline.memory();
                const Range depth = moment.piece.depth(); // ZA never holds what C had before
                EXPECT_EQ(lane.value,
                          memory.valueOf(*lane.cell, depth.end()) -
                              (scene.inZa ? memory.valueOf(*lane.cell, depth.begin) : 0))
                    << lane.cell->text().toStdString();
                ++checked;
            }
        }
        EXPECT_TRUE(checked > 0 || timeline.plan().microkernel->scaling == Scaling::Sve ||
                    timeline.plan().tile.mr == 1);
    }
};

TEST_P(Explained, ShowsTrueSumsAtAnySize) {
    for (const Shape shape : {Shape{7, 19, 13}, {40, 2, 37}, {4096, 4096, 4096}}) {
        const Timeline timeline(subject(shape));
        for (const Position position : {Position{}, {shape.m - 1, shape.n - 1, shape.k - 1}})
            expectTrueSums(timeline, timeline.steps().at(position));
    }
}

TEST_P(Explained, SpellsEveryInstructionAndShowsTrueOperands) {
    const Timeline timeline(subject({9, 13, 10}, "pi3"));
    for (Index step = 0; step < std::min<Index>(timeline.steps().count(), 700); ++step) {
        const RegistersScene scene = RegistersScene::of(timeline, timeline.steps().at(step));
        ASSERT_FALSE(scene.assembly.isEmpty() || scene.assembly.contains('$') ||
                     scene.assembly.contains("-1"))
            << scene.assembly.toStdString() << scene.meaning.toStdString();
        for (const RegisterView& view : scene.b) {
            for (const Lane& lane : view.lanes)
                ASSERT_EQ(lane.value, lane.cell ? timeline.memory().valueOf(*lane.cell) : 0);
        }
    }
}

TEST_P(Explained, FillsEachPackedBufferOnceAndInOrder) {
    const Timeline timeline(subject({21, 27, 70}));
    Index written = 0;
    for (Index step = 0; timeline.steps().at(step).phase != Phase::Multiply; ++step) {
        const Moment moment = timeline.steps().at(step);
        const PackingScene scene = PackingScene::of(timeline, moment);
        const PackingSide& side = moment.phase == Phase::PackA ? scene.a : scene.b;
        EXPECT_EQ(side.current.begin, moment.offset() == 0 ? 0 : written);
        written = side.written;
        EXPECT_EQ(written == side.block.layout.size(), moment.offset() == moment.length - 1);
    }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Explained,
                         testing::ValuesIn(rowsWhere([](const Kernel&) { return true; })), rowName);

TEST(Fringe, IsShownWithItsTrueOperands) {
    Board board = boardNamed("pi5");
    board.features = {Feature::Avx2, Feature::Avx512};
    const Timeline timeline({.kernel = f32("best"), .shape = {3, 19, 17}, .board = &board});
    int zipped = 0;
    for (Index step = 0; step < timeline.steps().count(); ++step) {
        const RegistersScene scene = RegistersScene::of(timeline, timeline.steps().at(step));
        zipped += scene.assembly.startsWith("vinsert") ? 1 : 0;
        for (const RegisterView& view : scene.b) {
            for (const Lane& lane : view.lanes)
                ASSERT_EQ(lane.value, lane.cell ? timeline.memory().valueOf(*lane.cell) : 0);
        }
    }
    EXPECT_EQ(zipped, 4);
}

TEST(PackingJson, ListsTheBufferWithItsPadding) {
    const Timeline timeline({findKernel("sme2-packed", ElementType::U8), {5, 8, 3}});
    const QJsonArray a =
        QJsonDocument::fromJson(toJsonText(timeline, View::Packing, 0))["a"].toArray();
    EXPECT_EQ(a.size(), 8 * 4);
    EXPECT_TRUE(QJsonDocument(a)
                    .toJson(QJsonDocument::Compact)
                    .startsWith("[[0,0],[0,1],[0,2],null,[1,0],"));
    EXPECT_EQ(a[16], QJsonArray({4, 0}));
    EXPECT_TRUE(a[20].isNull());
}

TEST(Fits, TurnRedWhenTheMicropanelsOutgrowL1) {
    const auto l1 = [](Index kc) {
        const Subject subject{
            f32("neon-packed"), {1024, 1024, 1024}, {.kc = kc}, &boardNamed("pi4")};
        return TilesScene::of(subject.plan(), subject.board->core.caches,
                              {Steps(subject.plan()).at(0)})
            .fits.front();
    };
    EXPECT_EQ(l1(256).bytes, 20 * 1024);
    EXPECT_TRUE(l1(409).fits());
    EXPECT_FALSE(l1(410).fits());
}

TEST(LruCache, AgreesWithTheObviousOne) {
    LruCache cache({16 * cacheLineBytes, 2});
    std::vector<std::list<Index>> sets(8);
    std::list<Index> anywhere;
    const auto touch = [](std::list<Index>& lines, Index line, std::size_t room) {
        const bool hit = lines.remove(line) > 0;
        lines.push_front(line);
        lines.resize(std::min(lines.size(), room));
        return hit;
    };
    std::mt19937 random(4);
    for (int access = 0; access < 5000; ++access) {
        const auto line = Index(random() % 28);
        const bool wouldHit = touch(anywhere, line, 16);
        ASSERT_EQ(cache.access(line), touch(sets[std::size_t(line % 8)], line, 2) ? Access::Hit
                                      : wouldHit                                  ? Access::Conflict
                                                                                  : Access::Miss);
    }
}

TEST(CacheCounts, ShowWhy256IsSlowerThan257) {
    const auto l1 = [](Index size) {
        return CacheCounts::of({f32("naive"), {16, size, size}, {}, &boardNamed("pi4")})
            .levels.front();
    };
    EXPECT_EQ(l1(256).cold, (16 + 256 + 16) * 16);
    EXPECT_GT(l1(256).conflict, 0.9 * l1(256).misses());
    EXPECT_GT(l1(256).misses(), 5 * l1(257).misses());
}

TEST(CacheCounts, SampleALargeProblemAndSaySo) {
    const CacheCounts counts =
        CacheCounts::of({f32("naive"), {512, 512, 512}, {}, &boardNamed("pi4")});
    EXPECT_TRUE(counts.sampled);
    EXPECT_EQ(counts.levels.front().accesses, 512 * 512 * 1025);
    EXPECT_NEAR(counts.l1MissesOf[1], 512 * 512 * 512, 1e5);
}

double cachegrindMisses(const Subject& subject, int calls) {
    const Cache& l1 = subject.board->core.caches.l1;
    QProcess valgrind;
    valgrind.start("valgrind",
                   {"--tool=cachegrind", "--cache-sim=yes",
                    QString("--D1=%1,%2,64").arg(l1.bytes).arg(l1.ways),
                    "--cachegrind-out-file=/dev/null", GEMMSCOPE_ONE_CALL, qs(subject.kernel->name),
                    QString::number(subject.shape.m), QString::number(calls)});
    valgrind.waitForFinished(-1);
    return QRegularExpression(R"(D1  misses:\s+([\d,]+))")
        .match(valgrind.readAllStandardError())
        .captured(1)
        .remove(',')
        .toDouble();
}

// The model has no stack. Where a column of B only just fits, those few lines tip a real L1 over.
TEST(CacheCounts, AreWithinFivePercentOfCachegrinds) {
    for (const char* kernel :
         {"naive", hostFeatures().has(Feature::Neon) ? "neon-4x4" : "avx2-4x4"}) {
        for (const auto& [size, board] : {std::pair(256, "pi4"), {200, "pi5"}, {257, "pi5"}}) {
            const Subject subject{f32(kernel), {size, size, size}, {}, &boardNamed(board)};
            const double real = cachegrindMisses(subject, 1) - cachegrindMisses(subject, 0);
            const double modelled = CacheCounts::of(subject).levels.front().misses();
            EXPECT_NEAR(modelled / real, 1, 0.05) << kernel << " at " << size;
        }
    }
}

// Every "en" has a "zh_CN" beside it, with Chinese in it.
int translatedTexts(const QJsonValue& value) {
    if (value["en"].isString()) {
        EXPECT_TRUE(value["zh_CN"].toString().contains(QRegularExpression(R"(\p{Han})")))
            << value["en"].toString().toStdString();
        return 1;
    }
    int count = 0;
    for (const QJsonValue inner : value.toArray())
        count += translatedTexts(inner);
    for (const QJsonValue inner : value.toObject())
        count += translatedTexts(inner);
    return count;
}

TEST(Lessons, AreCompleteInBothLanguages) {
    EXPECT_EQ(Lesson::all().size(), 12);
    for (const Lesson& lesson : Lesson::all()) {
        EXPECT_EQ(translatedTexts(lesson.json()), 11);
        EXPECT_NO_THROW(lesson.subject().check());
    }
}

TEST(Lessons, ExplainWhatWasFound) {
    for (const Lesson& lesson : Lesson::all()) {
        Control control;
        const Finding finding = lesson.run(control, {}).value_or(Finding{});
        EXPECT_GT(finding.gain(), 0);
        EXPECT_TRUE(mentions(lesson.explanation(finding, "zh_CN"), {rateText(finding.gain())}));
    }
    const Lesson strides = Lesson::all().front();
    EXPECT_EQ(strides.rightChoice({{{}, 1, {}, {}}, {{}, 1.5, {}, {}}}), 0);
    EXPECT_EQ(strides.rightChoice({{{}, 1, {}, {}}, {{}, 20, {}, {}}}), 2);
}

TEST(Convolution, EqualsFilteringPixelByPixel) {
    const Convolution made = Convolution::make();
    for (std::size_t at = 0; at < made.outputs.size(); at += 37) {
        const std::size_t pixel = at / Convolution::filterCount;
        const float* corner = &made.picture[pixel / Convolution::outputSide * Convolution::side +
                                            pixel % Convolution::outputSide];
        float sum = 0;
        for (Index tap = 0; tap < Convolution::taps; ++tap)
            sum += corner[tap / 3 * Convolution::side + tap % 3] *
                   Convolution::filters[tap][at % Convolution::filterCount];
        ASSERT_NEAR(made.outputs[at], sum, 1e-5);
    }
}

} // namespace
} // namespace gemmscope
