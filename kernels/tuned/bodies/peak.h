#pragma once

#include "kernels/tuned/contracts.h"

namespace gemmscope {

// The fastest that an instruction set can multiply: no loads, and enough independent sums that
// no instruction waits for another.
template <VectorIsa Isa, int Chains> double peakLoop(Index rounds) {
    typename Isa::Vector sums[Chains];
    auto factor = Isa::zero();
    Isa::hide(factor);
    UNROLL
    for (auto& sum : sums)
        sum = Isa::zero();
    for (Index round = 0; round < rounds; ++round) {
        UNROLL
        for (auto& sum : sums) {
            Isa::multiplyAdd(sum, factor, factor);
            Isa::hide(sum);
        }
    }
    return 2.0 * double(rounds) * Chains * Isa::multipliesPerInstruction;
}

// The fastest that it can read: loads, and nothing done with them.
template <VectorIsa Isa> void readLoop(const float* data, Index count) {
    constexpr int atOnce = 8;
    for (Index at = 0; at < count; at += atOnce * Isa::lanes) {
        UNROLL
        for (int v = 0; v < atOnce; ++v) {
            auto loaded = Isa::load(data + at + v * Isa::lanes);
            Isa::hide(loaded);
        }
    }
}

} // namespace gemmscope
