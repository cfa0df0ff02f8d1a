#include <immintrin.h>

enum { MR = 4, NR = 16 }; // a tile of C has MR rows, of two vectors each

// Adds to one tile of C. The rows of A are lda floats apart, those of B ldb, and those of C ldc.
static void tile(int k, const float* a, int lda, const float* b, int ldb, float* c, int ldc) {
    // The compiler unrolls the loops over i, and keeps these arrays in registers.
    __m256 left[MR], right[MR];
    for (int i = 0; i < MR; ++i) {
        left[i] = _mm256_loadu_ps(&c[i * ldc]);
        right[i] = _mm256_loadu_ps(&c[i * ldc + 8]);
    }
    for (int p = 0; p < k; ++p) {
        const __m256 leftOfB = _mm256_loadu_ps(&b[p * ldb]);
        const __m256 rightOfB = _mm256_loadu_ps(&b[p * ldb + 8]);
        for (int i = 0; i < MR; ++i) {
            const __m256 fromA = _mm256_set1_ps(a[i * lda + p]);
            left[i] = _mm256_fmadd_ps(fromA, leftOfB, left[i]);
            right[i] = _mm256_fmadd_ps(fromA, rightOfB, right[i]);
        }
    }
    for (int i = 0; i < MR; ++i) {
        _mm256_storeu_ps(&c[i * ldc], left[i]);
        _mm256_storeu_ps(&c[i * ldc + 8], right[i]);
    }
}
