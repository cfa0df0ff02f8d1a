#include <arm_neon.h>

enum { MR = 4, NR = 8 }; // a tile of C has MR rows, of two vectors each

// Adds to one tile of C. The rows of A are lda floats apart, those of B ldb, and those of C ldc.
static void tile(int k, const float* a, int lda, const float* b, int ldb, float* c, int ldc) {
    // The compiler unrolls the loops over i, and keeps these arrays in registers.
    float32x4_t left[MR], right[MR];
    for (int i = 0; i < MR; ++i) {
        left[i] = vld1q_f32(&c[i * ldc]);
        right[i] = vld1q_f32(&c[i * ldc + 4]);
    }
    for (int p = 0; p < k; ++p) {
        const float32x4_t leftOfB = vld1q_f32(&b[p * ldb]);
        const float32x4_t rightOfB = vld1q_f32(&b[p * ldb + 4]);
        for (int i = 0; i < MR; ++i) {
            const float32x4_t fromA = vdupq_n_f32(a[i * lda + p]);
            left[i] = vfmaq_f32(left[i], fromA, leftOfB);
            right[i] = vfmaq_f32(right[i], fromA, rightOfB);
        }
    }
    for (int i = 0; i < MR; ++i) {
        vst1q_f32(&c[i * ldc], left[i]);
        vst1q_f32(&c[i * ldc + 4], right[i]);
    }
}
