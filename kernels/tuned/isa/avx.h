#pragma once

#include "kernels/tuned/isa/avx_registers.h"
#include "kernels/tuned/isa/chunks.h"
#include "kernels/tuned/isa/element.h"

#include <algorithm>

namespace gemmscope {
namespace {

template <class Of, int Lanes> struct Avx : IsaFacts<Of, Lanes> {
    using Registers = AvxRegisters<Lanes>;
    using Vector = Registers::Vector; // the register's bits, whatever they hold
    using Mask = LaneMask;
    using Chunks = ByteChunks<16>;
    using WideChunks = ByteChunks<4 * Lanes>;

    INLINE static Mask firstLanes(Index count) { return laneMask(count); }
    INLINE static Vector zero() { return Registers::zero(); }
    INLINE static Vector repeatByte(std::uint8_t byte) { return Vector(WideChunks::filled(byte)); }
    INLINE static void prefetch(const void* at) {
        _mm_prefetch(static_cast<const char*>(at), _MM_HINT_T0);
    }
    INLINE static void hide(Vector& v) { HIDE_IN("+v", v); }

    INLINE static Vector load(const void* at) {
        return Registers::load(static_cast<const float*>(at));
    }
    // The lanes of the mask. The others are idle, unless `fill` says otherwise.
    INLINE static Vector load(const void* at, Mask mask, std::uint8_t fill = idleByte<Of>) {
        return Registers::load(static_cast<const float*>(at), mask, repeatByte(fill));
    }
    INLINE static void store(void* at, Vector v) { Registers::store(static_cast<float*>(at), v); }
    INLINE static void store(void* at, Vector v, Mask mask) {
        Registers::store(static_cast<float*>(at), v, mask);
    }

    INLINE static Vector broadcast(const void* at) {
        return Registers::splat(*static_cast<const AnyWord*>(at));
    }

    INLINE static void multiplyAdd(Vector& sum, Vector b, Vector a) {
        if constexpr (Avx::isFloat)
            sum = Registers::fma(b, a, sum);
        else
            sum = addDotProducts(sum, b, a);
    }

    INLINE static void scale(Vector& sum, float alpha) {
        sum = Registers::multiply(sum, Registers::splat(alpha));
    }
    INLINE static void addScaled(Vector& sum, Vector c, float beta) {
        sum = Registers::fma(c, Registers::splat(beta), sum);
    }
    INLINE static void add(Vector& sum, Vector c) { sum = Registers::addWords(sum, c); }

    // Group neighbouring values, repeated across the vector.
    template <int Group> INLINE static Vector loadRepeated(const float* at) {
        if constexpr (Group == Lanes)
            return load(at);
        else
            return Registers::template loadRepeated<Group>(at);
    }
    template <int Group> INLINE static Vector loadRepeated(const float* at, Mask mask) {
        const auto values = Avx<float, std::max(Group, 4)>::load(at, mask, 0);
        if constexpr (Group == Lanes)
            return values;
        else
            return Registers::template repeat<Group>(values);
    }

    // The first lanes of four rows, column by column.
    INLINE static Vector loadFourRows(const float* at, Index stride, Mask mask) {
        const __m128 first = Avx<float, 4>::load(at, mask);
        const __m128 second = Avx<float, 4>::load(at + stride, mask);
        const __m128 third = Avx<float, 4>::load(at + 2 * stride, mask);
        return Registers::zip(first, second, third, Avx<float, 4>::load(at + 3 * stride, mask));
    }

    INLINE static Vector addPairs(Vector a, Vector b) { return Registers::addPairs(a, b); }

    template <class Shorter> INLINE static Shorter::Vector fromLane(Vector v, int first) {
        const Vector rotated = first == 0 ? v : Registers::rotate(v, first);
        if constexpr (Shorter::lanes == Lanes)
            return rotated;
        else
            return Registers::template first<Shorter::lanes>(rotated);
    }

private:
    using AnyWord [[gnu::may_alias]] = float;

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
        return Vector(_mm256_add_epi32(_mm256_add_epi32(__m256i(sum), even), odd));
    }
    INLINE static __m256i oddBytes(__m256i v) {
        return Avx::isSigned ? _mm256_srai_epi16(v, 8) : _mm256_srli_epi16(v, 8);
    }
    INLINE static __m256i evenBytes(__m256i v) { return oddBytes(_mm256_slli_epi16(v, 8)); }
#endif
};

} // namespace
} // namespace gemmscope
