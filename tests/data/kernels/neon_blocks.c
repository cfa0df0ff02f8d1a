// Blocks of 4x4x4, multiplied by lanes. Right only when 4 divides M, N and K.
#include <arm_neon.h>

void gemm(int m, int n, int k, const float32_t* a, const float32_t* b, float32_t* c) {
    for (int i = 0; i + 4 <= m; i += 4) {
        for (int j = 0; j + 4 <= n; j += 4) {
            float32x4x4_t sums;
            for (int r = 0; r < 4; r++)
                sums.val[r] = vmovq_n_f32(0);
            for (int p = 0; p + 4 <= k; p += 4) {
                const float32x4_t b0 = vld1q_f32(b + (p + 0) * n + j);
                const float32x4_t b1 = vld1q_f32(b + (p + 1) * n + j);
                const float32x4_t b2 = vld1q_f32(b + (p + 2) * n + j);
                const float32x4_t b3 = vld1q_f32(b + (p + 3) * n + j);
                for (int r = 0; r < 4; r++) {
                    const float32x4_t row = vld1q_f32(a + (i + r) * k + p);
                    sums.val[r] = vfmaq_laneq_f32(sums.val[r], b0, row, 0);
                    sums.val[r] = vfmaq_laneq_f32(sums.val[r], b1, row, 1);
                    sums.val[r] = vmlaq_lane_f32(sums.val[r], b2, vget_high_f32(row), 0);
                    sums.val[r] = vmlaq_n_f32(sums.val[r], b3, vgetq_lane_f32(row, 3));
                }
            }
            for (int r = 0; r < 4; r++)
                vst1q_f32(c + (i + r) * n + j, sums.val[r]);
        }
    }
}
