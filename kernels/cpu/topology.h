#pragma once

#include "kernels/cpu/cores.h"

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace gemmscope {

// Cores of one design, such as the big or the little ones.
struct CoreKind {
    std::string name;
    std::vector<int> cpus; // that this process may use; one for each core before any second thread
    Caches caches;
    int maxMhz = 0; // 0: unknown
    bool inOrder = false;
};

struct Topology {
    std::vector<CoreKind> kinds; // the fastest first; never empty
    int usableThreads = 1;       // allowed CPUs, or fewer under a cgroup's quota

    // Every allowed CPU, the fastest first.
    std::vector<int> cpus() const;

    // Reads a copy of /sys and /proc under `root`, in which every CPU counts as allowed.
    static Topology read(const std::filesystem::path& root);

    // This machine's. Reading it takes a millisecond or two, so small problems never ask.
    static const Topology& host();
};

// Keeps the calling thread on these CPUs.
void pinThread(std::span<const int> cpus);

} // namespace gemmscope
