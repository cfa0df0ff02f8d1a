// avx512-packed, s8: ../avx512/packed.cpp, with four bytes in the place of each float.
//
// In each lane, VPDPBUSD multiplies four pairs of bytes and adds all four products to a 32-bit sum.
// KR = 4 has ../pack.h put four values of k side by side for it.
//
// But it takes its first bytes as unsigned and its second as signed. Flipping the top bit of A's
// bytes makes them unsigned, and larger by 128. Each sum is then off by the same amount as that of
// a row of zeros would be, so we multiply such a row too, and subtract what it gives.
#include "kernels/ladder/ladder.h"

#include <immintrin.h>

constexpr TileShape tiles[] = {{12, 32}, {8, 48}};
constexpr long KR = 4; // the values of k in one step
constexpr long AHEAD = 16;

// The packer of ../pack.h, with the flip.
template <int MR, int NR>
void packA(long m, long k, Matrix<const int8_t> a, int8_t* __restrict to) {
    for (long panel = 0; panel < m; panel += MR) {
        for (long step = 0; step < k; step += KR) {
            const bool isFull = panel + MR <= m && step + KR <= k;
            for (long i = panel; i < panel + MR; ++i) {
                for (long p = step; p < step + KR; ++p)
                    *to++ = int8_t((isFull || (i < m && p < k) ? a[i][p] : 0) ^ 0x80);
            }
        }
    }
}

template <int MR, int NR>
void microkernel(long k, const int8_t* a, const int8_t* b, int32_t* c, long ldc, long ahead) {
    static_assert(NR % 16 == 0, "a tile is made of whole vectors");
    const __m512i flippedZeros = _mm512_set1_epi8(-128);
    __m512i sum[MR][NR / 16];
    for (int i = 0; i < MR; ++i) {
        for (int j = 0; j < NR / 16; ++j) {
            sum[i][j] = _mm512_setzero_si512();
            __builtin_prefetch(c + i * ldc + 16 * j); // to arrive while the K loop runs
        }
    }
    __m512i error[NR / 16];
    for (int j = 0; j < NR / 16; ++j)
        error[j] = _mm512_setzero_si512();

    for (long p = 0; p < k; p += KR, a += MR * KR, b += NR * KR) {
        __builtin_prefetch(a + ahead * MR * KR);

        __m512i row[NR / 16]; // each has 16 columns of B, four values of k deep
        for (int j = 0; j < NR / 16; ++j) {
            row[j] = _mm512_loadu_si512(b + 16 * j * KR);
            error[j] = _mm512_dpbusd_epi32(error[j], flippedZeros, row[j]);
        }

        for (int i = 0; i < MR; ++i) {
            const __m512i fromA = _mm512_set1_epi32(fourBytes(a + i * KR)); // in every lane
            for (int j = 0; j < NR / 16; ++j)
                sum[i][j] = _mm512_dpbusd_epi32(sum[i][j], fromA, row[j]);
        }
    }

    for (int i = 0; i < MR; ++i) {
        for (int j = 0; j < NR / 16; ++j) {
            int32_t* const to = c + i * ldc + 16 * j;
            const __m512i exact = _mm512_sub_epi32(sum[i][j], error[j]);
            _mm512_storeu_si512(to, _mm512_add_epi32(_mm512_loadu_si512(to), exact));
        }
    }
}
