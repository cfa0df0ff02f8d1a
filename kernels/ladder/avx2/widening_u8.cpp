// avx2-packed, u8: packed.cpp for bytes, on CPUs without a dot product for them.
//
// VPMADDWD multiplies 16-bit numbers, and adds each two neighbouring products into a 32-bit lane.
// So KR = 4 has ../pack.h put four values of k into each lane, shifts widen the even and the odd
// bytes to 16 bits, and two VPMADDWD do the four multiplications.
//
// (VPMADDUBSW takes bytes as they are, but its 16-bit results can overflow.)
#include "kernels/ladder/ladder.h"

#include <immintrin.h>

constexpr long MR = 4, NR = 16;
constexpr long KR = 4; // the values of k in one step
constexpr long AHEAD = 16;

// The upper byte of each 16 bits, moved down. Zeros come in above it.
__m256i oddBytes(__m256i bytes) {
    return _mm256_srli_epi16(bytes, 8);
}

__m256i evenBytes(__m256i bytes) {
    return oddBytes(_mm256_slli_epi16(bytes, 8));
}

void microkernel(long k, const uint8_t* a, const uint8_t* b, uint32_t* c, long ldc, long ahead) {
    __m256i sum[MR][NR / 8];
    for (int i = 0; i < MR; ++i) {
        for (int j = 0; j < NR / 8; ++j)
            sum[i][j] = _mm256_setzero_si256();
    }

    for (long p = 0; p < k; p += KR, a += MR * KR, b += NR * KR) {
        __builtin_prefetch(a + ahead * MR * KR);

        __m256i evenOfB[NR / 8];
        __m256i oddOfB[NR / 8];
        for (int j = 0; j < NR / 8; ++j) {
            // Eight columns of B, four values of k deep.
            const __m256i row = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(b) + j);
            evenOfB[j] = evenBytes(row);
            oddOfB[j] = oddBytes(row);
        }

        for (int i = 0; i < MR; ++i) {
            const __m256i fromA = _mm256_set1_epi32(fourBytes(a + i * KR)); // in every lane
            const __m256i evenOfA = evenBytes(fromA);
            const __m256i oddOfA = oddBytes(fromA);
            for (int j = 0; j < NR / 8; ++j) {
                sum[i][j] = _mm256_add_epi32(sum[i][j], _mm256_madd_epi16(evenOfB[j], evenOfA));
                sum[i][j] = _mm256_add_epi32(sum[i][j], _mm256_madd_epi16(oddOfB[j], oddOfA));
            }
        }
    }

    for (int i = 0; i < MR; ++i) {
        for (int j = 0; j < NR / 8; ++j) {
            __m256i* const to = reinterpret_cast<__m256i*>(c + i * ldc) + j;
            _mm256_storeu_si256(to, _mm256_add_epi32(_mm256_loadu_si256(to), sum[i][j]));
        }
    }
}
