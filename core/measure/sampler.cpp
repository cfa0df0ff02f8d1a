#include "core/measure/sampler.h"

#include "core/machine/clocks.h"
#include "core/machine/counters.h"
#include "kernels/os/cpu_set.h"

#include <unistd.h>

#include <cmath>
#include <utility>

namespace gemmscope {
namespace {

// Reading the clocks takes a thousandth of this.
constexpr double shortestSlice = 0.2e-3;

// Less waiting than both of these is what waking a thread costs on a quiet machine.
constexpr double harmlessWait = 0.1e-3;
constexpr double harmlessShare = 0.1;

// What no clock of ours can see, such as a busy neighbour on the same core, only ever slows a
// slice. So the figure is the time that the quickest tenth of them kept to.
template <class Item> double quickTimeOf(std::vector<Item> items, double Item::* seconds) {
    const auto tenth = items.begin() + std::ssize(items) / 10;
    std::ranges::nth_element(items, tenth, {}, seconds);
    return (*tenth).*seconds;
}

} // namespace

Sampler::Sampler(Entrant entrant, std::span<const int> cpus, Watch& watch)
    : m_entrant(std::move(entrant))
    , m_cpus(cpus)
    , m_watch(watch) {}

Sample Sampler::checkPrecision() {
    m_entrant.prepare(0);
    m_entrant.workload->use(Workload::Values::Real);
    m_entrant.takeWeights();
    prepareToCheck();
    const Slice slice = timeSlice(nullptr);
    m_secondsPerCall = slice.onWall;
    return {.status = checkResult(), .onThread = slice.onThread, .onWall = slice.onWall};
}

void Sampler::prepareToCheck() const {
    m_entrant.mayAddToC ? m_entrant.workload->clearC() : m_entrant.workload->poisonC();
}

Sample::Status Sampler::checkResult() const {
    if (m_entrant.workload->isRight())
        return Sample::Status::Right;
    return m_watch.stopRequested() ? Sample::Status::Stopped : Sample::Status::Wrong;
}

Sampler::Slice Sampler::timeSlice(Census* census) {
    const Index calls = m_callsPerSlice;
    m_watch.shortHandedCalls = 0;
    const double threadStart = threadSeconds();
    const double wallStart = wallSeconds();
    for (Index call = 0; call < calls && !m_watch.stopRequested(); ++call)
        m_entrant.multiply();
    const double onWall = std::max(wallSeconds() - wallStart, 1e-9);
    const double onThread = std::clamp(threadSeconds() - threadStart, 1e-9, onWall);

    // A thread that is still waiting shows in no count, but then it never came for its share.
    bool wasPreempted = double(m_watch.shortHandedCalls) > harmlessShare * double(calls);
    for (const auto& [thread, times] : census != nullptr ? census->take() : Census::Counts()) {
        m_secondsByThread[thread] += times.running;
        wasPreempted |= times.waiting > std::max(harmlessWait, harmlessShare * onWall);
    }
    m_secondsCounted += census != nullptr ? onWall : 0;
    // Threads that were given fewer CPUs than they need are meant to wait for each other.
    const bool areCrowded = CpuSet(m_cpus).count() < m_entrant.threads;
    return {onThread / double(calls), onWall / double(calls), wasPreempted && !areCrowded};
}

Sample Sampler::takeSample(double seconds, Check check) {
    m_entrant.prepare(m_secondsPerCall);
    m_entrant.workload->use(Workload::Values::Whole);
    m_entrant.takeWeights();
    if (check == Check::Yes)
        prepareToCheck();
    std::optional<Census> census;
    if (m_entrant.isForeign || m_entrant.threads > 1)
        census.emplace(m_cpus);

    // Only around the last sample, so that they can slow no other.
    std::optional<HardwareCounters> counters;
    if (check == Check::Yes)
        counters.emplace();
    Index calls = 0;

    std::vector<Slice> slices;
    const double end = wallSeconds() + seconds;
    // The first call of a turn finds the caches as another kernel left them.
    const std::size_t fewest = m_secondsPerCall < 2 * seconds ? 2 : 1;
    while ((slices.size() < fewest || wallSeconds() + slices.back().onWall / 2 < end) &&
           !m_watch.stopRequested()) {
        const Slice slice = timeSlice(census ? &*census : nullptr);
        calls += m_callsPerSlice;
        // A caller that sleeps while others work would never fill a slice on its own clock.
        const double length =
            double(m_callsPerSlice) * std::max(slice.onThread, slice.onWall / 100);
        if (length < shortestSlice)
            m_callsPerSlice *= 2;
        else
            slices.push_back(slice);
    }
    if (m_watch.stopRequested())
        return {.status = Sample::Status::Stopped};

    Sample sample{.counts = counters ? counters->dividedBy(double(calls)) : HardwareCounts()};
    sample.onThread = quickTimeOf(slices, &Slice::onThread);
    sample.wasPreempted = std::ranges::all_of(slices, &Slice::wasPreempted);
    if (!sample.wasPreempted)
        std::erase_if(slices, [](const Slice& slice) { return slice.wasPreempted; });
    sample.onWall = m_secondsPerCall = quickTimeOf(slices, &Slice::onWall);
    sample.worksAlone = worksAlone();
    sample.threads = threadsAtWork();
    // Sums of whole numbers that pile up over the calls never become infinite or denormal.
    if (check == Check::Yes && m_entrant.mayAddToC && calls > 1) {
        prepareToCheck();
        m_entrant.multiply();
    }
    sample.status = check == Check::Yes ? checkResult() : Sample::Status::Unchecked;
    return sample;
}

bool Sampler::worksAlone() const {
    if (!m_entrant.isForeign)
        return m_entrant.threads == 1;
    double own = 0;
    double others = 0;
    for (const auto& [thread, seconds] : m_secondsByThread)
        (thread == gettid() ? own : others) += seconds;
    return others < 0.05 * own;
}

int Sampler::threadsAtWork() const {
    if (!m_entrant.isForeign || m_secondsByThread.empty())
        return m_entrant.threads;
    // Threads that come and go are known only by their sum.
    std::vector<double> threads;
    for (const auto& [thread, seconds] : m_secondsByThread) {
        const double count = thread == Census::newcomers
                                 ? std::max(std::ceil(seconds / m_secondsCounted - 0.1), 1.0)
                                 : 1;
        threads.insert(threads.end(), std::size_t(count), seconds / count);
    }
    const double most = std::ranges::max(threads);
    return int(std::ranges::count_if(threads, [&](double seconds) { return seconds >= most / 4; }));
}

} // namespace gemmscope
