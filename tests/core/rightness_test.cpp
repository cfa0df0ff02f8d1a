#include "app/system/language.h"
#include "core/lab/rightness.h"
#include "core/lab/rung_copy.h"
#include "core/request/request.h"
#include "tests/support/qt.h"

namespace gemmscope {
namespace {

Rightness rightnessOf(const QByteArray& code, const QString& name = "mine.c") {
    const Watch watch;
    return Rightness::of(*UserKernel::build({name, code}, watch), watch);
}

const UserKernel& faultyByName() {
    static const UserKernel::Shared kernel = UserKernel::build(
        UserSource::read(sourceFile("tests/data/kernels/faulty/by_name.c"), {}), Watch());
    return *kernel;
}

Rightness rightnessWith(const char* fault, const UserKernel& kernel = faultyByName()) {
    qputenv("FAULT", fault);
    return Rightness::of(kernel, Watch());
}

int lineWith(const char* code) {
    const QByteArray& text = faultyByName().source().text;
    return int(text.left(text.indexOf(code)).count('\n')) + 1;
}

QString allSaidOf(const Rightness& rightness) {
    return rightness.headline + ' ' + rightness.details.join(' ');
}

Rightness::Case failureOf(const Rightness& rightness) {
    EXPECT_FALSE(rightness.isRight());
    return rightness.failure.value_or(Rightness::Case());
}

TEST(WrongKernels, WithoutAnEdgeGetAPatternAMapAndASum) {
    Rightness found = rightnessWith("no edge");
    EXPECT_EQ(found.headline, "Wrong whenever 8 does not divide N.");
    const Rightness::Case shown = failureOf(found);
    ASSERT_EQ(shown.shape, (Shape{5, 11, 3}));
    for (qsizetype at = 0; at < 55; ++at) {
        using State = Rightness::Element::State;
        EXPECT_EQ(shown.c.at(at).state, at % 11 < 8 ? State::Right : State::NeverWritten);
    }
    EXPECT_EQ(shown.shown, (Cell{MatrixName::C, 0, 8}));
    EXPECT_TRUE(mentions(allSaidOf(found),
                         {"C[0, 8] was never written.", "It should be 7×9 + 3×4 + 1×8 = 83.",
                          "15 of 55 elements are wrong, all in the last 3 columns."}));
    EXPECT_EQ(shown.c.at(8).expected, 83);
    EXPECT_TRUE(found.mayBeRightAt({7, 512, 9}));
    EXPECT_FALSE(found.mayBeRightAt({512, 500, 512}));

    Language language;
    language.set("zh_CN");
    found.retranslate();
    language.set("en");
    EXPECT_TRUE(mentions(allSaidOf(found), {"N 不能被 8 整除", "C[0, 8] 从未被写入"}));
}

TEST(WrongKernels, HaveTheirMistakeNamed) {
    const std::pair<const char*, QStringList> mistakes[] = {
        {"assignment",
         {"whenever K > 1.", QString("as line %1 left it").arg(lineWith("j] = a[")),
          "only the last term"}},
        {"one block", {"whenever K > 256.", "The last", "missing"}},
        {"transposed C", {"C[0, 1] is", "belongs in C[1, 0]"}},
        {"stride of B",
         {"whenever N ≠ K and K > 1.", "reads B as if its rows were K = 3",
          QString("Line %1 reads B[").arg(lineWith("b[p * k + j]"))}},
        {"int", {"not with fractions"}}};
    for (const auto& [fault, words] : mistakes)
        EXPECT_TRUE(mentions(allSaidOf(rightnessWith(fault)), words));
}

// The read is in the same cache line as the end of B, where no guard page can be.
TEST(WrongKernels, MayNotEvenReadJustPastAMatrix) {
    const Rightness found = rightnessWith("read past B");
    const int line = lineWith("&b[k * n]");
    EXPECT_TRUE(
        mentions(allSaidOf(found), {QString("Line %1 reads B[3, 0], but B is 3×11").arg(line)}));
    EXPECT_EQ(failureOf(found).file, "by_name.c");
    EXPECT_EQ(failureOf(found).line, line);
}

TEST(WrongKernels, MayNotChangeAnInput) {
    EXPECT_TRUE(mentions(
        allSaidOf(rightnessWith("write to A")),
        {"at every size", QString("Line %1 writes to A[4, 2]").arg(lineWith("(float*)a"))}));
}

TEST(WrongKernels, AreFollowedPastACrashOrAHang) {
    const Rightness crashing = rightnessWith("crash");
    EXPECT_EQ(crashing.headline, "Crashes whenever 4 does not divide M.");
    EXPECT_EQ(failureOf(crashing).line, lineWith("*none = 1"));

    qputenv("GEMMSCOPE_PATIENCE", "0.25");
    const Rightness hanging = rightnessWith("hang");
    qunsetenv("GEMMSCOPE_PATIENCE");
    EXPECT_TRUE(mentions(allSaidOf(hanging), {"Hangs at every size", "endless loop",
                                              QString("line %1.").arg(lineWith("for (;;)"))}));
    EXPECT_FALSE(hanging.mayBeRightAt({64, 64, 64}));

    EXPECT_TRUE(
        mentions(allSaidOf(rightnessWith("exit")), {"ended the program, with status 0",
                                                    QString("line %1.").arg(lineWith("exit(0)"))}));
}

TEST(WrongKernels, MayNotRelyOnWhatWasLeftInMemory) {
    EXPECT_TRUE(mentions(allSaidOf(rightnessWith("static")), {"wrong at the second", "static"}));
    EXPECT_TRUE(mentions(allSaidOf(rightnessWith("malloc")), {"never given a value"}));
}

TEST(WrongKernels, AreHeldToTheirMicropanelsAndTheirTile) {
    const QByteArray code = R"(#include <stdlib.h>
        enum { MR = 4, NR = 8 };
        void microkernel(int k, const float* a, const float* b, float* c, int ldc) {
            if (*getenv("FAULT") == 'k') ++k; else ldc = NR;
            for (int i = 0; i < MR; ++i) for (int j = 0; j < NR; ++j) {
                float sum = 0;
                for (int p = 0; p < k; ++p) sum += a[p * MR + i] * b[p * NR + j];
                c[i * ldc + j] += sum;
            }
        })";
    const UserKernel::Shared kernel = UserKernel::build({"mine.c", code}, Watch());
    EXPECT_TRUE(
        mentions(allSaidOf(rightnessWith("k", *kernel)), {"Line 7 reads a[12]", "k×MR = 12"}));
    EXPECT_TRUE(
        mentions(allSaidOf(rightnessWith("ldc", *kernel)), {"Line 8", "c[0 * ldc + 8]", "4×8"}));
}

TEST(WrongKernels, AreToldOfAnAlignedLoadAtAnyAddress) {
    const Rightness found = rightnessOf(R"(#include <xmmintrin.h>
        void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
            if (k > 1 && n > 4) (void)_mm_load_ps(b + n);
            for (int i = 0; i < m; ++i) for (int j = 0; j < n; ++j) for (int p = 0; p < k; ++p)
                c[i * n + j] += a[i * k + p] * b[p * n + j];
        })");
    EXPECT_TRUE(mentions(allSaidOf(found),
                         {"Line 3 calls _mm_load_ps", "16 bytes", "B[1, 0]", "_mm_loadu_ps"}));
}

TEST(WrongKernels, AreTriedAtSeveralVectorLengths) {
    const Rightness found = rightnessOf(R"(#include <arm_sve.h>
        void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
            for (int i = 0; i < m; ++i) for (int j = 0; j < n; j += 8) {
                const svbool_t on = svwhilelt_b32_s64(j, n);
                svfloat32_t sum = svdup_n_f32(0);
                for (int p = 0; p < k; ++p)
                    sum = svmla_n_f32_x(on, sum, svld1_f32(on, b + p * n + j), a[i * k + p]);
                svst1_f32(on, c + i * n + j, sum);
            }
        })");
    EXPECT_TRUE(mentions(allSaidOf(found), {"N > 4", "128 bits, but not with 256, 512 and 2048"}));
    EXPECT_EQ(found.isOnModel, !hostFeatures().has(Feature::Sve));
}

TEST(WrongKernels, AreFoundInAnyTileThatTheyOffer) {
    const Kernel& rung = kernelNamed("neon-packed", ElementType::F32);
    QByteArray code = labCopyOf(rung);
    code.replace("column, 3)", "column, NR == 16 ? 2 : 3)");
    const Rightness found = rightnessOf(code, fileNameOfLabCopy(rung));
    EXPECT_TRUE(mentions(found.headline, {"M ≥ 4", "with the 4×16 tile"}));
    EXPECT_TRUE(found.mayBeRightAt({64, 64, 64}));
}

TEST(RightKernels, MayMultiplyBytes) {
    const Kernel& rung = kernelNamed("naive", ElementType::S8);
    const Rightness found = rightnessOf(labCopyOf(rung), fileNameOfLabCopy(rung));
    EXPECT_TRUE(found.isRight()) << qPrintable(allSaidOf(found));
    EXPECT_GE(found.sizesTried, 30);
}

} // namespace
} // namespace gemmscope
