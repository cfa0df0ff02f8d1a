#include "kernels/run/helper.h"

#include <array>

namespace gemmscope {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

// Long enough to bridge the gap between two layers of a network, since waking takes tens of
// microseconds. Short enough to cost a program that multiplies once a frame under 3% of a core.
constexpr auto spinFor = 200us;

// A thread that never ended would keep alive a program whose own threads all have.
constexpr auto retireAfter = 1s;

// A refused thread costs more than a small product, so it is not asked for again at once.
constexpr auto retryAfter = 100ms;

constinit std::array<Helper, Helper::mostInPool> pool;
constinit std::atomic<int> placesUsed = 0;
constinit std::atomic<Clock::time_point> nextTry{Clock::time_point()};

} // namespace

const bool Helper::followsForks = callAfterFork(forgetAll);

// A child has none of its parent's threads.
void Helper::forgetAll() {
    for (Helper& helper : std::span(pool).first(std::size_t(placesUsed.load()))) {
        helper.m_state = Absent;
        helper.m_sleepers = 0;
    }
}

Helper* Helper::hire(int place) {
    Helper& helper = pool[std::size_t(place)];
    if (helper.change(Idle, Hired))
        return &helper;
    for (int used = placesUsed; used <= place;)
        placesUsed.compare_exchange_weak(used, place + 1);
    return helper.change(Absent, Hired) && helper.start() ? &helper : nullptr;
}

bool Helper::start() {
    const auto body = [](void* helper) -> void* {
        static_cast<Helper*>(helper)->serve();
        return nullptr;
    };
    if (Clock::now() >= nextTry.load()) {
        if (const std::optional<pthread_t> thread = startBackgroundThread(body, this)) {
            m_thread = *thread;
            m_cpus = {};
            m_priority = Priority::ofCaller();
            return true;
        }
        nextTry = Clock::now() + retryAfter;
    }
    m_state = Absent;
    return false;
}

void Helper::offer(Task task, int member, const CpuSet& cpus) {
    // Moved from outside, since it may be waiting for a CPU that the caller is about to occupy.
    if (cpus != m_cpus) {
        cpus.confine(m_thread);
        m_cpus = cpus;
    }
    m_task = task;
    m_member = member;
    announce(Offered);
}

bool Helper::withdraw() {
    return change(Offered, Idle);
}

void Helper::finish() {
    while (!await(Done)) {
    }
    dismiss();
}

void Helper::serve() {
    while (await(Offered) || !change(Idle, Absent)) {
        if (change(Offered, Working)) {
            m_task(m_member);
            announce(Done);
        }
    }
}

bool Helper::change(State from, State to) {
    std::uint32_t expected = from;
    return m_state.compare_exchange_strong(expected, to);
}

// Both here and in await(), the write comes before the read in the one order of all sequentially
// consistent operations. So either the sleeper is seen, or it sees the new state.
void Helper::announce(State state) {
    m_state = state;
    if (m_sleepers > 0)
        wakeAllOn(m_state);
}

// Returns false after a long sleep in vain. A helper that wakes to find its offer withdrawn spins
// again, or it would be late for every call of a quick series.
bool Helper::await(State state) {
    constexpr int turnsBetweenLooks = 32; // at the clock
    for (bool timeIsUp = false; !timeIsUp;) {
        std::optional<Clock::time_point> until;
        do {
            for (int turn = 0; turn < turnsBetweenLooks; ++turn, relax()) {
                if (m_state.load(std::memory_order_acquire) == state)
                    return true;
            }
            until = until.value_or(Clock::now() + spinFor);
        } while (Clock::now() < *until);

        ++m_sleepers;
        const std::uint32_t seen = m_state;
        timeIsUp = seen != state && sleepOn(m_state, seen, retireAfter);
        --m_sleepers;
    }
    return false;
}

} // namespace gemmscope
