#pragma once

#include "kernels/cpu/cores.h"
#include "kernels/os/cpu_set.h"

#include <string>
#include <vector>

namespace gemmscope {

// Cores of one design, such as the big or the little ones.
struct CoreKind {
    std::string name;      // no two kinds of a machine share one
    std::vector<int> cpus; // one for each core before any second thread
    Caches caches;
    int maxMhz = 0; // 0: unknown
    bool inOrder = false;
};

struct Topology {
    std::vector<CoreKind> kinds; // the fastest first; never empty
    int usableThreads = 1;       // the CPUs, or fewer under a cgroup's quota

    // Every CPU, the fastest first.
    std::vector<int> cpus() const;

    // A CPU for each of so many threads, starting at this kind and going round as often as needed.
    std::vector<int> seats(int threads, int firstKind = 0) const;

    // Without the other CPUs, unless that would leave none.
    Topology within(const CpuSet& allowed) const;

    // Reads /sys and /proc under `root`. It is in os/read_topology.cpp.
    static Topology read(const std::string& root);

    // This machine's, whatever the affinity. Reading it is slow, so small problems never ask.
    static const Topology& machine();

    // The part of it that the first thread to ask may use. For the app, which pins its threads.
    static const Topology& host();

    // The fastest of the machine's kinds that the calling thread may run on now.
    static const CoreKind& fastestForCaller();
};

} // namespace gemmscope
