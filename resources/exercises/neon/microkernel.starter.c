#include <arm_neon.h>

enum { MR = 8, NR = 8 };

// Adds the product of two micropanels to a whole tile of C, whose rows are ldc floats apart.
//
//      a:  the MR values of A for p = 0, then the MR for p = 1, and so on
//      b:  the NR values of B for p = 0, then the NR for p = 1, and so on
void microkernel(int k, const float* a, const float* b, float* c, int ldc) {
    // The compiler unrolls the loops over i, and keeps these arrays in registers.
    float32x4_t left[MR], right[MR];
    for (int i = 0; i < MR; ++i) {
        left[i] = vld1q_f32(&c[i * ldc]);
        right[i] = vld1q_f32(&c[i * ldc + 4]);
    }
    for (int p = 0; p < k; ++p) {
        // TODO: these addresses are those of step 0. Move on through both micropanels.
        const float32x4_t leftOfB = vld1q_f32(&b[0]);
        const float32x4_t rightOfB = vld1q_f32(&b[4]);
        for (int i = 0; i < MR; ++i) {
            const float32x4_t fromA = vdupq_n_f32(a[i]);
            left[i] = vfmaq_f32(left[i], fromA, leftOfB);
            right[i] = vfmaq_f32(right[i], fromA, rightOfB);
        }
    }
    for (int i = 0; i < MR; ++i) {
        vst1q_f32(&c[i * ldc], left[i]);
        vst1q_f32(&c[i * ldc + 4], right[i]);
    }
}
