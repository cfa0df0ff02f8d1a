#pragma once

#include "kernels/tuned/isa/chunks.h"
#include "kernels/tuned/isa/element.h"

#include <arm_neon.h>

// A lane number is part of an instruction, so its intrinsic takes a constant. Once the caller's
// loop is unrolled, this choice disappears.
#define WITH_LANE(intrinsic, lane, ...)                                                            \
    ((lane) == 0   ? intrinsic(__VA_ARGS__, 0)                                                     \
     : (lane) == 1 ? intrinsic(__VA_ARGS__, 1)                                                     \
     : (lane) == 2 ? intrinsic(__VA_ARGS__, 2)                                                     \
                   : intrinsic(__VA_ARGS__, 3))
#define WITH_LANE_OF_8(intrinsic, lane, ...)                                                       \
    ((lane) < 4    ? WITH_LANE(intrinsic, lane, __VA_ARGS__)                                       \
     : (lane) == 4 ? intrinsic(__VA_ARGS__, 4)                                                     \
     : (lane) == 5 ? intrinsic(__VA_ARGS__, 5)                                                     \
     : (lane) == 6 ? intrinsic(__VA_ARGS__, 6)                                                     \
                   : intrinsic(__VA_ARGS__, 7))

namespace gemmscope {
namespace {

// Group says how 8-bit values are multiplied: 1 by widening, 4 by dot products, 8 by 2×8 matrices.
template <class Of, int Group = formatOf(typeOf<Of>).group> struct Neon : IsaFacts<Of, 4, Group> {
    using Vector = float32x4_t; // 128 bits, whatever they hold
    using Mask = Index;         // NEON has no masks, so edges move lane by lane
    using Chunks = ByteChunks<16>;
    using WideChunks = Chunks;

    INLINE static Mask firstLanes(Index count) { return count; }
    INLINE static Vector zero() { return vdupq_n_f32(0); }
    INLINE static void prefetch(const void* at) { __builtin_prefetch(at); }
    INLINE static void hide(Vector& v) { HIDE_IN("+w", v); }

    INLINE static Vector load(const void* at) {
        return Vector(vld1q_u8(static_cast<const std::uint8_t*>(at)));
    }
    INLINE static Vector broadcast(const float* at) { return vld1q_dup_f32(at); }
    INLINE static void store(void* at, Vector v) {
        vst1q_u8(static_cast<std::uint8_t*>(at), uint8x16_t(v));
    }

    // The first lanes. The others are idle, unless `fill` says otherwise.
    INLINE static Vector load(const void* at, Mask count, std::uint8_t fill = idleByte<Of>) {
        const auto* lanes = static_cast<const float*>(at);
        if (count >= 4)
            return load(at);
        Vector v = vld1q_lane_f32(lanes, Vector(Chunks::filled(fill)), 0);
        if (count > 1)
            v = vld1q_lane_f32(lanes + 1, v, 1);
        if (count > 2)
            v = vld1q_lane_f32(lanes + 2, v, 2);
        return v;
    }

    INLINE static void store(void* at, Vector v, Mask count) {
        auto* lanes = static_cast<float*>(at);
        if (count >= 4)
            return store(at, v);
        vst1q_lane_f32(lanes, v, 0);
        if (count > 1)
            vst1q_lane_f32(lanes + 1, v, 1);
        if (count > 2)
            vst1q_lane_f32(lanes + 2, v, 2);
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
            sum = WITH_LANE(vfmaq_laneq_f32, lane, sum, b, a);
        } else if constexpr (Group == 1) {
            // Widened bytes are small enough to count as signed, whichever they were.
            const auto sums = int32x4_t(sum);
            const auto columns = int16x8_t(b);
            const auto rows = int16x8_t(a);
            if (half == 0)
                sum = Vector(
                    WITH_LANE_OF_8(vmlal_laneq_s16, lane, sums, vget_low_s16(columns), rows));
            else
                sum = Vector(WITH_LANE_OF_8(vmlal_high_laneq_s16, lane, sums, columns, rows));
        }
#ifdef __ARM_FEATURE_DOTPROD
        else if constexpr (Neon::isSigned) {
            sum = Vector(
                WITH_LANE(vdotq_laneq_s32, lane, int32x4_t(sum), int8x16_t(b), int8x16_t(a)));
        } else {
            sum = Vector(
                WITH_LANE(vdotq_laneq_u32, lane, uint32x4_t(sum), uint8x16_t(b), uint8x16_t(a)));
        }
#endif
    }

    INLINE static void scale(Vector& sum, float alpha) { sum = vmulq_n_f32(sum, alpha); }
    INLINE static void addScaled(Vector& sum, Vector c, float beta) {
        sum = vfmaq_n_f32(sum, c, beta);
    }
    INLINE static void add(Vector& sum, Vector c) {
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
        return first == 0 ? v : WITH_LANE(vextq_f32, first, v, v);
    }

    // The low (0) or high (1) 64 bits of a, then the same of b.
    template <int Half> INLINE static Vector joinHalves(Vector a, Vector b) {
        return Vector(Half == 0 ? vzip1q_u64(uint64x2_t(a), uint64x2_t(b))
                                : vzip2q_u64(uint64x2_t(a), uint64x2_t(b)));
    }

private:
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

} // namespace
} // namespace gemmscope
