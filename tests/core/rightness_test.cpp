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

// The first statement is on line 3, and the sum on line 7.
QByteArray gemmAround(const QByteArray& sum, const QByteArray& first = {},
                      const QByteArray& columns = "j < n") {
    return "#include <stdlib.h>\n"
           "void gemm(int m, int n, int k, const float* a, const float* b, float* c) {\n" +
           first + "\nfor (int i = 0; i < m; ++i)\nfor (int j = 0; " + columns +
           "; ++j)\nfor (int p = 0; p < k; ++p)\n" + sum + "\n}\n";
}

const QByteArray rightSum = "c[i * n + j] += a[i * k + p] * b[p * n + j];";

QString allSaidOf(const Rightness& rightness) {
    return rightness.headline + ' ' + rightness.details.join(' ');
}

Rightness::Case failureOf(const Rightness& rightness) {
    EXPECT_FALSE(rightness.isRight());
    return rightness.failure.value_or(Rightness::Case());
}

TEST(WrongKernels, WithoutAnEdgeGetAPatternAMapAndASum) {
    Rightness found = rightnessOf(gemmAround(rightSum, {}, "j < n / 8 * 8"));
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
    const std::pair<QByteArray, QStringList> mistakes[] = {
        {"c[i * n + j] = a[i * k + p] * b[p * n + j];",
         {"whenever K > 1.", "as line 7 left it", "only the last term"}},
        {"if (p < 256) " + rightSum, {"whenever K > 256.", "The last", "missing"}},
        {"c[j * m + i] += a[i * k + p] * b[p * n + j];", {"C[0, 1] is", "belongs in C[1, 0]"}},
        {"c[i * n + j] += a[i * k + p] * b[p * k + j];",
         {"whenever N ≠ K and K > 1.", "reads B as if its rows were K = 3", "Line 7 reads B["}},
        {"c[i * n + j] += (int)(a[i * k + p] * b[p * n + j]);", {"not with fractions"}}};
    for (const auto& [sum, words] : mistakes)
        EXPECT_TRUE(mentions(allSaidOf(rightnessOf(gemmAround(sum))), words));
}

// The read is in the same cache line as the end of B, where no guard page can be.
TEST(WrongKernels, MayNotEvenReadJustPastAMatrix) {
    const Rightness found =
        rightnessOf(gemmAround(rightSum, "if (n * k % 16) (void)*(volatile float*)&b[k * n];"));
    EXPECT_TRUE(mentions(allSaidOf(found), {"Line 3 reads B[3, 0], but B is 3×11"}));
    EXPECT_EQ(failureOf(found).file, "mine.c");
    EXPECT_EQ(failureOf(found).line, 3);
}

TEST(WrongKernels, MayNotChangeAnInput) {
    EXPECT_TRUE(
        mentions(allSaidOf(rightnessOf(gemmAround(rightSum, "((float*)a)[m * k - 1] = 1;"))),
                 {"at every size", "Line 3 writes to A[4, 2]"}));
}

TEST(WrongKernels, AreFollowedPastACrashOrAHang) {
    const Rightness crashing =
        rightnessOf(gemmAround(rightSum, "float* volatile none = 0; if (m % 4) *none = 1;"));
    EXPECT_EQ(crashing.headline, "Crashes whenever 4 does not divide M.");
    EXPECT_EQ(failureOf(crashing).line, 3);

    const Rightness hanging = rightnessOf(gemmAround(rightSum, "for (;;) {}"));
    EXPECT_TRUE(mentions(allSaidOf(hanging), {"Hangs at every size", "endless loop", "line 3"}));
    EXPECT_FALSE(hanging.mayBeRightAt({64, 64, 64}));

    EXPECT_TRUE(mentions(allSaidOf(rightnessOf(gemmAround(rightSum, "exit(0);"))),
                         {"ended the program, with status 0", "line 3"}));
}

TEST(WrongKernels, MayNotRelyOnWhatWasLeftInMemory) {
    EXPECT_TRUE(mentions(allSaidOf(rightnessOf(gemmAround(
                             "c[i * n + j] += (i + j + p ? a[i * k + p] : first) * b[p * n + j];",
                             "static float first; if (first == 0) first = a[0];"))),
                         {"wrong at the second", "static"}));
    EXPECT_TRUE(mentions(allSaidOf(rightnessOf(gemmAround(
                             "c[i * n + j] = sums[i * n + j] += a[i * k + p] * b[p * n + j];",
                             "float* volatile sums = malloc(sizeof(float) * m * n);"))),
                         {"never given a value"}));
}

TEST(WrongKernels, AreHeldToTheirMicropanelsAndTheirTile) {
    const auto microkernel = [](const QByteArray& steps, const QByteArray& stride) {
        return "enum { MR = 4, NR = 8 };\n"
               "void microkernel(int k, const float* a, const float* b, float* c, int ldc) {\n"
               "for (int i = 0; i < MR; ++i) for (int j = 0; j < NR; ++j) { float sum = 0;\n"
               "for (int p = 0; " +
               steps + "; ++p) sum += a[p * MR + i] * b[p * NR + j];\nc[i * " + stride +
               " + j] += sum; } }\n";
    };
    EXPECT_TRUE(mentions(allSaidOf(rightnessOf(microkernel("p <= k", "ldc"))),
                         {"Line 4 reads a[12]", "k×MR = 12"}));
    EXPECT_TRUE(mentions(allSaidOf(rightnessOf(microkernel("p < k", "NR"))),
                         {"Line 5", "c[0 * ldc + 8]", "4×8"}));
}

TEST(WrongKernels, AreToldOfAnAlignedLoadAtAnyAddress) {
    const Rightness found =
        rightnessOf("#include <immintrin.h>\n" +
                    gemmAround(rightSum, "if (k > 1 && n > 8) (void)_mm256_load_ps(b + n);"));
    EXPECT_TRUE(mentions(allSaidOf(found), {"Line 4 calls _mm256_load_ps", "32 bytes", "B[1, 0]",
                                            "_mm256_loadu_ps"}));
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
