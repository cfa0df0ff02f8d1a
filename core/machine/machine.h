#pragma once

#include "kernels/cpu/topology.h"

#include <QList>
#include <QString>

namespace gemmscope {

struct Bandwidth {
    QString level; // L1, L2, L3 or memory
    double gigabytesPerSecond = 0;

    bool operator==(const Bandwidth&) const = default;
};

// What a result file says of the computer. Nothing here identifies it or its owner.
struct Machine {
    QString board; // empty unless the device tree names it
    QString architecture;
    QString compiler;
    QString governor;
    QStringList features;
    std::vector<CoreKind> kinds; // the fastest first; never empty
    bool emulated = false;
    QList<Bandwidth> bandwidths; // of one core; empty until measured

    QString cpu() const { return QString::fromStdString(kinds.front().name); }
    QString name() const { return board.isEmpty() ? cpu() : board; }

    static Machine read(const QString& root, const Topology& topology);
    static Machine host() { return read("/", Topology::host()); }
};

// The bytes that one problem may take now: the least of free memory, the cgroup's limit and ulimit.
double availableMemory(const QString& root = "/");

// Qt's libraries load GCC's OpenMP runtime, which under OMP_PROC_BIND pins the first thread before
// main(). This frees it again, and comes before any other thread starts.
void takeOverFromOpenMp();

// glibc keeps tens of megabytes of freed matrices in each thread's heap. With one heap, set before
// any thread starts, they can be given back after every job.
void useOneHeap();
void returnFreedMemory();

} // namespace gemmscope
