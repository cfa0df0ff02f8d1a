#include "kernels/cpu/features.h"
#include "kernels/cpu/topology.h"
#include "kernels/os/cgroup.h"
#include "kernels/os/system_file.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace gemmscope {
namespace {

struct Identity {
    std::uint32_t midr = 0;
    std::string modelName;
};

std::map<int, Identity> readCpuInfo(const std::string& root) {
    std::map<int, Identity> identities;
    const std::string text = textOfFile(root + "/proc/cpuinfo");
    int cpu = 0;
    for (const std::string_view line : split(text, '\n')) {
        const std::size_t colon = line.find(": ");
        const std::string_view value =
            colon == std::string::npos ? std::string_view() : line.substr(colon + 2);
        const auto number = std::uint32_t(leadingNumber(value).value_or(0));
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

// One CPU's folder, as Linux's Documentation/ABI/testing/sysfs-devices-system-cpu describes it.
class CpuFolder {
public:
    CpuFolder(const std::string& root, int cpu)
        : m_path(root + "/sys/devices/system/cpu/cpu" + std::to_string(cpu) + '/') {}

    std::int64_t number(const std::string& file) const {
        return numberInFile(m_path + file).value_or(0);
    }
    CpuSet cpus(const std::string& file) const { return CpuSet::parse(textOfFile(m_path + file)); }
    std::vector<int> threadsOfCore() const { return cpus("topology/thread_siblings_list").list(); }

    Cache dataCache(int level) const {
        constexpr int mostCaches = 6;
        for (int index = 0; index < mostCaches; ++index) {
            const std::string cache = "cache/index" + std::to_string(index) + '/';
            if (number(cache + "level") != level ||
                textOfFile(m_path + cache + "type").starts_with("Instruction"))
                continue;
            const int threadsEach = std::max(int(threadsOfCore().size()), 1);
            return {.bytes = number(cache + "size") * 1024, // written as 32K
                    .ways = int(number(cache + "ways_of_associativity")),
                    .sharedBy = std::max(cpus(cache + "shared_cpu_list").count() / threadsEach, 1)};
        }
        return {};
    }

private:
    std::string m_path;
};

struct Cpu {
    int number = 0;
    Identity identity;
    Index l1Bytes = 0;
    std::int64_t capacity = 0; // higher is faster
    int maxMhz = 0;
    bool isSecondThread = false;

    // On x86, only the caches tell kinds apart.
    bool isOfOneKindWith(const Cpu& other) const {
        return identity.midr == other.identity.midr && l1Bytes == other.l1Bytes;
    }
};

// The fastest first.
std::vector<Cpu> onlineCpus(const std::string& root) {
    std::vector<int> numbers =
        CpuSet::parse(textOfFile(root + "/sys/devices/system/cpu/online")).list();
    if (numbers.empty()) // as in a chroot without /sys
        numbers = CpuSet::ofThread().list();
    if (numbers.empty())
        numbers = {0};

    std::map<int, Identity> identities = readCpuInfo(root);
    std::vector<Cpu> cpus;
    for (const int number : numbers) {
        const CpuFolder folder(root, number);
        const std::vector<int> threads = folder.threadsOfCore();
        cpus.push_back({.number = number,
                        .identity = identities[number],
                        .l1Bytes = folder.dataCache(1).bytes,
                        .capacity = folder.number("cpu_capacity"),
                        .maxMhz = int(folder.number("cpufreq/cpuinfo_max_freq") / 1000),
                        .isSecondThread = !threads.empty() && threads.front() != number});
        if (cpus.back().identity.midr == 0 && root == "/") // an emulator shows its host's cpuinfo
            cpus.back().identity.midr = currentMidr();
    }
    std::ranges::sort(cpus, {}, [](const Cpu& cpu) {
        return std::tuple(coreDesign(cpu.identity.midr).inOrder, cpu.isSecondThread, -cpu.capacity,
                          -cpu.maxMhz, cpu.number);
    });
    return cpus;
}

CoreKind kindOf(const Cpu& cpu, const std::string& root) {
    const CpuFolder folder(root, cpu.number);
    const CoreDesign& design = coreDesign(cpu.identity.midr);
    const Caches reported{folder.dataCache(1), folder.dataCache(2), folder.dataCache(3)};
    const std::string name =
        cpu.identity.midr != 0 ? coreName(cpu.identity.midr) : cpu.identity.modelName;
    return {.name = name.empty() ? "CPU" : name,
            .cpus = {},
            .caches = reported.l1.bytes > 0 && reported.l2.bytes > 0 ? reported : design.caches,
            .maxMhz = cpu.maxMhz,
            .inOrder = design.inOrder};
}

} // namespace

Topology Topology::read(const std::string& root) {
    const std::vector<Cpu> cpus = onlineCpus(root);
    Topology topology;
    std::vector<const Cpu*> firstOfKind;
    for (const Cpu& cpu : cpus) {
        const auto isAlike = [&](const Cpu* first) { return first->isOfOneKindWith(cpu); };
        const auto kind =
            std::size_t(std::ranges::find_if(firstOfKind, isAlike) - firstOfKind.begin());
        if (kind == firstOfKind.size()) {
            CoreKind added = kindOf(cpu, root);
            if (std::ranges::count(topology.kinds, added.name, &CoreKind::name) > 0)
                added.name += " #" + std::to_string(kind + 1);
            topology.kinds.push_back(std::move(added));
            firstOfKind.push_back(&cpu);
        }
        topology.kinds[kind].cpus.push_back(cpu.number);
    }
    const std::int64_t count = std::ssize(cpus);
    topology.usableThreads =
        int(std::clamp<std::int64_t>(cgroupCpuQuota(root).value_or(count), 1, count));
    return topology;
}

} // namespace gemmscope
