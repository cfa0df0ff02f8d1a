#pragma once

#include "kernels/cpu/cores.h"
#include "kernels/cpu/features.h"

namespace gemmscope {

enum class Backend : std::uint8_t { Native, Model };

// The CPU that a plan is made for: this one, or one that the model stands in for.
struct Target {
    Features features;
    VectorLengths lengths;
    Backend backend = Backend::Native;
    const Caches* knownCaches = nullptr; // null: this machine's, read when they are first needed

    static Target host() { return {hostFeatures(), threadVectorLengths()}; }

    const Caches& caches() const;
};

} // namespace gemmscope
