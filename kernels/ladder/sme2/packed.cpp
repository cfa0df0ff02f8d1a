// sme2-packed: one instruction adds a whole outer product.
//
// FMLA multiplies a vector by one value. FMOPA multiplies each lane of one vector by each lane of
// another, and adds all the products to a square of ZA, an array of sums beside the registers.
// With `side` floats in a vector, 16 on an Apple M4, that is side×side multiplications.
//
// ZA holds four such squares, which make one tile of C. So four vectors feed four outer products:
//
//                   left    right      one micropanel of B, two vectors wide
//          top      za0     za1
//          bottom   za2     za3        two micropanels of A, each one vector, or MR/2, wide
//
// `__arm_streaming __arm_inout("za")` marks a function that runs in the mode in which ZA can be
// used. gemmscope switches that mode on around each call. Predicates are as in ../sve/packed.cpp.
#include "kernels/ladder/ladder.h"

#include <arm_sme.h>

constexpr long MR = 8, NR = 8; // at 128 bits: both are two vectors, and grow with them
constexpr long KC = 512;       // the SME unit is fed from L2, so L1 does not limit a block's depth

// An outer product needs a column of A in one vector, but A is stored in rows. ZA can be written by
// rows and read by columns, so a square that passes through it comes out transposed.
void packA(long m, long k, Matrix<const float> a, float* to) __arm_streaming __arm_inout("za") {
    const long side = long(svcntw());
    for (long panel = 0; panel < m; panel += side) {
        for (long p = 0; p < k; p += side) {
            const svbool_t inside = svwhilelt_b32_s64(p, k); // lane i is on while p + i < k
            svzero_za();                                     // rows beyond A become padding
            for (long i = 0; i < side && panel + i < m; ++i)
                svld1_hor_za32(0, i, inside, &a[panel + i][p]);
            for (long j = 0; j < side && p + j < k; ++j, to += side)
                svst1_ver_za32(0, j, svptrue_b32(), to);
        }
    }
}

// Adds the first m rows of one square of ZA to C, in the columns that are on.
template <int Square>
void addTo(float* c, long ldc, long m, svbool_t columns) __arm_streaming __arm_inout("za") {
    for (long i = 0; i < m && i < long(svcntw()); ++i, c += ldc) {
        // Row i. The lanes that are off would come from the first argument, and do not matter.
        const svfloat32_t sum = svread_hor_za32_f32_m(svundef_f32(), columns, Square, i);
        svst1_f32(columns, c, svadd_f32_x(columns, svld1_f32(columns, c), sum));
    }
}

// It is told that only m×n of the tile exists. Predicates switch off the rest.
void microkernel(long m, long n, long k, const float* a, const float* b, float* c,
                 long ldc) __arm_streaming __arm_inout("za") {
    const long side = long(svcntw());
    const svbool_t topRows = svwhilelt_b32_s64(0, m);
    const svbool_t bottomRows = svwhilelt_b32_s64(side, m);
    const svbool_t leftColumns = svwhilelt_b32_s64(0, n);
    const svbool_t rightColumns = svwhilelt_b32_s64(side, n);

    svzero_za();
    for (long p = 0; p < k; ++p, a += side, b += 2 * side) {
        const svfloat32_t top = svld1_f32(topRows, a);
        const svfloat32_t bottom = svld1_f32(bottomRows, a + side * k); // the next micropanel
        const svfloat32x2_t row = svld1_f32_x2(svptrue_c32(), b);       // two vectors in one load
        const svfloat32_t left = svget2_f32(row, 0);
        const svfloat32_t right = svget2_f32(row, 1);

        // za[i][j] += top[i]·left[j], for every i and j.
        svmopa_za32_f32_m(0, topRows, leftColumns, top, left);
        svmopa_za32_f32_m(1, topRows, rightColumns, top, right);
        svmopa_za32_f32_m(2, bottomRows, leftColumns, bottom, left);
        svmopa_za32_f32_m(3, bottomRows, rightColumns, bottom, right);
    }

    addTo<0>(c, ldc, m, leftColumns);
    addTo<1>(c + side, ldc, m, rightColumns);
    addTo<2>(c + side * ldc, ldc, m - side, leftColumns);
    addTo<3>(c + side * ldc + side, ldc, m - side, rightColumns);
}
