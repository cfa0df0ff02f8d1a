// Dot products against a transposed copy of B.
#include <immintrin.h>
#include <vector>

static float dot(const float* x, const float* y, int count) {
    auto sums = _mm512_setzero_ps();
    int p = 0;
    for (; p + 16 <= count; p += 16)
        sums = _mm512_fmadd_ps(_mm512_loadu_ps(x + p), _mm512_loadu_ps(y + p), sums);
    const __mmask16 rest = (1 << (count - p)) - 1;
    sums = _mm512_mask3_fmadd_ps(_mm512_maskz_loadu_ps(rest, x + p),
                                 _mm512_maskz_loadu_ps(rest, y + p), sums, rest);
    return _mm512_reduce_add_ps(sums);
}

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    std::vector<float> columns(n * k);
    for (int p = 0; p < k; ++p)
        for (int j = 0; j < n; ++j)
            columns[j * k + p] = b[p * n + j];
    for (int i = 0; i < m; ++i)
        for (int j = 0; j < n; ++j)
            c[i * n + j] = dot(a + i * k, &columns[j * k], k);
}
