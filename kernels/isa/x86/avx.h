#pragma once

#include "kernels/isa/chunks.h"
#include "kernels/isa/element.h"

#ifdef GEMMSCOPE_MODEL
#include "kernels/model/simd.h"

namespace gemmscope::model {
template <class Element, int Lanes> using Avx = Simd<Dialect::Avx, Element, Lanes>;
}
#else

#include <immintrin.h>

#include <algorithm>

namespace gemmscope::native {
namespace {

// The instructions whose names differ between xmm, ymm and zmm registers. A file compiled for
// AVX-512 masks edges with a mask register, and one compiled for AVX2 with a vector.
template <int Lanes> struct AvxRegisters;

#ifdef __AVX512F__
INLINE __mmask16 laneMask(Index count) {
    return __mmask16(_bzhi_u32(~0U, unsigned(count)));
}
#else
INLINE __m256i laneMask(Index count) {
    return _mm256_cmpgt_epi32(_mm256_set1_epi32(int(count)),
                              _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
}
#endif
using LaneMask = decltype(laneMask(0));

template <> struct AvxRegisters<4> {
    using Vector = __m128;
    INLINE static Vector splat(float value) { return _mm_set1_ps(value); }
    INLINE static Vector fma(Vector a, Vector b, Vector c) { return _mm_fmadd_ps(a, b, c); }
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
        return _mm_or_ps(_mm_maskload_ps(at, low), _mm_andnot_ps(Vector(low), fill));
    }
    INLINE static void store(float* at, Vector v, LaneMask mask) {
        _mm_maskstore_ps(at, _mm256_castsi256_si128(mask), v);
    }
#endif
};

template <> struct AvxRegisters<8> {
    using Vector = __m256;
    INLINE static Vector splat(float value) { return _mm256_set1_ps(value); }
    INLINE static Vector fma(Vector a, Vector b, Vector c) { return _mm256_fmadd_ps(a, b, c); }
#ifdef __AVX512F__
    INLINE static Vector load(const float* at, LaneMask mask, Vector fill) {
        return _mm256_mask_loadu_ps(fill, __mmask8(mask), at);
    }
    INLINE static void store(float* at, Vector v, LaneMask mask) {
        _mm256_mask_storeu_ps(at, __mmask8(mask), v);
    }
#else
    INLINE static Vector load(const float* at, LaneMask mask, Vector fill) {
        return _mm256_or_ps(_mm256_maskload_ps(at, mask), _mm256_andnot_ps(Vector(mask), fill));
    }
    INLINE static void store(float* at, Vector v, LaneMask mask) {
        _mm256_maskstore_ps(at, mask, v);
    }
#endif
};

#ifdef __AVX512F__
template <> struct AvxRegisters<16> {
    using Vector = __m512;
    INLINE static Vector splat(float value) { return _mm512_set1_ps(value); }
    INLINE static Vector fma(Vector a, Vector b, Vector c) { return _mm512_fmadd_ps(a, b, c); }
    INLINE static Vector load(const float* at, LaneMask mask, Vector fill) {
        return _mm512_mask_loadu_ps(fill, mask, at);
    }
    INLINE static void store(float* at, Vector v, LaneMask mask) {
        _mm512_mask_storeu_ps(at, mask, v);
    }
};
#endif

template <class Of, int Lanes> struct Avx : IsaFacts<Of, Lanes> {
    using Registers = AvxRegisters<Lanes>;
    using Vector = Registers::Vector;
    using Words [[gnu::vector_size(4 * Lanes)]] = std::uint32_t;
    using Mask = LaneMask;
    using Chunks = ByteChunks<16>;
    using WideChunks = ByteChunks<4 * Lanes>;
    static constexpr bool multipliesByElement = false;

    INLINE static Mask firstLanes(Index count) { return laneMask(count); }
    INLINE static Vector zero() { return Vector{}; }
    INLINE static void prefetch(const void* at) { __builtin_prefetch(at); }
    INLINE static void hide(Vector& v) { asm volatile("" : "+v"(v)); }

    INLINE static Vector load(const void* at) { return Vector(WideChunks::load(at)); }
    // The lanes of the mask. The others are idle, unless `fill` says otherwise.
    INLINE static Vector load(const void* at, Mask mask, std::uint8_t fill = idleByte<Of>) {
        return Registers::load(static_cast<const float*>(at), mask, repeatByte(fill));
    }
    INLINE static void store(void* at, Vector v) { std::memcpy(at, &v, sizeof v); }
    INLINE static void store(void* at, Vector v, Mask mask) {
        Registers::store(static_cast<float*>(at), v, mask);
    }

    INLINE static Vector broadcast(const void* at) {
        float lane = 0;
        std::memcpy(&lane, at, sizeof lane);
        return Registers::splat(lane);
    }

    INLINE static void multiplyAdd(Vector& sum, Vector b, Vector a) {
        if constexpr (Avx::isFloat)
            sum = Registers::fma(b, a, sum);
        else
            sum = addDotProducts(sum, b, a);
    }

    INLINE static void scale(Vector& sum, float alpha) {
        if constexpr (Avx::isFloat)
            sum *= alpha;
    }

    INLINE static void addScaled(Vector& sum, Vector c, float beta) {
        if constexpr (Avx::isFloat)
            sum = Registers::fma(c, Registers::splat(beta), sum);
        else
            sum = Vector(Words(sum) + Words(c));
    }

    INLINE static Vector repeatByte(std::uint8_t byte) {
        return Vector(Words{} + byte * 0x01010101U);
    }
    INLINE static Vector negate(Vector sum) { return Vector(-Words(sum)); }

    // Group neighbouring values, repeated across the vector.
    template <int Group> INLINE static Vector loadRepeated(const float* at) {
        if constexpr (Group == 2) {
            double pair = 0;
            std::memcpy(&pair, at, sizeof pair);
            return repeat<2>(_mm_castpd_ps(_mm_set1_pd(pair)), everyLane);
        } else {
            return repeat<Group>(Avx<float, Group>::load(at), everyLane);
        }
    }
    template <int Group> INLINE static Vector loadRepeated(const float* at, Mask mask) {
        return repeat<Group>(Avx<float, std::max(Group, 4)>::load(at, mask, 0), everyLane);
    }

    // The first lanes of four rows, column by column: a0 b0 c0 d0 a1 b1 c1 d1 ...
    INLINE static Vector loadFourRows(const float* at, Index stride, Mask mask) {
        const auto row = [&](Index number) {
            return Avx<float, 4>::load(at + number * stride, mask);
        };
        const auto top = __builtin_shufflevector(row(0), row(1), 0, 1, 2, 3, 4, 5, 6, 7);
        const auto bottom = __builtin_shufflevector(row(2), row(3), 0, 1, 2, 3, 4, 5, 6, 7);
        return __builtin_shufflevector(top, bottom, 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7,
                                       11, 15);
    }

    // a0+a1, a2+a3, ..., b0+b1, b2+b3, ...
    INLINE static Vector addPairs(Vector a, Vector b) {
        return everyOther<0>(a, b, everyLane) + everyOther<1>(a, b, everyLane);
    }

    // The lanes from `first` on, as a shorter vector.
    template <class Shorter> INLINE static Shorter::Vector fromLane(Vector v, int first) {
        typename Shorter::Vector rotated{};
        UNROLL
        for (int lane = 0; lane < Shorter::lanes; ++lane)
            rotated[lane] = v[(first + lane) % Lanes];
        return rotated;
    }

private:
    static constexpr auto everyLane = std::make_integer_sequence<int, Lanes>();

    template <int Group, int... Lane>
    INLINE static Vector repeat(auto v, std::integer_sequence<int, Lane...>) {
        return __builtin_shufflevector(v, v, (Lane % Group)...);
    }

    template <int First, int... Lane>
    INLINE static Vector everyOther(Vector a, Vector b, std::integer_sequence<int, Lane...>) {
        return __builtin_shufflevector(a, b, (2 * Lane + First)...);
    }

#ifdef __AVX512VNNI__
    // The unsigned operand comes first. A has been shifted to the signedness that B lacks.
    INLINE static Vector addDotProducts(Vector sum, Vector b, Vector a) {
        if constexpr (Avx::isSigned)
            std::swap(a, b);
        return Vector(_mm512_dpbusd_epi32(__m512i(sum), __m512i(b), __m512i(a)));
    }
#else
    // VPMADDUBSW would be quicker, but saturates at 16 bits. So the even and the odd bytes are
    // widened, once for each loaded vector, and multiplied as 16-bit pairs.
    INLINE static Vector addDotProducts(Vector sum, Vector b, Vector a) {
        const __m256i even = _mm256_madd_epi16(evenBytes(__m256i(b)), evenBytes(__m256i(a)));
        const __m256i odd = _mm256_madd_epi16(oddBytes(__m256i(b)), oddBytes(__m256i(a)));
        return Vector(Words(sum) + Words(even) + Words(odd));
    }
    INLINE static __m256i oddBytes(__m256i v) {
        return Avx::isSigned ? _mm256_srai_epi16(v, 8) : _mm256_srli_epi16(v, 8);
    }
    INLINE static __m256i evenBytes(__m256i v) { return oddBytes(_mm256_slli_epi16(v, 8)); }
#endif
};

} // namespace
} // namespace gemmscope::native

#endif
