#pragma once

#include "kernels/cpu/features.h"

// Unlike x86, an Arm core tells a program nothing of itself: the system must. For arm64 only.
namespace gemmscope {

// Those that the CPU has and the system enables.
Features armFeatures();

// Whether the system answers a read of the register that identifies the core.
bool mayReadMidr();

} // namespace gemmscope
