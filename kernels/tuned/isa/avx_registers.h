#pragma once

#include "kernels/plan/shape.h"
#include "kernels/tuned/unroll.h"

#include <immintrin.h>

namespace gemmscope {
namespace {

// The intrinsics whose names differ between xmm, ymm and zmm registers. A file compiled for
// AVX-512 masks edges with a mask register, and one compiled for AVX2 with a vector.
template <int Lanes> struct AvxRegisters;

#ifdef __AVX512F__
using LaneMask = __mmask16;
INLINE LaneMask laneMask(Index count) {
    return LaneMask(_bzhi_u32(~0U, unsigned(count)));
}
#else
using LaneMask = __m256i;
INLINE LaneMask laneMask(Index count) {
    using Numbers [[gnu::vector_size(32)]] = int;
    return LaneMask(Numbers{0, 1, 2, 3, 4, 5, 6, 7} < int(count));
}
#endif

template <> struct AvxRegisters<4> {
    using Vector = __m128;
    INLINE static Vector zero() { return _mm_setzero_ps(); }
    INLINE static Vector load(const float* at) { return _mm_loadu_ps(at); }
    INLINE static void store(float* at, Vector v) { _mm_storeu_ps(at, v); }
    INLINE static Vector splat(const auto& value) { return _mm_set1_ps(value); }
    INLINE static Vector multiply(Vector a, Vector b) { return _mm_mul_ps(a, b); }
    INLINE static Vector fma(Vector a, Vector b, Vector c) { return _mm_fmadd_ps(a, b, c); }
    INLINE static Vector addWords(Vector a, Vector b) {
        return Vector(_mm_add_epi32(__m128i(a), __m128i(b)));
    }
#ifdef __AVX512F__
    INLINE static Vector load(const float* at, LaneMask mask, Vector fill) {
        return _mm_mask_loadu_ps(fill, __mmask8(mask), at);
    }
    INLINE static void store(float* at, Vector v, LaneMask mask) {
        _mm_mask_storeu_ps(at, __mmask8(mask), v);
    }
#else
    INLINE static Vector load(const float* at, LaneMask mask, Vector fill) {
        const __m128i low = _mm256_castsi256_si128(mask);
        return _mm_or_ps(_mm_maskload_ps(at, low), Vector(~low & __m128i(fill)));
    }
    INLINE static void store(float* at, Vector v, LaneMask mask) {
        _mm_maskstore_ps(at, _mm256_castsi256_si128(mask), v);
    }
#endif
};

template <> struct AvxRegisters<8> {
    using Vector = __m256;
    INLINE static Vector zero() { return _mm256_setzero_ps(); }
    INLINE static Vector load(const float* at) { return _mm256_loadu_ps(at); }
    INLINE static void store(float* at, Vector v) { _mm256_storeu_ps(at, v); }
    INLINE static Vector splat(const auto& value) { return _mm256_set1_ps(value); }
    INLINE static Vector multiply(Vector a, Vector b) { return _mm256_mul_ps(a, b); }
    INLINE static Vector fma(Vector a, Vector b, Vector c) { return _mm256_fmadd_ps(a, b, c); }
    INLINE static Vector addWords(Vector a, Vector b) {
        return Vector(_mm256_add_epi32(__m256i(a), __m256i(b)));
    }
#ifdef __AVX512F__
    INLINE static Vector load(const float* at, LaneMask mask, Vector fill) {
        return _mm256_mask_loadu_ps(fill, __mmask8(mask), at);
    }
    INLINE static void store(float* at, Vector v, LaneMask mask) {
        _mm256_mask_storeu_ps(at, __mmask8(mask), v);
    }
#else
    INLINE static Vector load(const float* at, LaneMask mask, Vector fill) {
        return _mm256_or_ps(_mm256_maskload_ps(at, mask), Vector(~mask & __m256i(fill)));
    }
    INLINE static void store(float* at, Vector v, LaneMask mask) {
        _mm256_maskstore_ps(at, mask, v);
    }
#endif

    template <int Group> INLINE static Vector repeat(const auto& four) {
        return _mm256_set_m128(four, four);
    }
    template <int Group> INLINE static Vector loadRepeated(const float* at) {
        return _mm256_broadcast_ps(reinterpret_cast<const __m128*>(at));
    }

    // VHADDPS works within each half, so its quarters come out as a, b, a, b.
    INLINE static Vector addPairs(Vector a, Vector b) {
        return _mm256_castpd_ps(
            _mm256_permute4x64_pd(_mm256_castps_pd(_mm256_hadd_ps(a, b)), 0b11'01'10'00));
    }
    INLINE static Vector rotate(Vector v, int n) {
        return _mm256_permutevar8x32_ps(
            v, _mm256_setr_epi32(n, n + 1, n + 2, n + 3, n + 4, n + 5, n + 6, n + 7));
    }
    template <int> INLINE static __m128 first(Vector v) { return _mm256_castps256_ps128(v); }
};

#ifdef __AVX512F__
template <> struct AvxRegisters<16> {
    using Vector = __m512;
    INLINE static Vector zero() { return _mm512_setzero_ps(); }
    INLINE static Vector load(const float* at) { return _mm512_loadu_ps(at); }
    INLINE static void store(float* at, Vector v) { _mm512_storeu_ps(at, v); }
    INLINE static Vector splat(const auto& value) { return _mm512_set1_ps(value); }
    INLINE static Vector multiply(Vector a, Vector b) { return _mm512_mul_ps(a, b); }
    INLINE static Vector fma(Vector a, Vector b, Vector c) { return _mm512_fmadd_ps(a, b, c); }
    INLINE static Vector addWords(Vector a, Vector b) {
        return Vector(_mm512_add_epi32(__m512i(a), __m512i(b)));
    }
    INLINE static Vector load(const float* at, LaneMask mask, Vector fill) {
        return _mm512_mask_loadu_ps(fill, mask, at);
    }
    INLINE static void store(float* at, Vector v, LaneMask mask) {
        _mm512_mask_storeu_ps(at, mask, v);
    }

    template <int Group> INLINE static Vector repeat(const auto& values) {
        if constexpr (Group == 2)
            return _mm512_broadcast_f32x2(values);
        else if constexpr (Group == 4)
            return _mm512_broadcast_f32x4(values);
        else
            return _mm512_broadcast_f32x8(values);
    }
    template <int Group> INLINE static Vector loadRepeated(const float* at) {
        using Pair [[gnu::may_alias, gnu::aligned(4)]] = double;
        if constexpr (Group == 2)
            return _mm512_castpd_ps(_mm512_set1_pd(*reinterpret_cast<const Pair*>(at)));
        else if constexpr (Group == 4)
            return _mm512_broadcast_f32x4(*reinterpret_cast<const __m128_u*>(at));
        else
            return _mm512_broadcast_f32x8(*reinterpret_cast<const __m256_u*>(at));
    }

    INLINE static Vector addPairs(Vector a, Vector b) {
        const Vector even = _mm512_permutex2var_ps(a, counting(0, 2), b);
        return _mm512_add_ps(even, _mm512_permutex2var_ps(a, counting(1, 2), b));
    }
    INLINE static Vector rotate(Vector v, int n) {
        return _mm512_permutexvar_ps(counting(n, 1), v);
    }
    template <int Lanes> INLINE static auto first(Vector v) {
        if constexpr (Lanes == 4)
            return _mm512_castps512_ps128(v);
        else
            return _mm512_castps512_ps256(v);
    }

    // a0 b0 c0 d0 a1 b1 c1 d1 ...
    INLINE static Vector zip(__m128 a, __m128 b, __m128 c, __m128 d) {
        const Vector top = _mm512_castps256_ps512(_mm256_set_m128(b, a));
        const Vector bottom = _mm512_castps256_ps512(_mm256_set_m128(d, c));
        return _mm512_permutex2var_ps(
            top, _mm512_setr_epi32(0, 4, 16, 20, 1, 5, 17, 21, 2, 6, 18, 22, 3, 7, 19, 23), bottom);
    }

private:
    INLINE static __m512i counting(int first, int step) {
        using Numbers [[gnu::vector_size(64)]] = int;
        return __m512i(first +
                       step * Numbers{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15});
    }
};
#endif

} // namespace
} // namespace gemmscope
