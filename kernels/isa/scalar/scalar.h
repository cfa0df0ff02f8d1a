#pragma once

#include "kernels/bodies/unroll.h"
#include "kernels/isa/chunks.h"
#include "kernels/isa/element.h"

#ifdef GEMMSCOPE_MODEL
#include "kernels/model/simd.h"
#else

namespace gemmscope::native {
namespace {

// Plain C++, under the names that the vector instruction sets use.
template <class Of> struct Scalar {
    using Element = Of;
    using Sum = SumOf<Of>;
    using Chunks = ByteChunks<16>;
    using WideChunks = Chunks;

    INLINE static Sum zero() { return 0; }
    template <class Stored> INLINE static Sum load(const Stored* at) { return *at; }
    INLINE static void store(Sum* at, Sum value) { *at = value; }
    INLINE static void multiplyAdd(Sum& sum, Sum b, Sum a) { sum += b * a; }
    INLINE static void scale(Sum& sum, float alpha) { sum *= Sum(alpha); }

    INLINE static void addScaled(Sum& sum, Sum c, float beta) {
        if constexpr (std::is_floating_point_v<Sum>)
            sum += c * beta;
        else // wraps around, as the vector kernels do
            sum = Sum(std::uint32_t(sum) + std::uint32_t(c));
    }
};

} // namespace
} // namespace gemmscope::native

#endif
