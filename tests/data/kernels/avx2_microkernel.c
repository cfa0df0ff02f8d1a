// Only a microkernel, unrolled by a macro.
#include <immintrin.h>

enum { MR = 4, NR = 16 };

#define STEP(i)                                                                                    \
    value = _mm256_set1_ps(a[i]);                                                                  \
    left##i = _mm256_fmadd_ps(value, b0, left##i);                                                 \
    right##i = _mm256_fmadd_ps(value, b1, right##i)
#define ADD_TO(at, sums) _mm256_storeu_ps(at, _mm256_add_ps(_mm256_loadu_ps(at), sums))

void microkernel(int k, const float* a, const float* b, float* c, int ldc) {
    __m256 left0 = _mm256_setzero_ps(), left1 = left0, left2 = left0, left3 = left0;
    __m256 right0 = _mm256_setzero_ps(), right1 = right0, right2 = right0, right3 = right0;
    for (int p = 0; p < k; p++, a += MR, b += NR) {
        _mm_prefetch((const char*)(b + 8 * NR), _MM_HINT_T0);
        const __m256 b0 = _mm256_loadu_ps(b);
        const __m256 b1 = _mm256_loadu_ps(b + 8);
        __m256 value;
        STEP(0);
        STEP(1);
        STEP(2);
        STEP(3);
    }
    ADD_TO(c, left0);
    ADD_TO(c + 8, right0);
    ADD_TO(c + ldc, left1);
    ADD_TO(c + ldc + 8, right1);
    ADD_TO(c + 2 * ldc, left2);
    ADD_TO(c + 2 * ldc + 8, right2);
    ADD_TO(c + 3 * ldc, left3);
    ADD_TO(c + 3 * ldc + 8, right3);
}
