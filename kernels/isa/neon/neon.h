#pragma once

#include "kernels/isa/chunks.h"
#include "kernels/isa/element.h"

#ifdef GEMMSCOPE_MODEL
#include "kernels/model/simd.h"

namespace gemmscope::model {
template <class Element, int Group = int(4 / sizeof(Element))>
using Neon = Simd<Dialect::Neon, Element, 4, Group>;
}
#else

#include <arm_neon.h>

// A lane number is part of an instruction, so its intrinsic takes a constant. Once the caller's
// loop is unrolled, this choice disappears.
#define WITH_LANE(intrinsic, sum, b, a, lane)                                                      \
    ((lane) == 0   ? intrinsic(sum, b, a, 0)                                                       \
     : (lane) == 1 ? intrinsic(sum, b, a, 1)                                                       \
     : (lane) == 2 ? intrinsic(sum, b, a, 2)                                                       \
                   : intrinsic(sum, b, a, 3))

namespace gemmscope::native {
namespace {

// Group says how 8-bit values are multiplied: 1 by widening, 4 by dot products, 8 by 2×8 matrices.
template <class Of, int Group = int(4 / sizeof(Of))> struct Neon : IsaFacts<Of, 4, Group> {
    using Vector = float32x4_t; // 128 bits, whatever they hold
    using Mask = Index;         // NEON has no masks, so edges move lane by lane
    using Chunks = ByteChunks<16>;
    using WideChunks = Chunks;
    static constexpr bool multipliesByElement = true;

    INLINE static Mask firstLanes(Index count) { return count; }
    INLINE static Vector zero() { return vdupq_n_f32(0); }
    INLINE static void prefetch(const void* at) { __builtin_prefetch(at); }
    INLINE static void hide(Vector& v) { asm volatile("" : "+w"(v)); }

    INLINE static Vector load(const void* at) { return Vector(Chunks::load(at)); }
    INLINE static Vector broadcast(const float* at) { return vld1q_dup_f32(at); }
    INLINE static void store(void* at, Vector v) { std::memcpy(at, &v, sizeof v); }

    // The first lanes. The others are idle, unless `fill` says otherwise.
    INLINE static Vector load(const void* at, Mask count, std::uint8_t fill = idleByte<Of>) {
        const auto* lanes = static_cast<const Lane*>(at);
        if (count >= 4)
            return load(at);
        auto v = Vector(Chunks::filled(fill));
        v[0] = lanes[0];
        if (count > 1)
            v[1] = lanes[1];
        if (count > 2)
            v[2] = lanes[2];
        return v;
    }

    INLINE static void store(void* at, Vector v, Mask count) {
        auto* lanes = static_cast<Lane*>(at);
        if (count >= 4)
            return store(at, v);
        lanes[0] = v[0];
        if (count > 1)
            lanes[1] = v[1];
        if (count > 2)
            lanes[2] = v[2];
    }

    INLINE static void multiplyAdd(Vector& sum, Vector b, Vector a) {
        if constexpr (Neon::isFloat)
            sum = vfmaq_f32(sum, b, a);
        else if constexpr (Group == 8)
            addMatrixProduct(sum, b, a);
        else
            multiplyAddLane(sum, b, a, 0);
    }

    // sum += b × one lane of a. For Group 1 the operands are 16 bits wide, and `half` picks four of
    // b's eight.
    INLINE static void multiplyAddLane(Vector& sum, Vector b, Vector a, int lane, int half = 0) {
        if constexpr (Neon::isFloat) {
            sum = WITH_LANE(vfmaq_laneq_f32, sum, b, a, lane);
        } else if constexpr (Group == 1) {
            // Widened bytes are small enough to count as signed, whichever they were.
            const int16x4_t columns =
                half == 0 ? vget_low_s16(int16x8_t(b)) : vget_high_s16(int16x8_t(b));
            sum = Vector(vmlal_n_s16(int32x4_t(sum), columns, int16x8_t(a)[lane]));
        }
#ifdef __ARM_FEATURE_DOTPROD
        else if constexpr (Neon::isSigned) {
            sum = Vector(
                WITH_LANE(vdotq_laneq_s32, int32x4_t(sum), int8x16_t(b), int8x16_t(a), lane));
        } else {
            sum = Vector(
                WITH_LANE(vdotq_laneq_u32, uint32x4_t(sum), uint8x16_t(b), uint8x16_t(a), lane));
        }
#endif
    }

    INLINE static void scale(Vector& sum, float alpha) {
        if constexpr (Neon::isFloat)
            sum = vmulq_n_f32(sum, alpha);
    }

    INLINE static void addScaled(Vector& sum, Vector c, float beta) {
        if constexpr (Neon::isFloat)
            sum = vfmaq_n_f32(sum, c, beta);
        else
            sum = Vector(vaddq_u32(uint32x4_t(sum), uint32x4_t(c)));
    }

    // Eight bytes, as eight 16-bit lanes.
    INLINE static Vector loadWidened(const Of* at) {
        if constexpr (Neon::isSigned)
            return Vector(vmovl_s8(vld1_s8(at)));
        else
            return Vector(vmovl_u8(vld1_u8(at)));
    }

    template <int> INLINE static Vector loadRepeated(const float* at, Mask count = 4) {
        return load(at, count, 0);
    }
    INLINE static Vector addPairs(Vector a, Vector b) { return vpaddq_f32(a, b); }

    template <class> INLINE static Vector fromLane(Vector v, int first) {
        return Vector{v[first], v[(first + 1) % 4], v[(first + 2) % 4], v[(first + 3) % 4]};
    }

    // The low (0) or high (1) 64 bits of a, then the same of b.
    template <int Half> INLINE static Vector joinHalves(Vector a, Vector b) {
        return Vector(Chunks::zip<8, Half>(Chunks::Chunk(a), Chunks::Chunk(b)));
    }

private:
    using Lane [[gnu::may_alias]] = float;

    // The 2×2 sums of two rows of A and two columns of B, eight values of k deep.
    INLINE static void addMatrixProduct([[maybe_unused]] Vector& sum, [[maybe_unused]] Vector b,
                                        [[maybe_unused]] Vector a) {
#ifdef __ARM_FEATURE_MATMUL_INT8
        if constexpr (Neon::isSigned)
            sum = Vector(vmmlaq_s32(int32x4_t(sum), int8x16_t(a), int8x16_t(b)));
        else
            sum = Vector(vmmlaq_u32(uint32x4_t(sum), uint8x16_t(a), uint8x16_t(b)));
#endif
    }
};

// The instructions of the in-order microkernel. As volatile assembly they stay in the order in
// which they are written, while the compiler still chooses the registers.
struct NeonInOrder : Neon<float> {
    using Half = std::uint64_t;

    INLINE static void loadLow(Vector& v, const float* base, int at) {
        asm volatile("ldr %d0, [%1, %2]" : "=w"(v) : "r"(base), "i"(4 * at) : "memory");
    }
    INLINE static void loadHigh(Half& high, const float* base, int at) {
        asm volatile("ldr %0, [%1, %2]" : "=r"(high) : "r"(base), "i"(4 * at + 8) : "memory");
    }
    INLINE static void insertHigh(Vector& v, Half high) {
        asm volatile("ins %0.d[1], %1" : "+w"(v) : "r"(high));
    }
    template <int Lane> INLINE static void multiplyAddInOrder(Vector& sum, Vector b, Vector a) {
        asm volatile("fmla %0.4s, %1.4s, %2.s[%3]" : "+w"(sum) : "w"(b), "w"(a), "i"(Lane));
    }
};

} // namespace
} // namespace gemmscope::native

#endif
