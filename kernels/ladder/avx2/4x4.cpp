// avx2-4x4: a 4×4 tile of C stays in registers until its sums are complete.
//
// A 128-bit register has four lanes, of one float each. Five loads now feed 16 multiplications, C
// is touched only at the end, and the four sums do not wait for each other.
//
// What is left: it walks down B again, four columns wide. And for every four rows of C it reads all
// of B, which may be far larger than a cache.
//
// In Intel's names, _mm means 128 bits and ps floats. The u of loadu and storeu allows any address.
#include "kernels/ladder/edges.h"

#include <immintrin.h>

constexpr long MR = 4, NR = 4; // the rows and columns of a tile

void microkernel(long k, Matrix<const float> a, Matrix<const float> b, Matrix<float> c) {
    // One register for each row of the tile.
    __m128 c0 = _mm_setzero_ps();
    __m128 c1 = _mm_setzero_ps();
    __m128 c2 = _mm_setzero_ps();
    __m128 c3 = _mm_setzero_ps();

    for (long p = 0; p < k; ++p) {
        // Four neighbours from row p of B.
        const __m128 row = _mm_loadu_ps(b[p]);

        // A broadcast copies one value of A into all four lanes. fmadd(x, y, c) is x·y + c.
        c0 = _mm_fmadd_ps(row, _mm_broadcast_ss(&a[0][p]), c0);
        c1 = _mm_fmadd_ps(row, _mm_broadcast_ss(&a[1][p]), c1);
        c2 = _mm_fmadd_ps(row, _mm_broadcast_ss(&a[2][p]), c2);
        c3 = _mm_fmadd_ps(row, _mm_broadcast_ss(&a[3][p]), c3);
    }

    _mm_storeu_ps(c[0], _mm_add_ps(_mm_loadu_ps(c[0]), c0));
    _mm_storeu_ps(c[1], _mm_add_ps(_mm_loadu_ps(c[1]), c1));
    _mm_storeu_ps(c[2], _mm_add_ps(_mm_loadu_ps(c[2]), c2));
    _mm_storeu_ps(c[3], _mm_add_ps(_mm_loadu_ps(c[3]), c3));
}

void gemm(long m, long n, long k, Matrix<const float> a, Matrix<const float> b, Matrix<float> c,
          Job job) {
    for (long i = 0; i < m; i += MR) {
        for (long j = 0; j < n; j += NR) {
            if (job.stopsAt(i, j, 0))
                return;
            if (i + MR <= m && j + NR <= n)
                microkernel(k, a.from(i, 0), b.from(0, j), c.from(i, j));
            else
                plainLoops(std::min(MR, m - i), std::min(NR, n - j), k, a.from(i, 0), b.from(0, j),
                           c.from(i, j));
        }
    }
}
