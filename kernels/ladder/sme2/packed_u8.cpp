// sme2-packed, u8: packed.cpp, with four bytes in the place of each float.
//
// UMOPA is an outer product of dot products: each sum in ZA gains four products at once. So the
// four bytes of a lane must be four neighbouring values of k, in A and in B alike. pack_bytes.h
// gets them there, for A through ZA and for B by zips.
#include "kernels/ladder/ladder.h"
#include "kernels/ladder/sme2/pack_bytes.h"

#include <arm_sme.h>

constexpr long MR = 8, NR = 8; // at 128 bits: both are two vectors of sums, and grow with them
constexpr long KR = 4;         // the values of k in one step
constexpr long KC = 2048;      // the SME unit is fed from L2, so L1 does not limit a block's depth

// Adds the first m rows of one square of ZA to C, in the columns that are on.
template <int Square>
void addTo(uint32_t* c, long ldc, long m, svbool_t columns) __arm_streaming __arm_inout("za") {
    for (long i = 0; i < m && i < long(svcntw()); ++i, c += ldc) {
        // Row i. The lanes that are off would come from the first argument, and do not matter.
        const svuint32_t sum = svread_hor_za32_u32_m(svundef_u32(), columns, Square, i);
        svst1_u32(columns, c, svadd_u32_x(columns, svld1_u32(columns, c), sum));
    }
}

// It is told that only m×n of the tile exists. Predicates switch off the rest.
void microkernel(long m, long n, long k, const uint8_t* a, const uint8_t* b, uint32_t* c,
                 long ldc) __arm_streaming __arm_inout("za") {
    const long side = long(svcntw());
    // One lane for each byte, so KR of them for each row or column.
    const svbool_t topRows = svwhilelt_b8_s64(0, m * KR);
    const svbool_t bottomRows = svwhilelt_b8_s64(side * KR, m * KR);
    const svbool_t leftColumns = svwhilelt_b8_s64(0, n * KR);
    const svbool_t rightColumns = svwhilelt_b8_s64(side * KR, n * KR);

    svzero_za();
    for (long p = 0; p < k; p += KR, a += side * KR, b += 2 * side * KR) {
        const svuint8_t top = svld1_u8(topRows, a);
        const svuint8_t bottom = svld1_u8(bottomRows, a + side * k); // the next micropanel
        const svuint8x2_t row = svld1_u8_x2(svptrue_c8(), b);        // two vectors in one load
        const svuint8_t left = svget2_u8(row, 0);
        const svuint8_t right = svget2_u8(row, 1);

        // za[i][j] += the dot product of top[i] and left[j], of four bytes each.
        svmopa_za32_u8_m(0, topRows, leftColumns, top, left);
        svmopa_za32_u8_m(1, topRows, rightColumns, top, right);
        svmopa_za32_u8_m(2, bottomRows, leftColumns, bottom, left);
        svmopa_za32_u8_m(3, bottomRows, rightColumns, bottom, right);
    }

    // An instruction on 32-bit lanes looks at every fourth lane of a predicate, so these still
    // serve.
    addTo<0>(c, ldc, m, leftColumns);
    addTo<1>(c + side, ldc, m, rightColumns);
    addTo<2>(c + side * ldc, ldc, m - side, leftColumns);
    addTo<3>(c + side * ldc + side, ldc, m - side, rightColumns);
}
