#include <immintrin.h>

enum { MR = 4, NR = 16 }; // a tile of C has MR rows, of two vectors each

// Adds to one tile of C. The rows of A are lda floats apart, those of B ldb, and those of C ldc.
static void tile(int k, const float* a, int lda, const float* b, int ldb, float* c, int ldc) {
    // TODO: this does only row 0 of the tile. Do all MR rows, in the same loop over p.
    __m256 left = _mm256_loadu_ps(&c[0 * ldc]);
    __m256 right = _mm256_loadu_ps(&c[0 * ldc + 8]);
    for (int p = 0; p < k; ++p) {
        const __m256 leftOfB = _mm256_loadu_ps(&b[p * ldb]);
        const __m256 rightOfB = _mm256_loadu_ps(&b[p * ldb + 8]);
        const __m256 fromA = _mm256_set1_ps(a[0 * lda + p]);
        left = _mm256_fmadd_ps(fromA, leftOfB, left);
        right = _mm256_fmadd_ps(fromA, rightOfB, right);
    }
    _mm256_storeu_ps(&c[0 * ldc], left);
    _mm256_storeu_ps(&c[0 * ldc + 8], right);
}

#include "tiles.c"

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    tiles(m, n, k, a, k, b, n, c, n);
}
