// Places where real intrinsics may stand in C. It only has to compile.
#define A(i) a[i]
#define B 4

#include <arm_neon.h>
#include <arm_sve.h>

#define SQUARED_INTO(sum, x) vfmaq_f32(sum, x, x)
#define PLUS_TWICE(sum, x) svmla_x(all, sum, x, 2)

inline float32x4_t twice(float32x4_t x) {
    return vaddq_f32(x, x);
}

void withNeon(float* a, int n) {
    const float32x4_t x = vld1q_f32(&A(B));
    float32x4_t array[2] = {vdupq_n_f32(n), vfmaq_laneq_f32(x, (float32x4_t){1, 2, 3, 4}, x, 3)};
    vst2q_f32(a, (float32x4x2_t){{vld1q_f32(a), array[0]}});
    vst1q_f32(a, SQUARED_INTO(SQUARED_INTO(SQUARED_INTO(twice(array[1]), x), x), x));
    vst1q_f32(a, vbslq_f32(vcltq_u32((uint32x4_t){0, 1, 2, 3}, vdupq_n_u32(n)), x, -x));
    a[0] = vzipq_f32(x, x).val[1][2];
}

inline void withSve(float* a) {
    const svbool_t all = svptrue_b32();
    const svfloat32_t x = svld1(all, a);
    float buffer[64];
    svst1(all, buffer, PLUS_TWICE(PLUS_TWICE(x, x), x));
    svst1(all, a, svadd_z(all, svld1(all, buffer) * x, 1.5));
}
