#pragma once

#include "core/machine/machine.h"
#include "kernels/plan/format.h"

#include <optional>
#include <span>

// What the hardware can do at most, measured.
namespace gemmscope {

// In GFLOPS or GOPS, with one thread on each of these CPUs, the caller on the first.
// Absent if no vector kernel runs here.
std::optional<double> measurePeak(ElementType type, std::span<const int> cpus);

// How fast the calling thread reads from each level of cache, and from memory.
QList<Bandwidth> measureBandwidths(const Caches& caches, const std::function<bool()>& stopped);

} // namespace gemmscope
