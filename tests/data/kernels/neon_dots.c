// Transposes B in registers, and then adds up dot products across the lanes.
#include <arm_neon.h>
#include <stdlib.h>

static void transpose4x4(const float* from, int n, float* to, int k) {
    const float32x4x2_t top = vtrnq_f32(vld1q_f32(from), vld1q_f32(from + n));
    const float32x4x2_t low = vtrnq_f32(vld1q_f32(from + 2 * n), vld1q_f32(from + 3 * n));
    for (int r = 0; r < 2; r++) {
        vst1q_f32(to + r * k, vcombine_f32(vget_low_f32(top.val[r]), vget_low_f32(low.val[r])));
        vst1q_f32(to + (r + 2) * k,
                  vcombine_f32(vget_high_f32(top.val[r]), vget_high_f32(low.val[r])));
    }
}

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    float* columns = malloc(sizeof(float) * n * k);
    for (int p = 0; p + 4 <= k; p += 4)
        for (int j = 0; j + 4 <= n; j += 4)
            transpose4x4(b + p * n + j, n, columns + j * k + p, k);
    for (int p = 0; p < k; p++)
        for (int j = p < k / 4 * 4 ? n / 4 * 4 : 0; j < n; j++)
            columns[j * k + p] = b[p * n + j];

    for (int i = 0; i < m; i++) {
        for (int j = 0; j < n; j++) {
            float32x4_t sums = vdupq_n_f32(0.0f);
            int p = 0;
            for (; p + 4 <= k; p += 4)
                sums = vmlaq_f32(sums, vld1q_f32(a + i * k + p), vld1q_f32(columns + j * k + p));
            float sum = vaddvq_f32(sums);
            for (; p < k; p++)
                sum += a[i * k + p] * columns[j * k + p];
            c[i * n + j] = sum;
        }
    }
    free(columns);
}
