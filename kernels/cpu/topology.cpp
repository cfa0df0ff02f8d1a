#include "kernels/cpu/topology.h"

#include "kernels/cpu/cgroup.h"
#include "kernels/cpu/features.h"
#include "kernels/cpu/float_environment.h"

#include <hwloc.h>
#include <sched.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <map>
#include <memory>

namespace gemmscope {
namespace {

using Hwloc = std::unique_ptr<hwloc_topology, decltype(&hwloc_topology_destroy)>;
using CpuSet = std::unique_ptr<hwloc_bitmap_s, decltype(&hwloc_bitmap_free)>;

Hwloc loadHwloc(const std::filesystem::path& root) {
    hwloc_topology_t raw = nullptr;
    if (hwloc_topology_init(&raw) != 0)
        throw std::bad_alloc();
    Hwloc topology(raw, hwloc_topology_destroy);
    // Its x86 reader would move the caller from CPU to CPU, to learn what sysfs has said already.
    hwloc_topology_set_flags(raw, HWLOC_TOPOLOGY_FLAG_DONT_CHANGE_BINDING);
    if (root != "/")
        setenv("HWLOC_FSROOT", root.c_str(), 1); // NOLINT(concurrency-mt-unsafe): hwloc's only way
    const bool loaded = hwloc_topology_load(raw) == 0;
    if (root != "/")
        unsetenv("HWLOC_FSROOT"); // NOLINT(concurrency-mt-unsafe)
    return loaded ? std::move(topology) : Hwloc(nullptr, hwloc_topology_destroy);
}

struct Identity {
    std::uint32_t midr = 0;
    std::string modelName;
};

// hwloc gives one model for a whole package, but big and little cores share a package.
std::map<int, Identity> readCpuInfo(const std::filesystem::path& root) {
    std::map<int, Identity> identities;
    std::ifstream file(root / "proc/cpuinfo");
    int cpu = 0;
    for (std::string line; std::getline(file, line);) {
        const std::size_t colon = line.find(": ");
        const std::string value = colon == std::string::npos ? "" : line.substr(colon + 2);
        const auto number = std::uint32_t(std::strtoul(value.c_str(), nullptr, 0));
        if (line.starts_with("processor"))
            cpu = int(number);
        else if (line.starts_with("CPU implementer"))
            identities[cpu].midr |= midrOf(number, 0);
        else if (line.starts_with("CPU part"))
            identities[cpu].midr |= midrOf(0, number);
        else if (line.starts_with("model name"))
            identities[cpu].modelName = value;
    }
    return identities;
}

Cache cacheAbove(hwloc_topology_t topology, hwloc_obj_t cpu, hwloc_obj_type_t level) {
    const hwloc_obj* cache = hwloc_get_ancestor_obj_by_type(topology, level, cpu);
    if (cache == nullptr)
        return {};
    return {
        .bytes = Index(cache->attr->cache.size),
        .ways = std::max(cache->attr->cache.associativity, 0),
        .sharedBy = std::max(
            hwloc_get_nbobjs_inside_cpuset_by_type(topology, cache->cpuset, HWLOC_OBJ_CORE), 1)};
}

struct Cpu {
    int number = 0;
    int rank = 0;    // higher is faster
    int sibling = 0; // 0 for a core's first hardware thread
    int maxMhz = 0;
    Caches caches;
};

Cpu describe(hwloc_topology_t topology, hwloc_obj_t cpu) {
    Cpu result{.number = int(cpu->os_index),
               .sibling = cpu->parent->type == HWLOC_OBJ_CORE ? int(cpu->sibling_rank) : 0,
               .caches = {.l1 = cacheAbove(topology, cpu, HWLOC_OBJ_L1CACHE),
                          .l2 = cacheAbove(topology, cpu, HWLOC_OBJ_L2CACHE),
                          .l3 = cacheAbove(topology, cpu, HWLOC_OBJ_L3CACHE)}};
    if (const int kind = hwloc_cpukinds_get_by_cpuset(topology, cpu->cpuset, 0); kind >= 0) {
        unsigned count = 0;
        hwloc_info_s* infos = nullptr;
        hwloc_cpukinds_get_info(topology, unsigned(kind), nullptr, &result.rank, &count, &infos, 0);
        for (const hwloc_info_s& info : std::span(infos, count)) {
            if (std::string_view(info.name) == "FrequencyMaxMHz")
                result.maxMhz = int(std::strtol(info.value, nullptr, 10));
        }
    }
    return result;
}

std::vector<Cpu> allowedCpus(const std::filesystem::path& root) {
    std::vector<Cpu> cpus;
    if (const Hwloc topology = loadHwloc(root)) {
        // The union over the process's threads, so that one pinned caller does not shrink it.
        const CpuSet allowed(hwloc_bitmap_alloc_full(), hwloc_bitmap_free);
        if (root == "/")
            hwloc_get_cpubind(topology.get(), allowed.get(), HWLOC_CPUBIND_PROCESS);
        hwloc_obj_t cpu = nullptr;
        while ((cpu = hwloc_get_next_obj_by_type(topology.get(), HWLOC_OBJ_PU, cpu)) != nullptr) {
            if (hwloc_bitmap_isset(allowed.get(), cpu->os_index) != 0)
                cpus.push_back(describe(topology.get(), cpu));
        }
    }
    if (cpus.empty())
        cpus.push_back({.number = sched_getcpu(), .caches = {}});
    return cpus;
}

} // namespace

Topology Topology::read(const std::filesystem::path& root) {
    std::map<int, Identity> identities = readCpuInfo(root);
    for (auto& [number, identity] : identities) {
        if (identity.midr == 0 && root == "/") // an emulator may show its host's cpuinfo
            identity.midr = currentMidr();
    }
    const auto designOf = [&](const Cpu& cpu) -> auto& {
        return coreDesign(identities[cpu.number].midr);
    };

    std::vector<Cpu> cpus = allowedCpus(root);
    std::ranges::sort(cpus, {}, [&](const Cpu& cpu) {
        return std::tuple(designOf(cpu).inOrder, -cpu.rank, cpu.sibling, cpu.number);
    });

    Topology topology;
    std::vector<std::pair<std::uint32_t, Index>> seen; // on x86, only the caches tell kinds apart
    for (const Cpu& cpu : cpus) {
        const std::pair key(identities[cpu.number].midr, cpu.caches.l1.bytes);
        const auto kind = std::size_t(std::ranges::find(seen, key) - seen.begin());
        if (kind == seen.size()) {
            const CoreDesign& design = designOf(cpu);
            const bool reported = cpu.caches.l1.bytes > 0 && cpu.caches.l2.bytes > 0;
            seen.push_back(key);
            topology.kinds.push_back({.name = design.name.empty() ? identities[cpu.number].modelName
                                                                  : std::string(design.name),
                                      .cpus = {},
                                      .caches = reported ? cpu.caches : design.caches,
                                      .maxMhz = cpu.maxMhz,
                                      .inOrder = design.inOrder});
        }
        topology.kinds[kind].cpus.push_back(cpu.number);
    }
    for (CoreKind& kind : topology.kinds) {
        if (kind.name.empty())
            kind.name = "CPU";
    }
    const double quota = std::ceil(cgroupCpuQuota(root).value_or(double(cpus.size())));
    topology.usableThreads = int(std::clamp(quota, 1.0, double(cpus.size())));
    return topology;
}

const Topology& Topology::host() {
    // Never destroyed, since a program may multiply from its own exit handlers.
    static const auto* const topology = [] {
        const SavedFloatEnvironment callers;
        return new Topology(read("/"));
    }();
    return *topology;
}

std::vector<int> Topology::cpus() const {
    std::vector<int> all;
    for (const CoreKind& kind : kinds)
        all.insert(all.end(), kind.cpus.begin(), kind.cpus.end());
    return all;
}

void pinThread(std::span<const int> cpus) {
    cpu_set_t set;
    CPU_ZERO(&set);
    for (const int cpu : cpus)
        CPU_SET(cpu, &set);
    sched_setaffinity(0, sizeof set, &set);
}

} // namespace gemmscope
