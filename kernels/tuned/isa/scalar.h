#pragma once

#include "kernels/tuned/isa/chunks.h"
#include "kernels/tuned/isa/element.h"

namespace gemmscope {
namespace {

// Plain C++, under the names that the vector instruction sets use.
template <class Of> struct Scalar : IsaFacts<Of, 1, 1> {
    using Sum = SumOf<Of>;
    using Vector = Sum;
    using Chunks = ByteChunks<16>;
    using WideChunks = Chunks;

    INLINE static Sum load(const Sum* at) { return *at; }
    INLINE static void store(Sum* at, Sum value) { *at = value; }
    INLINE static void scale(Sum& sum, float alpha) { sum *= alpha; }
    INLINE static void addScaled(Sum& sum, Sum c, float beta) { sum += c * beta; }
    INLINE static void add(Sum& sum, Sum c) { sum = Sum(std::uint32_t(sum) + std::uint32_t(c)); }
};

} // namespace
} // namespace gemmscope
