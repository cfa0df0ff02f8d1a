// sve-packed, s8: packed.cpp, with four bytes in the place of each float.
//
// As in ../dotprod/dot_s8.cpp, SDOT adds four products to each 32-bit lane, and KR = 4 puts the
// four values of k that it needs side by side. The vector length and the predicates work as they do
// for floats.
#include "kernels/ladder/ladder.h"

#include <arm_sve.h>

constexpr long MR = 8, NR = 12; // at 128 bits: NR is three vectors, and grows with them
constexpr long KR = 4;          // the values of k in one step
constexpr long AHEAD = 16;

// One row of the tile gains the row of B, times that row's lane of the column of A.
template <int Lane> svint32x3_t addRow(svint32x3_t sum, svint8x3_t row, svint8_t column) {
    return svcreate3_s32(svdot_lane_s32(svget3_s32(sum, 0), svget3_s8(row, 0), column, Lane),
                         svdot_lane_s32(svget3_s32(sum, 1), svget3_s8(row, 1), column, Lane),
                         svdot_lane_s32(svget3_s32(sum, 2), svget3_s8(row, 2), column, Lane));
}

// Adds one vector of sums to a row of C, from column j on.
void addTo(int32_t* c, long j, long n, svint32_t sum) {
    const svbool_t inside = svwhilelt_b32_s64(j, n); // lane i is on while j + i < n
    svst1_s32(inside, c + j, svadd_s32_x(inside, svld1_s32(inside, c + j), sum));
}

void finishRow(long i, long m, long n, int32_t* c, long ldc, svint32x3_t sum) {
    const long lanes = long(svcntw());
    if (i < m) {
        addTo(c + i * ldc, 0 * lanes, n, svget3_s32(sum, 0));
        addTo(c + i * ldc, 1 * lanes, n, svget3_s32(sum, 1));
        addTo(c + i * ldc, 2 * lanes, n, svget3_s32(sum, 2));
    }
}

svint32x3_t zeros() {
    return svcreate3_s32(svdup_n_s32(0), svdup_n_s32(0), svdup_n_s32(0));
}

// It is told that only m×n of the tile exists, and needs no ../edges.h.
void microkernel(long m, long n, long k, const int8_t* a, const int8_t* b, int32_t* c, long ldc,
                 long ahead) {
    const long bytes = long(svcntb()); // in one vector, on this CPU
    const svbool_t all = svptrue_b8();

    // A vector of unknown size cannot be in an array, so each row has its own name.
    svint32x3_t c0 = zeros(), c1 = zeros(), c2 = zeros(), c3 = zeros();
    svint32x3_t c4 = zeros(), c5 = zeros(), c6 = zeros(), c7 = zeros();

    for (long p = 0; p < k; p += KR, a += MR * KR, b += 3 * bytes) {
        __builtin_prefetch(a + ahead * MR * KR);
        const svint8_t left = svld1_s8(all, b);
        const svint8_t middle = svld1_s8(all, b + bytes);
        const svint8_t right = svld1_s8(all, b + 2 * bytes);
        const svint8x3_t row = svcreate3_s8(left, middle, right);

        // A lane's number counts within each 128 bits, so ld1rq repeats 128 bits in all of them.
        const svint8_t top = svld1rq_s8(all, a);
        const svint8_t bottom = svld1rq_s8(all, a + 4 * KR);
        c0 = addRow<0>(c0, row, top);
        c1 = addRow<1>(c1, row, top);
        c2 = addRow<2>(c2, row, top);
        c3 = addRow<3>(c3, row, top);
        c4 = addRow<0>(c4, row, bottom);
        c5 = addRow<1>(c5, row, bottom);
        c6 = addRow<2>(c6, row, bottom);
        c7 = addRow<3>(c7, row, bottom);
    }

    finishRow(0, m, n, c, ldc, c0);
    finishRow(1, m, n, c, ldc, c1);
    finishRow(2, m, n, c, ldc, c2);
    finishRow(3, m, n, c, ldc, c3);
    finishRow(4, m, n, c, ldc, c4);
    finishRow(5, m, n, c, ldc, c5);
    finishRow(6, m, n, c, ldc, c6);
    finishRow(7, m, n, c, ldc, c7);
}
