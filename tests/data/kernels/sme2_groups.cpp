// Packs A through ZA four vectors at a time, and multiplies it by pairs of vectors of B.
#include <arm_sme.h>
#include <vector>

static const float* at(const float* a, int k, int i, int p) __arm_streaming_compatible {
    return a + i * k + p;
}

static svfloat32_t rowOf(const float* a, int m, int k, int i,
                         int p) __arm_streaming __arm_preserves("za") {
    return svld1(i < m ? svwhilelt_b32(p, k) : svpfalse(), at(a, k, i, p));
}

static void pack(int m, int k, const float* a, float* to) __arm_streaming __arm_out("za") {
    const int side = svcntw();
    for (int p = 0; p < k; p += side) {
        for (int i = 0; i < side; i += 4)
            svwrite_hor_za32_vg4(0, i,
                                 svcreate4(rowOf(a, m, k, i, p), rowOf(a, m, k, i + 1, p),
                                           rowOf(a, m, k, i + 2, p), rowOf(a, m, k, i + 3, p)));
        for (int q = 0; q < side; q += 4)
            svst1(svptrue_c32(), to + (p + q) * side, svread_ver_za32_f32_vg4(0, q));
    }
}

static void storeRows(int m, svcount_t columns, float* c, int n) __arm_streaming __arm_in("za") {
    const svbool_t all = svptrue_b32();
    for (int i = 0; i < m && i < int(svcntw()); ++i)
        svst1(columns, c + i * n,
              svcreate2(svread_hor_za32_m(svundef_f32(), all, 0, i),
                        svread_hor_za32_m(svundef_f32(), all, 1, i)));
}

__arm_new("za") __arm_locally_streaming static void multiply(int m, int n, int k, const float* a,
                                                             const float* b, float* c,
                                                             float* packed) {
    const int side = svcntw();
    const svbool_t all = svptrue_b32();
    for (int i = 0; i < m; i += side) {
        pack(m - i, k, a + i * k, packed);
        for (int j = 0; j < n; j += 2 * side) {
            const svcount_t columns = svwhilelt_c32(int64_t{j}, int64_t{n}, 2);
            svzero_za();
            for (int p = 0; p < k; ++p) {
                const svfloat32_t column = svld1_vnum(all, packed, p);
                const svfloat32x2_t row = svld1_x2(columns, b + p * n + j);
                svmopa_za32_m(0, all, all, column, svget2(row, 0));
                svmopa_za32_m(1, all, all, column, svget2(row, 1));
            }
            storeRows(m - i, columns, c + i * n + j, n);
        }
    }
}

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    std::vector<float> packed((k + svcntsw()) * svcntsw());
    multiply(m, n, k, a, b, c, packed.data());
}
