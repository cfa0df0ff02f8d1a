// SSE in an old style: macros for elements, a union for each register, and no FMA.
#include <xmmintrin.h>

#define A(i, p) a[(i) * k + (p)]
#define B(p, j) b[(p) * n + (j)]
#define C(i, j) c[(i) * n + (j)]

typedef union {
    __m128 v;
    float f[4];
} Register;

static void add2x4(int n, int k, const float* a, const float* b, float* c) {
    Register top, bottom;
    top.v = _mm_setzero_ps();
    bottom.v = _mm_setzero_ps();
    for (int p = 0; p < k; p++) {
        register __m128 row = _mm_loadu_ps(&B(p, 0));
        top.v = _mm_add_ps(top.v, _mm_mul_ps(_mm_load1_ps(&A(0, p)), row));
        bottom.v += _mm_load_ps1(&A(1, p)) * row;
    }
    for (int j = 0; j < 4; j++) {
        C(0, j) += top.f[j];
        C(1, j) += bottom.v[j];
    }
}

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    for (int i = 0; i + 2 <= m; i += 2)
        for (int j = 0; j + 4 <= n; j += 4)
            add2x4(n, k, &A(i, 0), &B(0, j), &C(i, j));

    for (int i = 0; i < m; i++)
        for (int j = i < m / 2 * 2 ? n / 4 * 4 : 0; j < n; j++)
            for (int p = 0; p < k; p++)
                C(i, j) += A(i, p) * B(p, j);
}
