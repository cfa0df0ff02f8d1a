#include "kernels/cpu/topology.h"

#include "kernels/os/host_openmp.h"
#include "kernels/os/made_once.h"

#include <algorithm>

namespace gemmscope {

std::vector<int> Topology::cpus() const {
    std::vector<int> all;
    for (const CoreKind& kind : kinds)
        all.insert(all.end(), kind.cpus.begin(), kind.cpus.end());
    return all;
}

std::vector<int> Topology::seats(int threads, int firstKind) const {
    std::vector<int> all = cpus();
    std::ranges::rotate(all, std::ranges::find(all, kinds.at(std::size_t(firstKind)).cpus.front()));
    std::vector<int> chosen(static_cast<std::size_t>(threads));
    for (std::size_t thread = 0; thread < chosen.size(); ++thread)
        chosen[thread] = all[thread % all.size()];
    return chosen;
}

Topology Topology::within(const CpuSet& allowed) const {
    Topology part = *this;
    for (CoreKind& kind : part.kinds)
        std::erase_if(kind.cpus, [&](int cpu) { return !allowed.contains(cpu); });
    std::erase_if(part.kinds, [](const CoreKind& kind) { return kind.cpus.empty(); });
    part.usableThreads = std::min(usableThreads, int(part.cpus().size()));
    return part.kinds.empty() ? *this : part;
}

const Topology& Topology::machine() {
    static constinit MadeOnce<Topology> once;
    return once.get([] { return read("/"); });
}

const Topology& Topology::host() {
    static constinit MadeOnce<Topology> once;
    return once.get([] { return machine().within(cpusForCaller()); });
}

const CoreKind& Topology::fastestForCaller() {
    const std::vector<CoreKind>& kinds = machine().kinds;
    if (kinds.size() == 1)
        return kinds.front();
    const CpuSet allowed = CpuSet::ofThread();
    const auto found = std::ranges::find_if(
        kinds, [&](const CoreKind& kind) { return allowed.containsAnyOf(kind.cpus); });
    return found != kinds.end() ? *found : kinds.front();
}

} // namespace gemmscope
