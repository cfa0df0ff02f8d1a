#include "core/measure/bench.h"
#include "core/measure/check.h"
#include "core/request/parse.h"
#include "core/results/result_file.h"
#include "core/tune/tuner.h"
#include "kernels/run/multiply.h"
#include "tests/support/qt.h"

#include <cmath>

namespace gemmscope {
namespace {

constexpr Pace quick{.samples = 3, .sampleSeconds = 1e-4};

Timing timeWithFault(ElementType type, const std::function<void(void* c)>& spoil) {
    Control control;
    Workload workload(type, {19, 23, 17}, control.watch());
    return timeAndVerify([&] {
        multiplyBest(type, workload.product(), 1);
        spoil(workload.product().c);
    }, workload, quick, control);
}

TEST(Timing, GivesASpeedOnlyToARightResult) {
    for (const ElementType type : {ElementType::F32, ElementType::U8, ElementType::S8}) {
        const Timing right = timeWithFault(type, [](void*) {});
        EXPECT_EQ(right.outcome, Outcome::Verified);
        EXPECT_TRUE(right.speed.low > 0 && right.speed.low <= right.speed.median &&
                    right.speed.median <= right.speed.high);

        const Timing wrong =
            timeWithFault(type, [](void* c) { static_cast<std::uint32_t*>(c)[200] ^= 1U; });
        EXPECT_EQ(wrong.outcome, Outcome::Wrong);
        EXPECT_EQ(wrong.speed.median, 0);
    }
}

TEST(Timing, RejectsNaNAndSwappedElements) {
    EXPECT_EQ(
        timeWithFault(ElementType::F32, [](void* c) { static_cast<float*>(c)[5] = NAN; }).outcome,
        Outcome::Wrong);
    EXPECT_EQ(timeWithFault(ElementType::F32,
                            [](void* c) {
        std::ranges::reverse(std::span(static_cast<float*>(c), 23));
    }).outcome,
              Outcome::Wrong);
}

TEST(Timing, RejectsAKernelThatWritesNothing) {
    Control control;
    Workload workload(ElementType::F32, {5, 5, 5}, control.watch());
    multiplyBest(ElementType::F32, workload.product(), 1); // an earlier kernel's right answer
    EXPECT_EQ(timeAndVerify([] {}, workload, quick, control).outcome, Outcome::Wrong);
}

TEST(Workload, IsExactAtTheLongestK) {
    const Watch watch;
    const Workload workload(ElementType::F32, {1, 2, largestDimension}, watch);
    multiplyBest(ElementType::F32, workload.product(), 1);
    EXPECT_TRUE(workload.isRight());
}

QList<Result> race(const Request& request) {
    QList<Result> results;
    Control control;
    runRace(request, control, {.measured = [&](const Result& result) { results << result; }});
    return results;
}

TEST(Race, SkipsSlowSizesOfASweepButNotASingleSize) {
    const QList<Result> sweep =
        race({.kernels = {"naive", "best"}, .shapes = parseSizes("8,400"), .budgetSeconds = 1e-4});
    ASSERT_EQ(sweep.size(), 4);
    EXPECT_EQ(sweep[1].outcome, Outcome::Skipped);
    EXPECT_TRUE(sweep[2].isVerified()) << "giving up on one point must not stop the next";
    EXPECT_TRUE(race({.kernels = {"naive"}, .shapes = parseSizes("120"), .budgetSeconds = 1e-6})
                    .front()
                    .isVerified());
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
        race({.kernels = {"blas"}, .shapes = parseSizes("8"), .blasLibrary = "libm.so.6"});
    }, {"libm.so.6", "cblas_sgemm"}));
}

TEST(Check, FindsAFaultyKernel) {
    const Kernel& naive = kernelNamed("naive", ElementType::F32);
    EXPECT_EQ(checkKernel(naive).failure, "");

    Microkernel faulty = naive.code.native->microkernels.front();
    faulty.multiply = [](const Product& tile) { *static_cast<float*>(tile.c) = 1; };
    Family family = *naive.code.native;
    family.microkernels = {&faulty, 1};
    Kernel broken = naive;
    broken.code.native = &family;
    EXPECT_NE(checkKernel(broken).failure, "");
}

TuneReport reportOf(Speed usual, Speed other) {
    TuneReport report{
        "neon-packed", ElementType::F32, {8, 8, 8}, {{{.kc = 1}, usual, true}, {{.kc = 2}, other}}};
    rankFinalists(report.finalists);
    return report;
}

TEST(Tuner, KeepsTheDefaultUnlessItIsReallyBeaten) {
    EXPECT_TRUE(reportOf({100, 97, 103, 9}, {104, 101, 106, 9}).winner().isDefault);
    EXPECT_TRUE(reportOf({100, 100, 100, 9}, {100.5, 100.5, 100.5, 9}).winner().isDefault);
    EXPECT_EQ(reportOf({100, 99, 101, 9}, {104, 103, 106, 9}).winner().tuning.kc, 2);
}

TEST(Tuner, SearchesOnlyWhatIsNotFixed) {
    const Request request{
        {tunableKernels(ElementType::F32).back()}, parseSizes("96"), ElementType::F32, {.kc = 48}};
    Control control;
    QSet<Index> mcs;
    const Listener listener{.measured = [&](const Result& result) {
        EXPECT_EQ(result.tuning.kc, 48);
        mcs << result.tuning.mc.value_or(0);
    }};
    const TuneReport report =
        runTune(request, {.seconds = 2}, control, listener).value_or(TuneReport{});
    EXPECT_GT(mcs.size(), 1);
    ASSERT_GT(report.finalists.size(), 1);
    EXPECT_GT(report.usual().speed.median, 0);
}

TEST(Tuner, WritesAHeaderThatAMachinesNameCannotBreak) {
    Machine machine = Machine::host();
    machine.board = "Pi\n#error \\";
    const QString header = toHeader(reportOf({1, 1, 1, 9}, {2, 2, 2, 9}), machine);
    EXPECT_TRUE(mentions(header, {"2, // kc", "\"neon-packed\""}));
    EXPECT_FALSE(header.contains("#error") || header.contains('\\'));
}

} // namespace
} // namespace gemmscope
