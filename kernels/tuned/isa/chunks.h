#pragma once

#include "kernels/plan/shape.h"
#include "kernels/tuned/unroll.h"

#include <cstring>
#include <utility>

#ifdef __AVX512BW__
#include <immintrin.h>
#endif

namespace gemmscope {
namespace {

// Vectors of plain bytes, for the packers. The compiler's own vector types reach every load, store
// and zip that packing needs, on every architecture. Flip is XORed into each byte that is stored.
template <int Bytes, std::uint8_t Flip = 0> struct ByteChunks {
    static constexpr int bytes = Bytes;
    using Chunk [[gnu::vector_size(Bytes)]] = std::uint8_t;

    INLINE static Chunk filled(std::uint8_t byte) { return Chunk{} + byte; }

    INLINE static Chunk load(const void* from) {
        Chunk chunk;
        std::memcpy(&chunk, from, Bytes);
        return chunk;
    }

    // The first `count` bytes, and `fill` after them.
    INLINE static Chunk load(const void* from, Index count, std::uint8_t fill) {
        Chunk rest = filled(fill);
#ifdef __AVX512BW__
        const std::uint64_t mask = (std::uint64_t{1} << count) - 1;
        if constexpr (Bytes == 16)
            return Chunk(_mm_mask_loadu_epi8(__m128i(rest), __mmask16(mask), from));
        else if constexpr (Bytes == 32)
            return Chunk(_mm256_mask_loadu_epi8(__m256i(rest), __mmask32(mask), from));
        else
            return Chunk(_mm512_mask_loadu_epi8(__m512i(rest), mask, from));
#else
        copyFew(&rest, from, count);
        return rest;
#endif
    }

    INLINE static void store(void* to, Chunk chunk, Index count = Bytes) {
        chunk ^= Flip;
        if (count == Bytes)
            std::memcpy(to, &chunk, Bytes);
        else
            copyFew(to, &chunk, count);
    }

    // Alternates the Unit-byte pieces of the low (0) or high (1) halves of two chunks.
    template <int Unit, int Half> INLINE static Chunk zip(Chunk a, Chunk b) {
        return zipBytes<Unit, Half>(a, b, std::make_integer_sequence<int, Bytes>());
    }

private:
    // In pieces of fixed size, which is quicker than a call to memcpy.
    INLINE static void copyFew(void* to, const void* from, Index count) {
        Index done = 0;
        UNROLL
        for (Index piece = Bytes / 2; piece > 0; piece /= 2) {
            if ((count & piece) != 0) {
                std::memcpy(static_cast<char*>(to) + done, static_cast<const char*>(from) + done,
                            piece);
                done += piece;
            }
        }
    }

    template <int Unit, int Half, int... Byte>
    INLINE static Chunk zipBytes(Chunk a, Chunk b, std::integer_sequence<int, Byte...>) {
        return __builtin_shufflevector(
            a, b,
            (Byte / Unit % 2 * Bytes + Half * Bytes / 2 + Byte / Unit / 2 * Unit + Byte % Unit)...);
    }
};

} // namespace
} // namespace gemmscope
