// avx2-packed: blocks of A and B are first copied into the order in which they will be read.
//
// There is no gemm here. ../five_loops.h cuts the blocks, has ../pack.h copy them, and calls the
// microkernel. That no longer jumps: a holds MR values for each step, b holds NR, and both are read
// straight through. One micropanel of B now stays in L1 while those of A pass, so A is prefetched.
//
// With its data arriving in time, it can also use the full 256 bits, eight lanes, and a larger
// tile. At 6×16, eight loads feed 96 multiplications, and 12 of the 16 registers hold sums that do
// not wait for each other.
#include "kernels/ladder/ladder.h"

#include <immintrin.h>

constexpr TileShape tiles[] = {{6, 16}, {4, 16}, {8, 8}, {4, 4}}; // MR×NR; the first is the default
constexpr long AHEAD = 16;

// Adds the product of two micropanels to a tile of C, whose rows are ldc apart.
// The loops over i and j are unrolled by the compiler, so that the arrays become registers.
template <int MR, int NR>
void microkernel(long k, const float* a, const float* b, float* c, long ldc, long ahead) {
    static_assert(NR % 8 == 0, "a tile is made of whole vectors");
    __m256 sum[MR][NR / 8];
    for (int i = 0; i < MR; ++i) {
        for (int j = 0; j < NR / 8; ++j)
            sum[i][j] = _mm256_setzero_ps();
    }

    for (long p = 0; p < k; ++p, a += MR, b += NR) {
        __builtin_prefetch(a + ahead * MR);

        __m256 row[NR / 8];
        for (int j = 0; j < NR / 8; ++j)
            row[j] = _mm256_loadu_ps(b + 8 * j);

        for (int i = 0; i < MR; ++i) {
            const __m256 fromA = _mm256_set1_ps(a[i]); // in every lane
            for (int j = 0; j < NR / 8; ++j)
                sum[i][j] = _mm256_fmadd_ps(row[j], fromA, sum[i][j]);
        }
    }

    for (int i = 0; i < MR; ++i) {
        for (int j = 0; j < NR / 8; ++j) {
            float* const to = c + i * ldc + 8 * j;
            _mm256_storeu_ps(to, _mm256_add_ps(_mm256_loadu_ps(to), sum[i][j]));
        }
    }
}

// The tile of 4x4.cpp, which needs only 128 bits. Racing the two shows what packing alone gains.
template <>
void microkernel<4, 4>(long k, const float* a, const float* b, float* c, long ldc, long ahead) {
    __m128 sum[4] = {_mm_setzero_ps(), _mm_setzero_ps(), _mm_setzero_ps(), _mm_setzero_ps()};
    for (long p = 0; p < k; ++p, a += 4, b += 4) {
        __builtin_prefetch(a + ahead * 4);
        const __m128 row = _mm_loadu_ps(b);
        for (int i = 0; i < 4; ++i)
            sum[i] = _mm_fmadd_ps(row, _mm_set1_ps(a[i]), sum[i]);
    }
    for (int i = 0; i < 4; ++i)
        _mm_storeu_ps(c + i * ldc, _mm_add_ps(_mm_loadu_ps(c + i * ldc), sum[i]));
}
