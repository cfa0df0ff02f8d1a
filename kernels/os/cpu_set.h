#pragma once

#include <pthread.h>
#include <sched.h>

#include <span>
#include <string_view>
#include <vector>

namespace gemmscope {

// A set of CPUs, such as those that a thread may run on.
class CpuSet {
public:
    static constexpr int capacity = CPU_SETSIZE;

    constexpr CpuSet() = default;
    explicit CpuSet(std::span<const int> cpus);

    // From Linux's notation: 0-3,6.
    static CpuSet parse(std::string_view list);
    // The affinity of a thread, by default the calling one. Empty if the system will not say.
    static CpuSet ofThread(pid_t thread = 0);

    void add(int cpu);
    void remove(int cpu) { CPU_CLR(cpu, &m_set); }
    void add(const CpuSet& other) { CPU_OR(&m_set, &m_set, &other.m_set); }

    bool operator==(const CpuSet& other) const { return CPU_EQUAL(&m_set, &other.m_set); }
    bool contains(int cpu) const { return CPU_ISSET(cpu, &m_set); }
    bool containsAnyOf(std::span<const int> cpus) const;
    int count() const { return CPU_COUNT(&m_set); }
    std::vector<int> list() const;

    // Keeps a thread on these CPUs, if the system allows that.
    void confine(pthread_t thread) const { pthread_setaffinity_np(thread, sizeof m_set, &m_set); }

private:
    cpu_set_t m_set{};
};

// The one that runs the calling thread at this moment.
inline int currentCpu() {
    return sched_getcpu();
}

// Keeps the calling thread on these CPUs.
inline void pinThread(std::span<const int> cpus) {
    CpuSet(cpus).confine(pthread_self());
}

} // namespace gemmscope
