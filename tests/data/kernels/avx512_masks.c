// Up to 8 rows of 16 columns, with a mask register for the last columns.
#include <immintrin.h>

void gemm(int m, int n, int k, const float* restrict a, const float* restrict b,
          float* restrict c) {
    for (int j = 0; j < n; j += 16) {
        const __mmask16 inside = _cvtu32_mask16(n - j >= 16 ? 0xffff : (1u << (n - j)) - 1);
        for (int i = 0; i < m; i += 8) {
            const int rows = m - i < 8 ? m - i : 8;
            __m512 sums[8];
            for (int r = 0; r < rows; r++)
                sums[r] = _mm512_setzero_ps();
            for (int p = 0; p < k; p++) {
                const __m512 row = _mm512_maskz_loadu_ps(inside, b + p * n + j);
                for (int r = 0; r < rows; r++)
                    sums[r] = _mm512_fmadd_ps(_mm512_set1_ps(a[(i + r) * k + p]), row, sums[r]);
            }
            for (int r = 0; r < rows; r++)
                _mm512_mask_storeu_ps(c + (i + r) * n + j, inside, sums[r]);
        }
    }
}
