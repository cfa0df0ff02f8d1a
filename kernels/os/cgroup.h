#pragma once

#include <cstdint>
#include <optional>
#include <string>

// The limits of this process's cgroup and of those above it, under version 1 or 2. `root` is "/",
// or a copy of /proc and /sys.
namespace gemmscope {

// In CPUs, rounded up.
std::optional<std::int64_t> cgroupCpuQuota(const std::string& root);

// How many more bytes may be taken. Cached files count as free, since they give way.
std::optional<std::int64_t> cgroupFreeMemory(const std::string& root);

} // namespace gemmscope
