#include "core/explain/packing_scene.h"
#include "core/explain/planned_timeline.h"
#include "core/explain/registers_scene.h"
#include "core/explain/tiles_scene.h"
#include "core/explain/views.h"
#include "core/inside/explanation.h"
#include "core/inside/scene_json.h"
#include "core/learn/convolution.h"
#include "core/learn/lesson.h"
#include "tests/support/qt.h"
#include "tests/support/rows.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <random>

namespace gemmscope {
namespace {

RegistersScene registersAt(const PlannedTimeline& timeline, Index step) {
    const Moment moment = timeline.steps().at(step);
    return RegistersScene::of(LaneReader(timeline.sharedTraceOf(moment)), moment, {});
}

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
    static void expectTrueSums(const PlannedTimeline& timeline, const Moment& moment) {
        const RegistersScene scene = registersAt(timeline, moment.firstStep + moment.length - 1);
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
        // SVE's last store may have every lane switched off.
        EXPECT_TRUE(checked > 0 || timeline.plan().microkernel->scaling == Scaling::Sve);
    }
};

TEST_P(Explained, ShowsTrueSumsAtAnySize) {
    for (const Shape shape : {Shape{7, 19, 13}, {40, 2, 37}, {4096, 4096, 4096}}) {
        const PlannedTimeline timeline(subject(shape));
        for (const Position position : {Position{}, {shape.m - 1, shape.n - 1, shape.k - 1}})
            expectTrueSums(timeline, timeline.steps().at(position));
    }
}

TEST_P(Explained, ShowsTrueOperands) {
    Explanation explanation(subject({9, 13, 10}, "pi3"));
    const Timeline& timeline = explanation.timeline();
    for (Index step = 0; step < std::min<Index>(timeline.steps().count(), 700); ++step) {
        const RegistersScene scene = explanation.sceneAt(step, View::Registers).registers;
        for (const RegisterView& view : scene.b) {
            for (const Lane& lane : view.lanes)
                ASSERT_EQ(lane.value, lane.cell ? timeline.memory().valueOf(*lane.cell) : 0);
        }
    }
}

TEST_P(Explained, FillsEachPlaceOfAPackedBufferOnce) {
    Subject large = subject({45, 100, 41});
    large.tuning = {};
    const PlannedTimeline timeline(large);
    std::vector<bool> filled;
    for (Index step = 0; timeline.steps().at(step).phase != Phase::Multiply; ++step) {
        const Moment moment = timeline.steps().at(step);
        const Block block = Block::of(moment.phase == Phase::PackA ? MatrixName::A : MatrixName::B,
                                      timeline.plan(), moment);
        if (moment.offset() == 0)
            filled.assign(std::size_t(block.layout.size()), false);
        const PackTrace& packer = timeline.packerOf(block.matrix);
        const Range buffer = packer.stepOf(block.layout, moment.offset()).buffer;
        for (Index offset = buffer.begin; offset < buffer.end(); ++offset) {
            ASSERT_FALSE(filled[std::size_t(offset)]);
            filled[std::size_t(offset)] = true;
        }
        const bool isLast = moment.offset() == moment.length - 1;
        if (step % 97 != 0 && !isLast)
            continue;
        const PackTrace::Written written = packer.writtenBy(block.layout, moment.offset());
        ASSERT_EQ(written.count, std::ranges::count(filled, true));
        ASSERT_EQ(written.count == block.layout.size(), isLast);
        for (Index offset = 0; offset < block.layout.size(); ++offset)
            ASSERT_EQ(written.has(offset), filled[std::size_t(offset)]);
    }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Explained,
                         testing::ValuesIn(rowsWhere([](const Kernel&) { return true; })), rowName);

TEST(Fringe, IsShownWithItsTrueOperands) {
    Board board = boardNamed("pi5");
    board.features = {Feature::Avx2, Feature::Avx512};
    const PlannedTimeline timeline({.kernel = f32("best"), .shape = {3, 19, 17}, .board = &board});
    int zipped = 0;
    for (Index step = 0; step < timeline.steps().count(); ++step) {
        const RegistersScene scene = registersAt(timeline, step);
        zipped += scene.assembly.startsWith("vinsertf32x4") ? 1 : 0;
        for (const RegisterView& view : scene.b) {
            for (const Lane& lane : view.lanes)
                ASSERT_EQ(lane.value, lane.cell ? timeline.memory().valueOf(*lane.cell) : 0);
        }
    }
    EXPECT_EQ(zipped, 2 * 4);
}

TEST(PackingJson, ListsTheBufferWithItsPadding) {
    Explanation explanation({findKernel("sme2-packed", ElementType::U8), {5, 8, 3}});
    const QJsonArray a = QJsonDocument::fromJson(
                             toJsonText(explanation.sceneAt(0, View::Packing), View::Packing))["a"]
                             .toArray();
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
