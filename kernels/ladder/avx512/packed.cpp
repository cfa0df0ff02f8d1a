// avx512-packed: ../avx2/packed.cpp, with vectors twice as wide and twice as many registers.
//
// A vector has 16 lanes. At 12×32, 14 loads feed 384 multiplications, and 24 of the 32 registers
// hold sums. ../five_loops.h and ../pack.h simply follow MR and NR.
//
// The K loop is now so quick that waiting for C at its end would show, so C is prefetched too.
#include "kernels/ladder/ladder.h"

#include <immintrin.h>

constexpr TileShape tiles[] = {
    {12, 32}, {8, 48}, {6, 64}, {4, 16}}; // MR×NR; the first is the default
constexpr long AHEAD = 16;

// Adds the product of two micropanels to a tile of C, whose rows are ldc apart.
// The loops over i and j are unrolled by the compiler, so that the arrays become registers.
template <int MR, int NR>
void microkernel(long k, const float* a, const float* b, float* c, long ldc, long ahead) {
    static_assert(NR % 16 == 0, "a tile is made of whole vectors");
    __m512 sum[MR][NR / 16];
    for (int i = 0; i < MR; ++i) {
        for (int j = 0; j < NR / 16; ++j) {
            sum[i][j] = _mm512_setzero_ps();
            __builtin_prefetch(c + i * ldc + 16 * j); // to arrive while the K loop runs
        }
    }

    for (long p = 0; p < k; ++p, a += MR, b += NR) {
        __builtin_prefetch(a + ahead * MR); // A comes from L2, while B is already in L1

        __m512 row[NR / 16];
        for (int j = 0; j < NR / 16; ++j)
            row[j] = _mm512_loadu_ps(b + 16 * j);

        for (int i = 0; i < MR; ++i) {
            const __m512 fromA = _mm512_set1_ps(a[i]); // in every lane
            for (int j = 0; j < NR / 16; ++j)
                sum[i][j] = _mm512_fmadd_ps(row[j], fromA, sum[i][j]);
        }
    }

    for (int i = 0; i < MR; ++i) {
        for (int j = 0; j < NR / 16; ++j) {
            float* const to = c + i * ldc + 16 * j;
            _mm512_storeu_ps(to, _mm512_add_ps(_mm512_loadu_ps(to), sum[i][j]));
        }
    }
}
