// Dot products, each with a gathered column of B.
#include <arm_sve.h>

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    const svbool_t all = svptrue_b32();
    const svuint32_t rows = svmul_x(all, svindex_u32(0, 1), n);
    for (int i = 0; i < m; ++i) {
        for (int j = 0; j < n; ++j) {
            auto sums = svdup_n_f32(0.0f);
            for (int p = 0; p < k; p += svcntw()) {
                const auto inside = svwhilelt_b32_s32(p, k);
                const auto column = svld1_gather_index(inside, b + p * n + j, rows);
                sums = svadd_m(inside, sums, svmul_z(inside, svld1(inside, a + i * k + p), column));
            }
            c[i * n + j] = svaddv(all, sums);
        }
    }
}
