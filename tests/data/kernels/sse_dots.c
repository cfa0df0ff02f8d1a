// Transposes B, so that each element of C is a dot product of two rows.
#include <pmmintrin.h>

static void transpose(int k, int n, const float* b, float* to, int stride) {
    for (int p = 0; p + 4 <= k; p += 4) {
        for (int j = 0; j + 4 <= n; j += 4) {
            __m128 rows[4] = {_mm_loadu_ps(b + p * n + j), _mm_loadu_ps(b + (p + 1) * n + j),
                              _mm_loadu_ps(b + (p + 2) * n + j), _mm_loadu_ps(b + (p + 3) * n + j)};
            _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]);
            for (int r = 0; r < 4; r++)
                _mm_store_ps(to + (j + r) * stride + p, rows[r]);
        }
    }
    for (int p = 0; p < k; p++)
        for (int j = p < k / 4 * 4 ? n / 4 * 4 : 0; j < n; j++)
            to[j * stride + p] = b[p * n + j];
}

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    const int stride = (k + 3) / 4 * 4;
    float* columns = (float*)_mm_malloc(sizeof(float) * n * stride, 16);
    transpose(k, n, b, columns, stride);
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < n; j++) {
            const float* row = a + i * k;
            const float* column = columns + j * stride;
            __m128 sum = _mm_setzero_ps();
            int p = 0;
            for (; p + 4 <= k; p += 4)
                sum = _mm_add_ps(sum, _mm_mul_ps(_mm_loadu_ps(row + p), _mm_load_ps(column + p)));
            for (; p < k; p++)
                sum = _mm_add_ss(sum, _mm_mul_ss(_mm_load_ss(row + p), _mm_load_ss(column + p)));
            sum = _mm_hadd_ps(sum, sum);
            sum = _mm_hadd_ps(sum, sum);
            _mm_store_ss(c + i * n + j, sum);
        }
    }
    _mm_free(columns);
}
