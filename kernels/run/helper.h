#pragma once

#include "kernels/os/cpu_set.h"
#include "kernels/os/threads.h"
#include "kernels/plan/shape.h"

#include <atomic>

namespace gemmscope {

// A callable that takes a member's number and throws nothing. It is borrowed, not copied.
class Task {
public:
    template <class Callable>
    explicit Task(const Callable& callable)
        : m_callable(&callable)
        , m_call([](const void* erased, int member) {
            (*static_cast<const Callable*>(erased))(member);
        }) {}
    constexpr Task() = default;

    void operator()(int member) const { m_call(m_callable, member); }

private:
    const void* m_callable = nullptr;
    void (*m_call)(const void*, int) = nullptr;
};

// One thread of the process's pool. It starts when it is first hired, and ends after a second
// without work. There are no locks, so nothing can be left held by a fork.
//
//     Absent ⇄ Idle → Hired → Offered → Working → Done → Idle
//                                └──────── withdrawn ───────┘
//
// From hiring to dismissal it belongs to one caller.
class alignas(cacheLineBytes) Helper {
public:
    static constexpr int mostInPool = CpuSet::capacity - 1;

    // The one at this place in the pool; null if it is busy or cannot be started.
    static Helper* hire(int place);

    const Priority& priority() const { return m_priority; }
    void dismiss() { m_state.store(Idle, std::memory_order_release); }

    void offer(Task task, int member, const CpuSet& cpus);
    // Takes the offer back if work has not begun, and returns whether that was so.
    bool withdraw();
    // Waits for the end of the work that was offered.
    void finish();

    Helper* nextHired = nullptr; // for its caller's list

private:
    enum State : std::uint8_t { Absent, Idle, Hired, Offered, Working, Done };

    static void forgetAll();
    bool start();
    void serve();
    bool change(State from, State to);
    void announce(State state);
    bool await(State state);

    std::atomic<std::uint32_t> m_state = Absent;
    std::atomic<int> m_sleepers = 0;
    Task m_task;
    int m_member = 0;
    pthread_t m_thread{};
    alignas(cacheLineBytes) CpuSet m_cpus;
    Priority m_priority;

    static const bool followsForks;
};

} // namespace gemmscope
