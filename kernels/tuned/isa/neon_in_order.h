#pragma once

#include "kernels/tuned/isa/neon.h"

namespace gemmscope {
namespace {

// The instructions of the in-order microkernel. As volatile assembly they stay in the order in
// which they are written, while the compiler still chooses the registers.
struct NeonInOrder : Neon<float> {
    using Half = std::uint64_t;

#ifndef GEMMSCOPE_MODEL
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
#else // which cannot see into assembly, and so is told what each line does
    // clang-format off
    static void loadLow(Vector& v, const float* base, int at) { v = MODEL(ldr, "", Load, "ldr d$R, $m", f32x4, "m", (from8), base + at); }
    static void loadHigh(Half& high, const float* base, int at) { high = MODEL(ldr, "", Load, "ldr $r, $m", general, "m", (from8), base + at + 2); }
    static void insertHigh(Vector& v, Half high) { v = Vector(MODEL(ins, "", Insert, "ins $r.d[1], $a", u64x2, "sai", (u64x2, general, number), uint64x2_t(v), high, 1)); }
    template <int Lane> static void multiplyAddInOrder(Vector& sum, Vector b, Vector a) { sum = vfmaq_laneq_f32(sum, b, a, Lane); }
    // clang-format on
#endif
};

} // namespace
} // namespace gemmscope
