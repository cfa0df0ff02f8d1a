#include <arm_neon.h>

enum { MR = 4, NR = 8 }; // a tile of C has MR rows, of two vectors each

// Adds to one tile of C. The rows of A are lda floats apart, those of B ldb, and those of C ldc.
static void tile(int k, const float* a, int lda, const float* b, int ldb, float* c, int ldc) {
    // TODO: this does only row 0 of the tile. Do all MR rows, in the same loop over p.
    float32x4_t left = vld1q_f32(&c[0 * ldc]);
    float32x4_t right = vld1q_f32(&c[0 * ldc + 4]);
    for (int p = 0; p < k; ++p) {
        const float32x4_t leftOfB = vld1q_f32(&b[p * ldb]);
        const float32x4_t rightOfB = vld1q_f32(&b[p * ldb + 4]);
        const float32x4_t fromA = vdupq_n_f32(a[0 * lda + p]);
        left = vfmaq_f32(left, fromA, leftOfB);
        right = vfmaq_f32(right, fromA, rightOfB);
    }
    vst1q_f32(&c[0 * ldc], left);
    vst1q_f32(&c[0 * ldc + 4], right);
}

#include "tiles.c"

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    tiles(m, n, k, a, k, b, n, c, n);
}
