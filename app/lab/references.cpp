#include "app/lab/references.h"

#include "core/lab/user_kernel.h"
#include "core/measure/bench.h"
#include "core/measure/race.h"

namespace gemmscope {
namespace {

UserKernel::Shared solutionIfItBuilds(const Exercise& exercise, const Watch& watch) try {
    return UserKernel::build({"solution.c", exercise.solution()}, watch);
} catch (const BuildFailure&) {
    return nullptr; // the compiler is too old for its instructions
}

} // namespace

QList<Result> References::ladderAt(Shape shape, ElementType type) const {
    QList<Result> results = ladder;
    results.removeIf(
        [&](const Result& result) { return result.problem.shape != shape || result.type != type; });
    return results;
}

std::optional<Result> References::solutionOf(const Exercise& exercise) const {
    return solutions.value(exercise.fileName());
}

void References::measureLadder(Shape shape, ElementType type, Control& control,
                               const Listener& listener) {
    constexpr double longestCall = 0.5;
    constexpr Pace brief{.samples = 5, .sampleSeconds = 0.008};
    const Request request{.kernels = ladderAndBest(type), .shapes = {{shape}}, .type = type};
    Bench bench(request, control, listener);
    QList<Bench::Point> points;
    for (const QString& name : request.kernels) {
        const Bench::Point point{.kernel = &request.kernel(name), .problem = {shape}};
        if (name == "best" || !bench.exceeds(point, longestCall))
            points << point;
    }
    const QList<Result> results = bench.measure(points, brief);
    if (!control.stopped())
        std::ranges::for_each(results, listener.measured);
    ladder << results;
}

void References::measureSolution(const Exercise& exercise, Control& control) {
    const UserKernel::Shared solution = solutionIfItBuilds(exercise, control.watch());
    if (!solution || !solution->runsHere()) {
        solutions[exercise.fileName()] = std::nullopt;
        return;
    }
    const auto keep = [&](const Result& result) {
        if (result.isVerified())
            solutions[exercise.fileName()] = result;
    };
    runRace(
        {.kernels = {solution->name()}, .shapes = {{exercise.shape()}}, .userKernels = {solution}},
        control, {.measured = keep});
}

} // namespace gemmscope
