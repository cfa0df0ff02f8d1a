#pragma once

#include "kernels/tuned/isa/chunks.h"
#include "kernels/tuned/isa/element.h"

#include <arm_sve.h>

namespace gemmscope {
namespace {

template <class Of> struct Sve : IsaFacts<Of, 4> {
    using Vector = svfloat32_t; // the register's bits, whatever they hold
    using Predicate = svbool_t;
    using Chunks = ByteChunks<16>;
    using WideChunks = Chunks;

    INLINE static Index vectorLanes() { return Index(svcntw()); }
    INLINE static Predicate whileLess(Index first, Index end) {
        return svwhilelt_b32_s64(first, end);
    }
    INLINE static Vector zero() { return svdup_n_f32(0); }
    INLINE static void prefetch(const void* at) { __builtin_prefetch(at); }
    INLINE static void hide(Vector& v) { HIDE_IN("+w", v); }

    INLINE static Vector load(const void* at) {
        return svld1_f32(svptrue_b32(), static_cast<const float*>(at));
    }
    // The lanes of the predicate. The others are idle.
    INLINE static Vector load(const void* at, Predicate lanes) {
        return svsel_f32(lanes, svld1_f32(lanes, static_cast<const float*>(at)),
                         svreinterpret_f32_u8(svdup_n_u8(idleByte<Of>)));
    }
    INLINE static void store(void* at, Vector v, Predicate lanes) {
        svst1_f32(lanes, static_cast<float*>(at), v);
    }

    // The same 128 bits in every 128-bit segment, since a lane number counts within a segment.
    INLINE static Vector loadSegment(const void* at) {
        return svld1rq_f32(svptrue_b32(), static_cast<const float*>(at));
    }

    template <int Lane> INLINE static void multiplyAddLane(Vector& sum, Vector b, Vector a) {
        if constexpr (Sve::isFloat)
            sum = svmla_lane_f32(sum, b, a, Lane);
        else if constexpr (Sve::isSigned)
            sum = svreinterpret_f32_s32(svdot_lane_s32(svreinterpret_s32_f32(sum),
                                                       svreinterpret_s8_f32(b),
                                                       svreinterpret_s8_f32(a), Lane));
        else
            sum = svreinterpret_f32_u32(svdot_lane_u32(svreinterpret_u32_f32(sum),
                                                       svreinterpret_u8_f32(b),
                                                       svreinterpret_u8_f32(a), Lane));
    }

    INLINE static void scale(Vector& sum, float alpha) {
        sum = svmul_n_f32_x(svptrue_b32(), sum, alpha);
    }
    INLINE static void addScaled(Vector& sum, Vector c, float beta) {
        sum = svmla_n_f32_x(svptrue_b32(), sum, c, beta);
    }
    INLINE static void add(Vector& sum, Vector c) {
        sum = svreinterpret_f32_u32(
            svadd_u32_x(svptrue_b32(), svreinterpret_u32_f32(sum), svreinterpret_u32_f32(c)));
    }
};

} // namespace
} // namespace gemmscope
