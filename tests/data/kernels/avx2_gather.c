// A first attempt: the inner loop made into vectors as it stands, gathering a column of B.
#include <immintrin.h>

static inline float sumOfLanes(__m256 v) {
    __m128 four = _mm_add_ps(_mm256_castps256_ps128(v), _mm256_extractf128_ps(v, 1));
    __m128 two = _mm_add_ps(four, _mm_movehl_ps(four, four));
    return _mm_cvtss_f32(_mm_add_ss(two, _mm_shuffle_ps(two, two, _MM_SHUFFLE(0, 0, 0, 1))));
}

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    const __m256i rows =
        _mm256_mullo_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), _mm256_set1_epi32(n));
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < n; j++) {
            __m256 sums = _mm256_setzero_ps();
            int p = 0;
            for (; p + 8 <= k; p += 8) {
                const __m256 column = _mm256_i32gather_ps(&b[p * n + j], rows, sizeof(float));
                sums = _mm256_fmadd_ps(_mm256_loadu_ps(&a[i * k + p]), column, sums);
            }
            float sum = sumOfLanes(sums);
            for (; p < k; p++)
                sum += a[i * k + p] * b[p * n + j];
            c[i * n + j] = sum;
        }
    }
}
