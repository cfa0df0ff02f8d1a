#pragma once

#include "kernels/isa/chunks.h"
#include "kernels/isa/element.h"

#ifdef GEMMSCOPE_MODEL
#include "kernels/model/scalable.h"
#else

#include <arm_sve.h>

namespace gemmscope::native {
namespace {

template <class Of> struct Sve : IsaFacts<Of, 4> {
    using Vector = svfloat32_t; // the register's bits, whatever they hold
    using Predicate = svbool_t;
    using Chunks = ByteChunks<16>;
    using WideChunks = Chunks;

    INLINE static Index vectorLanes() { return Index(svcntw()); }
    INLINE static Predicate whileLess(Index first, Index end) { return svwhilelt_b32(first, end); }
    INLINE static Vector zero() { return svdup_f32(0); }
    INLINE static void prefetch(const void* at) { __builtin_prefetch(at); }
    INLINE static void hide(Vector& v) { asm volatile("" : "+w"(v)); }

    INLINE static Vector load(const void* at) {
        return svld1(svptrue_b32(), static_cast<const float*>(at));
    }
    // The lanes of the predicate. The others are idle.
    INLINE static Vector load(const void* at, Predicate lanes) {
        return svsel(lanes, svld1(lanes, static_cast<const float*>(at)),
                     svreinterpret_f32(svdup_u8(idleByte<Of>)));
    }
    INLINE static void store(void* at, Vector v, Predicate lanes) {
        svst1(lanes, static_cast<float*>(at), v);
    }

    // The same 128 bits in every 128-bit segment, since a lane number counts within a segment.
    INLINE static Vector loadSegment(const void* at) {
        return svld1rq(svptrue_b32(), static_cast<const float*>(at));
    }

    template <int Lane> INLINE static void multiplyAddLane(Vector& sum, Vector b, Vector a) {
        if constexpr (Sve::isFloat)
            sum = svmla_lane(sum, b, a, Lane);
        else if constexpr (Sve::isSigned)
            sum = svreinterpret_f32(
                svdot_lane(svreinterpret_s32(sum), svreinterpret_s8(b), svreinterpret_s8(a), Lane));
        else
            sum = svreinterpret_f32(
                svdot_lane(svreinterpret_u32(sum), svreinterpret_u8(b), svreinterpret_u8(a), Lane));
    }

    INLINE static void scale(Vector& sum, float alpha) {
        if constexpr (Sve::isFloat)
            sum = svmul_x(svptrue_b32(), sum, alpha);
    }

    INLINE static void addScaled(Vector& sum, Vector c, float beta) {
        if constexpr (Sve::isFloat)
            sum = svmla_x(svptrue_b32(), sum, c, beta);
        else
            sum = svreinterpret_f32(
                svadd_x(svptrue_b32(), svreinterpret_u32(sum), svreinterpret_u32(c)));
    }
};

} // namespace
} // namespace gemmscope::native

#endif
