// Inside, for users' code.
#include "core/code/operation.h"
#include "core/inside/navigation.h"
#include "core/inside/scene_json.h"
#include "core/inside/tour.h"
#include "core/lab/hindrances.h"
#include "core/lab/rung_copy.h"
#include "kernels/model/wiring.h"
#include "tests/support/qt.h"

#include <QDir>

#include <random>

namespace gemmscope {
namespace {

Subject subjectOfSource(const UserSource& source, Shape shape) {
    const UserKernel::Shared user = UserKernel::build(source, Watch());
    return {.kernel = &user->kernel(), .shape = shape, .board = &boardNamed("pi4"), .user = user};
}

// The body of a gemm, which starts on line 3.
Subject subjectOfBody(const QByteArray& body, Shape shape, const QByteArray& header = "stdlib.h") {
    return subjectOfSource(
        {.path = "my \"#1\"  mine.c",
         .text = "#include <" + header + ">\n" +
                 "void gemm(int m, int n, int k, const float *a, const float *b, "
                 "float *c) {\n" +
                 body + "\n}\n"},
        shape);
}

const QByteArray threeLoops = R"(for (int i = 0; i < m; ++i)
    for (int j = 0; j < n; ++j)
        for (int p = 0; p < k; ++p)
            c[i * n + j] += a[i * k + p] * b[p * n + j];)";

// How often each term of each sum is shown being multiplied, having checked its lanes.
using TermsShown = std::map<std::array<Index, 3>, int>;

void addTermsOf(const LaneReader& reader, const Instruction& product, TermsShown& shown) {
    const MemoryMap& memory = reader.trace().setting().memory();
    const RegisterView ofA = reader.viewOf(product.a[0], product.typeOf('a'));
    const RegisterView ofB = reader.viewOf(product.b, product.typeOf('b'));
    for (int sum = 0; sum < model::sumsOf(product); ++sum) {
        const model::Terms terms = model::termsOf(product, sum);
        const std::optional<Cell> target = reader.origins().ofSum(product, sum).cell();
        for (int term = 0; target && term < terms.count; ++term) {
            const Lane one = ofA.lanes.value(terms.a + term);
            const Lane other = ofB.lanes.value(terms.b + term);
            if (!one.cell || !other.cell)
                continue;
            ASSERT_EQ(one.value, memory.valueOf(*one.cell));
            ASSERT_EQ(other.value, memory.valueOf(*other.cell));
            ASSERT_EQ(one.cell->k(), other.cell->k());
            ++shown[{target->row, target->column, one.cell->k()}];
        }
    }
}

TermsShown termsShownBy(const Timeline& timeline) {
    TermsShown shown;
    for (Index step = 0; step < timeline.steps().count(); step = timeline.steps().at(step).end()) {
        const Moment moment = timeline.steps().at(step);
        if (moment.phase != Phase::Multiply)
            continue;
        const LaneReader reader(timeline.sharedTraceOf(moment));
        for (const Instruction& each : reader.trace().instructions()) {
            if (each.isProduct)
                addTermsOf(reader, each, shown);
        }
    }
    return shown;
}

void expectRightCAtTheEnd(Explanation& explanation) {
    const auto [m, n, k] = explanation.subject().shape;
    const InsideScene last = explanation.sceneAt(PTRDIFF_MAX, View::Tiles);
    for (Index at = 0; at < m * n; ++at) {
        const Cell cell{MatrixName::C, at / n, at % n};
        ASSERT_EQ(last.valueInMemory(cell), last.memory.valueOf(cell, k))
            << cell.text().toStdString();
    }
}

TEST(ElementName, IsFoundAgainInItsWordAndInNoProduct) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 1000; ++trial) {
        const ElementName a{MatrixName::A, Index(random() % ElementName::mostElements)};
        const ElementName b{MatrixName::B, Index(random() % ElementName::mostElements)};
        for (const ElementName& name : {a, b}) {
            const ElementName found =
                ElementName::in(name.word()).value_or(ElementName{MatrixName::C, 0});
            EXPECT_EQ(found.matrix, name.matrix);
            EXPECT_EQ(found.index, name.index);
        }
        const float product = std::bit_cast<float>(a.word()) * std::bit_cast<float>(b.word());
        EXPECT_FALSE(ElementName::in(std::bit_cast<std::uint32_t>(product)));
    }
    EXPECT_FALSE(ElementName::in(0));
}

TEST(Recorded, AnyTileThatIsSeenHasAMapOfMemory) {
    const Kernel* const kernel = findKernel("sme2-packed", ElementType::F32);
    Plan plan = Subject{.kernel = kernel, .shape = {1, 1, 1}}.plan();
    plan.tile = {1, 1};
    const MemoryMap memory(plan, std::shared_ptr<const OwnMemory>());
    EXPECT_EQ(memory.start(MemoryMap::Beyond), 3 * cacheLineBytes);
}

TEST(Recorded, AVectorHasHalfAsManyLanesOfDoubles) {
    EXPECT_EQ(Operation::of("vfmadd231ps ymm0, ymm1, ymm2", true).lanes, 8);
    EXPECT_EQ(Operation::of("vfmadd231pd ymm0, ymm1, ymm2", true).lanes, 4);
    EXPECT_EQ(Operation::of("mulsd xmm0, xmm1", true).lanes, 1);
    EXPECT_EQ(Operation::of("vpmaddwd ymm0, ymm1, ymm2", true).lanes, 8);
    EXPECT_EQ(Operation::of("fmla v0.2d, v1.2d, v2.d[1]", false).lanes, 2);
    EXPECT_EQ(Operation::of("fmadd d0, d1, d2, d0", false).lanes, 1);
}

class UsersFile : public testing::TestWithParam<QString> {};

TEST_P(UsersFile, ShowsEveryTermWithItsTrueValuesAndHasEveryView) {
    const Shape shape{8, 20, 12};
    const QString path = sourceFile("tests/data/kernels/" + GetParam());
    Explanation explanation(subjectOfSource(UserSource::read(path, {}), shape));
    const Timeline& timeline = explanation.timeline();
    ASSERT_FALSE(timeline.isSampled());

    // Where one tile multiplies both by intrinsics and in plain C, only the intrinsics are shown.
    const QMap<QString, Index> termsInPlainC{{"avx2_gather.c", 8 * 20 * 4},
                                             {"sse_unions.c", 4 * 20 * 12}};
    EXPECT_EQ(std::ssize(termsShownBy(timeline)),
              shape.m * shape.n * shape.k - termsInPlainC.value(GetParam()));
    expectRightCAtTheEnd(explanation);

    std::mt19937 random(2);
    for (int trial = 0; trial < 20; ++trial) {
        const InsideScene scene =
            explanation.sceneAt(Index(random()) % timeline.steps().count(), View::All);
        EXPECT_GT(scene.source.line, 0);
        for (const View pane : everyPane)
            EXPECT_NE(scene.captionOf(pane), "") << titleOf(pane).toStdString();
    }
    EXPECT_GT(explanation.sceneAt(0, View::Pipeline).pipeline.cyclesPerStep, 0);
}

INSTANTIATE_TEST_SUITE_P(
    Recorded, UsersFile,
    testing::ValuesIn(QDir(sourceFile("tests/data/kernels")).entryList(QDir::Files)),
    [](const auto& each) { return each.param.section('.', 0, 0).toStdString(); });

TEST(Recorded, PlainLoopsAreShownWholeOrSampledOrRefusedByTheirSize) {
    Subject subject = subjectOfBody(threeLoops, {3, 5, 4});
    Explanation explanation(subject);
    const TermsShown shown = termsShownBy(explanation.timeline());
    EXPECT_EQ(shown.size(), 60U);
    EXPECT_TRUE(std::ranges::all_of(shown, [](const auto& each) { return each.second == 1; }));
    EXPECT_EQ(explanation.timeline().startsOfTiles(100).size(), 15);

    const InsideScene scene = explanation.sceneAt(0, View::Code);
    EXPECT_NE(scene.machine.compiler, "");
    EXPECT_EQ(scene.pipeline.limit, Pipeline::Limit::Latency);

    subject.shape = {48, 48, 48};
    const Explanation atLength(subject);
    const Timeline& sample = atLength.timeline();
    EXPECT_TRUE(sample.isSampled());
    EXPECT_TRUE(mentions(describe(sample), {"sample"}));
    EXPECT_GT(sample.steps().at(PTRDIFF_MAX).tile.rows().begin, 24);

    subject.shape = {4097, 4096, 4096};
    EXPECT_TRUE(isRefused([&] { subject.check(); }, {"4096×4096"}));
}

TEST(Recorded, OperatorsOnVectorsAndAPackerOfItsOwnAreFollowed) {
    Explanation explanation(subjectOfBody(R"(float copy[k * 8];
for (int j = 0; j < n; j += 8) {
    for (int p = 0; p < k; ++p)
        for (int x = 0; x < 8; ++x)
            copy[p * 8 + x] = b[p * n + j + x];
    for (int i = 0; i < m; ++i) {
        float32x4_t sum[2] = {{0}};
        for (int p = 0; p < k; ++p)
            for (int v = 0; v < 2; ++v)
                sum[v] += vld1q_f32(copy + p * 8 + 4 * v) * a[i * k + p];
        vst1q_f32(c + i * n + j, sum[0]);
        *(float32x4_t *)(c + i * n + j + 4) = sum[1];
    }
})",
                                          {3, 16, 6}, "arm_neon.h"));
    EXPECT_EQ(termsShownBy(explanation.timeline()).size(), 3U * 16 * 6);
    expectRightCAtTheEnd(explanation);

    const InsideScene packing = explanation.sceneAt(9, View::Packing);
    EXPECT_EQ(packing.moment.phase, Phase::PackB);
    EXPECT_EQ(packing.moment.length, 48);
    EXPECT_EQ(packing.source.line, 7);
    EXPECT_EQ(packing.packing.b.block.layout.width, 8);
    EXPECT_EQ(packing.packing.b.written.count, 10);
    EXPECT_EQ(packing.touched, (QList<Cell>{{MatrixName::B, 1, 1}}));
    EXPECT_FALSE(packing.packing.a.block.packed);
}

TEST(Recorded, AWrongKernelShowsWhatItStoresAndNoProductsThatItNeverMade) {
    Explanation explanation(
        subjectOfBody(QByteArray(threeLoops).replace("] * b[", "] + b["), {2, 2, 3}));
    EXPECT_TRUE(termsShownBy(explanation.timeline()).empty());
    const InsideScene last = explanation.sceneAt(PTRDIFF_MAX, View::Tiles);
    double sum = 0;
    for (Index k = 0; k < 3; ++k)
        sum +=
            last.memory.valueOf({MatrixName::A, 1, k}) + last.memory.valueOf({MatrixName::B, k, 0});
    EXPECT_EQ(last.valueInMemory({MatrixName::C, 1, 0}), sum);
}

TEST(Recorded, ProductsOfConvertedCopiesAreNotPutOnTheLinesThatConvert) {
    Explanation explanation(subjectOfBody(R"(double x[m * k], y[k * n];
for (int at = 0; at < m * k; ++at)
    x[at] = a[at];
for (int at = 0; at < k * n; ++at)
    y[at] = b[at];
)" + QByteArray(threeLoops).replace("a[", "x[").replace("b[", "y["),
                                          {6, 2, 6}));
    EXPECT_TRUE(termsShownBy(explanation.timeline()).empty());
    EXPECT_NE(explanation.sceneAt(0, View::Code).machine.compiler, "");
    expectRightCAtTheEnd(explanation);
}

TEST(Recorded, ACrashOrNoWorkAtAllIsNamed) {
    const auto errorOf = [](const QByteArray& body) {
        try {
            const Explanation explanation(subjectOfBody(body, {2, 2, 2}));
        } catch (const UserError& error) {
            return error.message();
        }
        return QString();
    };
    EXPECT_TRUE(mentions(errorOf("exit(7);"), {"mine.c", "status 7"}));
    EXPECT_TRUE(mentions(errorOf(""), {"neither loads nor stores"}));
}

// The two ways to a count share only the caches.
TEST(Recorded, ARungsCopyHasTheRungsAccessesAndMissesByLine) {
    const Kernel& rung = *findKernel("neon-4x4", ElementType::F32);
    const Subject copy = subjectOfSource({fileNameOfLabCopy(rung), labCopyOf(rung)}, {64, 128, 96});
    const CacheCounts ofCopy = CacheCounts::of(copy);
    const CacheCounts ofRung =
        CacheCounts::of({.kernel = &rung, .shape = copy.shape, .board = copy.board});
    EXPECT_FALSE(ofCopy.sampled);
    for (const LineCounts& line : ofRung.lines) {
        const auto same = std::ranges::find(ofCopy.lines, line.line, &LineCounts::line);
        ASSERT_NE(same, ofCopy.lines.end()) << line.line;
        EXPECT_EQ(same->accesses, line.accesses) << line.line;
        EXPECT_NEAR(same->misses, line.misses, 0.05 * ofRung.l1.misses()) << line.line;
    }
}

TEST(RecordedAtLength, CountsPastTheLimitAreScaledToTheWholeRun) {
    const CacheCounts counts = CacheCounts::of(subjectOfBody(R"(for (int i = 0; i < m; ++i)
    for (int j = 0; j < n; ++j) {
        float sum = 0;
        for (int p = 0; p < k; ++p)
            sum += a[i * k + p] * b[p * n + j];
        c[i * n + j] = sum;
    })",
                                                             {1 << 16, 64, 32}));
    EXPECT_TRUE(counts.sampled);
    EXPECT_NEAR(counts.levels.front().accesses / (65.0 * 64 * (1 << 16)), 1, 0.01);
}

TEST(Hindrances, NameTheLineAndTheCause) {
    const auto lessonsOf = [](const Hindrances& found) {
        QStringList lessons;
        for (const Hindrances::Finding& finding : found.findings)
            lessons << finding.lesson;
        return lessons;
    };
    Subject subject = subjectOfBody(R"(for (int i = 0; i < m; ++i)
    for (int j = 0; j < n; j += 4) {
        float32x4_t sum = vdupq_n_f32(0);
        for (int p = 0; p < k; ++p) {
            float32x4_t row = vld1q_f32(b + p * n + j);
            sum = vfmaq_n_f32(sum, row, a[i * k + p]);
        }
        vst1q_f32(c + i * n + j, sum);
    })",
                                    {8, 256, 256}, "arm_neon.h");

    const Hindrances crowded = Hindrances::of(subject, Watch());
    EXPECT_GT(crowded.shareOfMisses[7], 0.9);
    EXPECT_TRUE(lessonsOf(crowded).contains("08-conflicts"));
    EXPECT_TRUE(lessonsOf(crowded).contains("02-chains"));

    subject.shape = {8, 100, 1000};
    const Hindrances strided = Hindrances::of(subject, Watch());
    EXPECT_TRUE(lessonsOf(strided).contains("01-strides"));

    // The same misses are no fault if other lines use the rest of what they bring, from L2.
    Hindrances streaming = strided;
    streaming.counts.l1.bytesOf[1] *= 4;
    streaming.retranslate();
    EXPECT_EQ(lessonsOf(streaming), QStringList{"02-chains"});

    subject.shape = {8, 32, 32};
    EXPECT_EQ(lessonsOf(Hindrances::of(subject, Watch())), QStringList{"02-chains"});
}

} // namespace
} // namespace gemmscope
