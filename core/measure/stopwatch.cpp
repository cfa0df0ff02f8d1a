#include "core/measure/stopwatch.h"

#include <condition_variable>
#include <ctime>
#include <thread>

namespace gemmscope {
namespace {

double secondsOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return double(time.tv_sec) + double(time.tv_nsec) * 1e-9;
}

double secondsFor(const std::function<void()>& multiply, Index calls, const Watch& watch) {
    const double start = secondsOn(CLOCK_MONOTONIC);
    for (Index call = 0; call < calls && !watch.stopRequested(); ++call)
        multiply();
    return std::max(secondsOn(CLOCK_MONOTONIC) - start, 1e-9);
}

// Stops the multiplication, unless it is destroyed first.
std::jthread stopAfter(double seconds, Watch& watch) {
    return std::jthread([seconds, &watch](const std::stop_token& cancelled) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(
            lock, cancelled, std::chrono::duration<double>(seconds), [] { return false; });
        if (!cancelled.stop_requested())
            watch.requestStop();
    });
}

} // namespace

Timing timeAndVerify(const std::function<void()>& multiply, Workload& workload, Pace pace,
                     Control& control) {
    Watch& watch = control.watch();
    const auto operations = double(workload.product().shape.operations());
    workload.poisonC();

    double seconds = 0;
    {
        const std::jthread deadline =
            pace.giveUpSeconds > 0 ? stopAfter(pace.giveUpSeconds, watch) : std::jthread();
        seconds = secondsFor(multiply, 1, watch);
    }
    Index calls = 1;
    for (; seconds < pace.sampleSeconds / 4 && !watch.stopRequested();
         seconds = secondsFor(multiply, calls, watch))
        calls *= 2;
    const double secondsPerCall = seconds / double(calls);
    calls = std::max<Index>(Index(pace.sampleSeconds / secondsPerCall), 1);

    // A long call warms itself up, and averages over its own noise.
    std::vector<double> rates;
    if (secondsPerCall > 0.25)
        rates.push_back(operations / secondsPerCall / 1e9);
    const auto affordable = std::size_t(2 * pace.samples * pace.sampleSeconds / secondsPerCall);
    const std::size_t wanted = secondsPerCall > 5 ? 1
                                                  : std::min(std::max<std::size_t>(affordable, 3),
                                                             std::size_t(pace.samples));

    const double cpuBefore = secondsOn(CLOCK_THREAD_CPUTIME_ID);
    double total = 0;
    while (rates.size() < wanted && !watch.stopRequested()) {
        seconds = secondsFor(multiply, calls, watch);
        rates.push_back(operations * double(calls) / seconds / 1e9);
        total += seconds;
    }
    const bool preempted = secondsOn(CLOCK_THREAD_CPUTIME_ID) - cpuBefore < 0.9 * total;

    const bool right = workload.isRight();
    if (watch.stopRequested()) {
        control.resumeUnlessStopped();
        return {};
    }
    if (!right)
        return {.outcome = Outcome::Wrong};
    const Speed speed = Speed::of(rates);
    return {Outcome::Verified, speed, preempted || speed.high > 1.25 * speed.median};
}

} // namespace gemmscope
