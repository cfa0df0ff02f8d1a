#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

// The limits of this process's cgroup and of those above it, under version 1 or 2. `root` is "/",
// or a copy of /proc and /sys.
namespace gemmscope {

// In CPUs: 1.5 allows one and a half CPUs' worth of time.
std::optional<double> cgroupCpuQuota(const std::filesystem::path& root);

// How many more bytes may be taken. Cached files count as free, since they give way.
std::optional<double> cgroupFreeMemory(const std::filesystem::path& root);

} // namespace gemmscope
