#include <immintrin.h>

enum { MR = 6, NR = 16 };

// Adds the product of two micropanels to a whole tile of C, whose rows are ldc floats apart.
//
//      a:  the MR values of A for p = 0, then the MR for p = 1, and so on
//      b:  the NR values of B for p = 0, then the NR for p = 1, and so on
void microkernel(int k, const float* a, const float* b, float* c, int ldc) {
    // The compiler unrolls the loops over i, and keeps these arrays in registers.
    __m256 left[MR], right[MR];
    for (int i = 0; i < MR; ++i) {
        left[i] = _mm256_loadu_ps(&c[i * ldc]);
        right[i] = _mm256_loadu_ps(&c[i * ldc + 8]);
    }
    for (int p = 0; p < k; ++p) {
        const __m256 leftOfB = _mm256_loadu_ps(&b[p * NR]);
        const __m256 rightOfB = _mm256_loadu_ps(&b[p * NR + 8]);
        for (int i = 0; i < MR; ++i) {
            const __m256 fromA = _mm256_set1_ps(a[p * MR + i]);
            left[i] = _mm256_fmadd_ps(fromA, leftOfB, left[i]);
            right[i] = _mm256_fmadd_ps(fromA, rightOfB, right[i]);
        }
    }
    for (int i = 0; i < MR; ++i) {
        _mm256_storeu_ps(&c[i * ldc], left[i]);
        _mm256_storeu_ps(&c[i * ldc + 8], right[i]);
    }
}
