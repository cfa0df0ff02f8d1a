// One tile of ZA gathers the outer products, after another has turned rows of A into columns.
#include <arm_sme.h>

__arm_new("za") __arm_locally_streaming void gemm(int m, int n, int k, const float* a,
                                                  const float* b, float* c) {
    const int side = svcntsw();
    for (int i = 0; i < m; i += side) {
        const svbool_t rows = svwhilelt_b32(i, m);
        for (int j = 0; j < n; j += side) {
            const svbool_t columns = svwhilelt_b32(j, n);
            svzero_mask_za(0x11); // tile 0
            for (int p = 0; p < k; p += side) {
                for (int r = 0; r < side && i + r < m; r++)
                    svld1_ver_za32(1, r, svwhilelt_b32(p, k), &a[(i + r) * k + p]);
                for (int q = 0; q < side && p + q < k; q++) {
                    const svfloat32_t column = svread_hor_za32_m(svdup_f32(0), rows, 1, q);
                    svmopa_za32_m(0, rows, columns, column, svld1(columns, &b[(p + q) * n + j]));
                }
            }
            for (int r = 0; r < side; r++)
                svst1_hor_za32(0, r, svpsel_lane_b32(columns, rows, r), &c[(i + r) * n + j]);
        }
    }
}
