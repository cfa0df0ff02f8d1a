// Two rows at a time, at any vector length, under the overloaded names.
#include <arm_sve.h>

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    for (int i = 0; i < m; i += 2) {
        const int next = i + 1 < m ? i + 1 : i;
        int j = 0;
        svbool_t inside = svwhilelt_b32(j, n);
        do {
            svfloat32_t top = svdup_f32(0), bottom = svdup_f32(0);
            for (int p = 0; p < k; p++) {
                const svfloat32_t row = svld1(inside, &b[p * n + j]);
                top = svmla_x(inside, top, row, a[i * k + p]);
                bottom = svmla_m(inside, bottom, row, svdup_f32(a[next * k + p]));
            }
            svst1(inside, &c[i * n + j], top);
            svst1(inside, &c[next * n + j], bottom);
            j += svcntw();
            inside = svwhilelt_b32(j, n);
        } while (svptest_any(svptrue_b32(), inside));
    }
}
