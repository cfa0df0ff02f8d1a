#include <immintrin.h>

// _mm256_loadu_ps(p)         the 8 floats from address p on, as one vector
// _mm256_set1_ps(x)          the float x, in all 8 lanes
// _mm256_fmadd_ps(x, y, s)   s + x·y, lane by lane
// _mm256_storeu_ps(p, v)     writes the 8 lanes of v, from address p on
void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    for (int i = 0; i < m; ++i) {
        int j = 0;
        for (; j + 8 <= n; j += 8) {
            __m256 sum = _mm256_setzero_ps(); // C[i, j] to C[i, j + 7]
            for (int p = 0; p < k; ++p) {
                const __m256 fromA = _mm256_set1_ps(a[i * k + p]);
                const __m256 fromB = _mm256_loadu_ps(&b[p * n + j]);
                sum = _mm256_fmadd_ps(fromA, fromB, sum);
            }
            _mm256_storeu_ps(&c[i * n + j], sum);
        }
        for (; j < n; ++j) {
            float sum = 0;
            for (int p = 0; p < k; ++p)
                sum += a[i * k + p] * b[p * n + j];
            c[i * n + j] = sum;
        }
    }
}
