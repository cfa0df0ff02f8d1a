#include "core/measure/check.h"
#include "core/measure/race.h"
#include "core/request/parse.h"
#include "tests/support/qt.h"

namespace gemmscope {
namespace {

QList<Result> race(const Request& request) {
    QList<Result> results;
    Control control;
    runRace(request, control, {.measured = [&](const Result& result) { results << result; }});
    return results;
}

QString outcomesOf(const QList<Result>& results) {
    QStringList outcomes;
    for (const Result& result : results)
        outcomes << result.kernel + ' ' + shapeText(result.problem.shape) +
                        (result.isVerified()                ? " ran"
                         : result.outcome == Outcome::Wrong ? " wrong"
                                                            : " skipped");
    return outcomes.join(", ");
}

TEST(Race, SkipsSlowSizesOfASweepButNotASingleSize) {
    EXPECT_EQ(outcomesOf(race({.kernels = {"naive", "best"},
                               .shapes = parseSizes("8,3000,9"),
                               .budgetSeconds = 0.01})),
              "naive 8³ ran, best 8³ ran, naive 3000³ skipped, best 3000³ skipped, naive 9³ ran, "
              "best 9³ ran");
    EXPECT_EQ(outcomesOf(
                  race({.kernels = {"naive"}, .shapes = parseSizes("120"), .budgetSeconds = 1e-6})),
              "naive 120³ ran");
}

// This library takes 2 ms for any call, plus 1 µs a row. One row is thousands of times slower, for
// its work, than thousands are.
TEST(Race, ForecastsEachShapeFromItself) {
    qputenv("FAKE_BLAS", "slow-start");
    const QList<Result> results = race({.kernels = {"blas"},
                                        .shapes = parseSizes("1x16x16,4000x16x16,1000000x4x1"),
                                        .blasLibraries = {GEMMSCOPE_FAKE_BLAS},
                                        .budgetSeconds = 0.3});
    qunsetenv("FAKE_BLAS");
    EXPECT_EQ(outcomesOf(results),
              "blas 1×16×16 ran, blas 4000×16×16 ran, blas 1000000×4×1 skipped");
}

TEST(Race, DoesNotHoldAQuickKernelBackForAVerySlowOne) {
    QList<Result> results;
    Control control;
    runRace({{"naive", "best"}, parseSizes("1536")}, control,
            {.measured = [&](const Result& result) {
        results << result;
        control.stop();
    }});
    EXPECT_EQ(outcomesOf(results), "best 1536³ ran");
}

TEST(Race, TellsEqualRowsFromRepeats) {
    const QList<Result> results =
        race({.kernels = {"best"}, .shapes = parseSizes("8,8"), .soakSeconds = 1.5});
    ASSERT_GE(results.size(), 2);
    for (qsizetype at = 0; at < results.size(); ++at)
        EXPECT_EQ(results[at].problem.occurrence, at % 2);
}

TEST(Race, RecordsTheThreadsThatReallyRan) {
    const QList<Result> ours =
        race({.kernels = {"best"}, .shapes = parseSizes("8,200"), .threads = 2});
    EXPECT_EQ(ours[0].threadsUsed, 1);
    EXPECT_EQ(ours[1].threadsUsed, 2);
    EXPECT_EQ(threadsText(ours.first(1)), "1 thread (2 asked for)");

    const Request serial{.kernels = {"blas"},
                         .shapes = parseSizes("40"),
                         .threads = 2,
                         .blasLibraries = {GEMMSCOPE_FAKE_BLAS}};
    EXPECT_EQ(race(serial).front().threadsUsed, 1);
}

TEST(Race, TimesEveryLibraryOnceAndNamesItsCoreType) {
    const QList<Result> results =
        race({.kernels = {"blas"},
              .shapes = parseSizes("8"),
              .blasLibraries = {GEMMSCOPE_FAKE_BLAS, "libblas.so.3", GEMMSCOPE_FAKE_BLAS}});
    ASSERT_EQ(results.size(), 2);
    EXPECT_EQ(results[0].library, "FakeBLAS 1.0 (Prescott)");
    EXPECT_NE(results[1].library, results[0].library);
}

TEST(Race, RecordsItsConditions) {
    const Result result = race({{"best"}, parseSizes("24")}).front();
    EXPECT_EQ(result.cpus, QList<int>{Topology::host().cpus().front()});
    EXPECT_EQ(result.plan.value_or(PlanSummary{}).reason, Reason::Small);
    EXPECT_GT(result.peak.value_or(0), 0);
}

TEST(Race, TimesTheSystemsBlasUnderItsOwnName) {
    const Result result = race({{"blas"}, parseSizes("33x17x9")}).front();
    EXPECT_TRUE(result.isVerified());
    EXPECT_TRUE(result.library.contains("blas", Qt::CaseInsensitive) ||
                result.library.contains("BLIS"));
    EXPECT_TRUE(isRefused([] {
        race({.kernels = {"blas"}, .shapes = parseSizes("8"), .blasLibraries = {"libm.so.6"}});
    }, {"libm.so.6", "cblas_sgemm"}));
}

TEST(Check, FindsAFaultyKernel) {
    const Kernel& naive = kernelNamed("naive", ElementType::F32);
    EXPECT_EQ(checkKernel(naive).failure, "");

    Microkernel faulty = naive.code.native->microkernels.front();
    faulty.ownLoops = [](const Product& all, const ladder::Job&) {
        *static_cast<float*>(all.c) = 1;
    };
    Family family = *naive.code.native;
    family.microkernels = {&faulty, 1};
    Kernel broken = naive;
    broken.code.native = &family;
    EXPECT_TRUE(mentions(checkKernel(broken).failure, {"1³, NN, 1 thread: C[0,0] is 1, not "}));
}

TEST(Check, FindsAKernelThatLosesPrecision) {
    const Kernel& naive = kernelNamed("naive", ElementType::F32);
    Microkernel coarse = naive.code.native->microkernels.front();
    coarse.ownLoops = [](const Product& all, const ladder::Job& job) {
        kernelNamed("naive", ElementType::F32).code.native->microkernels.front().ownLoops(all, job);
        // Whole numbers below 2¹⁴ are untouched.
        for (Index at = 0; at < all.shape.m * all.shape.n; ++at)
            static_cast<std::uint32_t*>(all.c)[at / all.shape.n * all.cStride + at % all.shape.n] &=
                ~0x3ffU;
    };
    Family family = *naive.code.native;
    family.microkernels = {&coarse, 1};
    Kernel broken = naive;
    broken.code.native = &family;
    EXPECT_TRUE(mentions(checkKernel(broken).failure, {"precision"}));
}

} // namespace
} // namespace gemmscope
