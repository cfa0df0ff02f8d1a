// Only a microkernel, with loads of two vectors and the lane as a template's argument.
#include <arm_neon.h>

enum { MR = 4, NR = 8 };

template <int Lane> static void addRow(float32x4x2_t& sums, float32x4x2_t row, float32x4_t column) {
    sums.val[0] = vfmaq_laneq_f32(sums.val[0], row.val[0], column, Lane);
    sums.val[1] = vfmaq_laneq_f32(sums.val[1], row.val[1], column, Lane);
}

void microkernel(int k, const float* a, const float* b, float* c, int ldc) {
    float32x4x2_t sums[MR];
    for (int i = 0; i < MR; ++i)
        sums[i] = vld1q_f32_x2(c + i * ldc);
    for (int p = 0; p < k; ++p) {
        __builtin_prefetch(b + (p + 8) * NR, 0, 3);
        const float32x4_t column = vld1q_f32(a + p * MR);
        const float32x4x2_t row = vld1q_f32_x2(b + p * NR);
        addRow<0>(sums[0], row, column);
        addRow<1>(sums[1], row, column);
        addRow<2>(sums[2], row, column);
        addRow<3>(sums[3], row, column);
    }
    for (int i = 0; i < MR; ++i)
        vst1q_f32_x2(c + i * ldc, sums[i]);
}
