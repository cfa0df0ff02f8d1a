#include "core/lab/user_kernel.h"
#include "core/measure/bench.h"
#include "core/request/parse.h"
#include "core/results/result_file.h"
#include "core/tune/tuner.h"
#include "tests/support/qt.h"

#include <QProcess>
#include <QTemporaryDir>

namespace gemmscope {
namespace {

const QByteArray microkernelOfAnyTile = R"(
void microkernel(int k, const float *a, const float *b, float *c, int ldc) {
    for (int p = 0; p < k; ++p)
        for (int i = 0; i < MR; ++i)
            for (int j = 0; j < NR; ++j)
                c[i * ldc + j] += a[p * MR + i] * b[p * NR + j];
})";

class UserRace : public testing::Test {
protected:
    void TearDown() override { qunsetenv("GEMMSCOPE_PATIENCE"); }

    static UserKernel::Shared faulty() {
        static const UserKernel::Shared kernel = UserKernel::build(
            UserSource::read(sourceFile("tests/data/kernels/faulty/by_width.c"), {}), Watch());
        return kernel;
    }

    static UserKernel::Shared microkernel(TileShape tile) {
        static QMap<QString, UserKernel::Shared> built;
        const QString size = QString("enum { MR = %1, NR = %2 };").arg(tile.mr).arg(tile.nr);
        if (!built.contains(size))
            built[size] =
                UserKernel::build({"micro.c", size.toUtf8() + microkernelOfAnyTile}, Watch());
        return built[size];
    }

    static Request requestFor(const UserKernel::Shared& kernel, const QString& sizes) {
        return {.kernels = {kernel->name()}, .shapes = parseSizes(sizes), .userKernels = {kernel}};
    }

    // As a race does, but with few samples.
    QList<Result> measure(const Request& request) {
        Bench bench(request, m_control, m_listener);
        QList<Result> results;
        for (const NamedShape& problem : request.shapes) {
            QList<Bench::Point> points;
            for (const QString& name : request.kernels)
                points << Bench::Point{&request.kernel(name), problem, request.tuning};
            results << bench.measure(points, {.samples = 2, .sampleSeconds = 1e-4});
        }
        return results;
    }

    Control m_control;
    QString m_notes;
    Listener m_listener{.noted = [this](const QString& note) { m_notes += note + '\n'; }};
};

TEST_F(UserRace, LosesOnlyThePointAtWhichAKernelFails) {
    const struct {
        int n;
        Failure failure;
        QStringList note;
    } faults[] = {{11, Failure::None, {}},
                  {12, Failure::None, {"by_width.c", "8×12×8", "outside C"}},
                  {13, Failure::None, {"into B"}},
                  {14, Failure::Crashed, {"status 7", "giving up"}},
                  {15, Failure::Crashed, {"another process"}},
                  {16, Failure::Hung, {"printed more than"}},
                  {18, Failure::Crashed, {"of memory"}}};
    QStringList sizes;
    for (const auto& fault : faults)
        sizes << QString("8x%1x8,9").arg(fault.n);
    Request request = requestFor(faulty(), sizes.join(','));
    request.kernels << "naive";
    qputenv("GEMMSCOPE_PATIENCE", "100");
    QList<Result> results = measure(request);
    for (const auto& [n, failure, note] : faults) {
        const auto isFaulty = [width = n](const Result& result) {
            return result.kernel != "naive" && result.problem.shape.n == width;
        };
        const auto found = std::ranges::find_if(results, isFaulty);
        ASSERT_NE(found, results.end());
        EXPECT_EQ(found->outcome, Outcome::Wrong) << n;
        EXPECT_EQ(found->failure, failure) << n;
        EXPECT_TRUE(mentions(m_notes, note));
        results.removeIf(isFaulty);
    }
    EXPECT_TRUE(std::ranges::all_of(results, &Result::isVerified)) << m_notes.toStdString();
}

TEST_F(UserRace, StopsAKernelThatNeverReturns) {
    const Request request = requestFor(faulty(), "8x17x8");
    qputenv("GEMMSCOPE_PATIENCE", "0.3");
    EXPECT_EQ(measure(request).front().failure, Failure::Hung);
}

TEST_F(UserRace, TimesAGemmThatCannotTakeOnlySomeOfItsRows) {
    EXPECT_TRUE(measure(requestFor(faulty(), "150x19x8")).front().isVerified());
    EXPECT_EQ(m_notes, "");
}

TEST_F(UserRace, IsRightUnderEveryCondition) {
    for (const UserKernel::Shared& kernel : {faulty(), microkernel({1, 7}), microkernel({6, 16})}) {
        Request request = requestFor(kernel, "37x29x41,3x2x1");
        EXPECT_TRUE(std::ranges::all_of(measure(request), &Result::isVerified));

        request.shapes[0].form = request.shapes[1].form = Form::TT;
        request.threads = 2;
        request.weights.packed = true;
        if (!kernel->isPlainGemm())
            request.tuning = {.mc = 7, .kc = 9, .nc = 20};
        for (const Result& result : measure(request)) {
            EXPECT_TRUE(result.isVerified()) << m_notes.toStdString();
            EXPECT_EQ(result.cannotPackOnce, kernel->isPlainGemm());
            EXPECT_EQ(result.plan.has_value(), !kernel->isPlainGemm());
        }
    }
}

TEST_F(UserRace, TunesAMicrokernelButNotAWholeGemm) {
    const TuneOptions options{.seconds = 0.2};
    EXPECT_TRUE(isRefused([&] {
        runTune(requestFor(faulty(), "64"), options, m_control, m_listener);
    }, {"by_width.c", "whole gemm"}));

    const Request request = requestFor(microkernel({6, 16}), "64");
    Bench bench(request, m_control, m_listener);
    QList<Bench::Point> points;
    for (const Index kc : {8, 32})
        points << Bench::Point{&request.kernel("micro.c"), request.shapes.front(), {.kc = kc}};
    const QList<Result> results = bench.measure(points, {.samples = 2, .sampleSeconds = 1e-4});
    for (qsizetype at = 0; at < points.size(); ++at) {
        EXPECT_EQ(results[at].plan.value_or(PlanSummary()).blocking.kc, points[at].tuning.kc);
        EXPECT_TRUE(results[at].verdict.value_or(Verdict()).packingShare.has_value());
    }
    EXPECT_EQ(runTune(request, options, m_control, m_listener).value_or(TuneReport()).kernel,
              "micro.c");
}

TEST_F(UserRace, HasItsExitCodesAndLeavesAFileThatBuildsNothing) {
    const QTemporaryDir folder;
    const auto run = [&](const QString& line, const QString& before = {}) {
        return QProcess::execute("sh", {"-c", "cd " + folder.path() + "; " + before +
                                                  " " GEMMSCOPE_PROGRAM " " + line + " >out 2>&1"});
    };
    const QString file = sourceFile("tests/data/kernels/faulty/by_width.c");
    EXPECT_EQ(run("bench --kernel bad.c", "echo 'int x = ;' >bad.c;"), 2);
    EXPECT_EQ(run("bench --size 14,9 -o a.json --kernel " + file + ",naive"), 1);
    const QList<Result> results = readResults(folder.filePath("a.json")).results;
    EXPECT_EQ(std::ranges::count_if(results, &Result::isVerified), 3);
    EXPECT_EQ(results.front().kernel, "by_width.c");
    EXPECT_EQ(run("export a.json -o a.svg", "CC=none"), 0);
}

} // namespace
} // namespace gemmscope
