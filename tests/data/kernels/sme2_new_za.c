// Never clears ZA, since a function with __arm_new starts with zeros there.
#include <arm_sme.h>

__arm_new("za") __arm_locally_streaming static void tile(int m, int n, int k, const float* a,
                                                         const float* b, float* c, int ldc) {
    const svbool_t rows = svwhilelt_b32(0, m);
    const svbool_t columns = svwhilelt_b32(0, n);
    float column[64];
    for (int p = 0; p < k; p++) {
        for (int i = 0; i < m && i < (int)svcntw(); i++)
            column[i] = a[i * k + p];
        svmopa_za32_f32_m(0, rows, columns, svld1_f32(rows, column),
                          svld1_f32(columns, b + p * ldc));
    }
    for (int i = 0; i < m && i < (int)svcntw(); i++)
        svst1_hor_za32(0, i, columns, c + i * ldc);
}

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    for (int i = 0; i < m; i += svcntsw())
        for (int j = 0; j < n; j += svcntsw())
            tile(m - i, n - j, k, a + i * k, b + j, c + i * n + j, n);
}
