#include "kernels/os/cpu_set.h"

#include "kernels/os/system_file.h"

#include <algorithm>

namespace gemmscope {

CpuSet::CpuSet(std::span<const int> cpus) {
    for (const int cpu : cpus)
        add(cpu);
}

CpuSet CpuSet::parse(std::string_view list) {
    CpuSet set;
    for (const std::string_view range : split(list, ',')) {
        const std::int64_t first = leadingNumber(range).value_or(capacity);
        const std::int64_t last = leadingNumber(range.substr(range.find('-') + 1)).value_or(0);
        for (std::int64_t cpu = first; cpu <= last && cpu < capacity; ++cpu)
            set.add(int(cpu));
    }
    return set;
}

CpuSet CpuSet::ofThread(pid_t thread) {
    CpuSet set;
    sched_getaffinity(thread, sizeof set.m_set, &set.m_set);
    return set;
}

void CpuSet::add(int cpu) {
    CPU_SET(cpu, &m_set);
}

bool CpuSet::containsAnyOf(std::span<const int> cpus) const {
    return std::ranges::any_of(cpus, [this](int cpu) { return contains(cpu); });
}

std::vector<int> CpuSet::list() const {
    std::vector<int> cpus;
    for (int cpu = 0; cpu < capacity; ++cpu) {
        if (contains(cpu))
            cpus.push_back(cpu);
    }
    return cpus;
}

} // namespace gemmscope
