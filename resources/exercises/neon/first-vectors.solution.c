#include <arm_neon.h>

// vld1q_f32(p)               the 4 floats from address p on, as one vector
// vdupq_n_f32(x)             the float x, in all 4 lanes
// vfmaq_f32(s, x, y)         s + x·y, lane by lane
// vst1q_f32(p, v)            writes the 4 lanes of v, from address p on
void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    for (int i = 0; i < m; ++i) {
        for (int j = 0; j + 4 <= n; j += 4) {
            float32x4_t sum = vdupq_n_f32(0); // C[i, j] to C[i, j + 3]
            for (int p = 0; p < k; ++p) {
                const float32x4_t fromA = vdupq_n_f32(a[i * k + p]);
                const float32x4_t fromB = vld1q_f32(&b[p * n + j]);
                sum = vfmaq_f32(sum, fromA, fromB);
            }
            vst1q_f32(&c[i * n + j], sum);
        }
    }
}
