#pragma once

#include "kernels/cpu/features.h"
#include "kernels/cpu/topology.h"

namespace gemmscope {

enum class Backend : std::uint8_t { Native, Model };

// The CPU that a plan is made for: this one, or one that the model stands in for.
struct Target {
    Features features;
    VectorLengths lengths;
    Backend backend = Backend::Native;
    const CoreKind* knownCore = nullptr; // null: the fastest that the caller may run on

    static Target host() { return {hostFeatures(), threadVectorLengths()}; }

    const CoreKind& core() const;
};

} // namespace gemmscope
