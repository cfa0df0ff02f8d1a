// sve-packed: ../neon/packed.cpp, for vectors whose length the program does not know.
//
// An SVE vector has from 128 to 2048 bits, as the CPU's maker chose. The code asks at run time, and
// its tile is 8 rows by 3 vectors, however wide that is.
//
// Loads and stores take a predicate, which switches each lane on or off. At the edge of C, the
// lanes that hang over are simply off, so the same instructions serve whole and ragged tiles.
//
// svcntw() is the number of floats in a vector. svcreate3 and svget3 only put three vectors under
// one name and take them out again. In an _x intrinsic, the lanes that are off may hold anything.
#include "kernels/ladder/ladder.h"

#include <arm_sve.h>

constexpr long MR = 8, NR = 12; // at 128 bits: NR is three vectors, and grows with them
constexpr long AHEAD = 16;

// One row of the tile gains the row of B, times that row's lane of the column of A.
template <int Lane> svfloat32x3_t addRow(svfloat32x3_t sum, svfloat32x3_t row, svfloat32_t column) {
    return svcreate3_f32(svmla_lane_f32(svget3_f32(sum, 0), svget3_f32(row, 0), column, Lane),
                         svmla_lane_f32(svget3_f32(sum, 1), svget3_f32(row, 1), column, Lane),
                         svmla_lane_f32(svget3_f32(sum, 2), svget3_f32(row, 2), column, Lane));
}

// Adds one vector of sums to a row of C, from column j on.
void addTo(float* c, long j, long n, svfloat32_t sum) {
    const svbool_t inside = svwhilelt_b32_s64(j, n); // lane i is on while j + i < n
    svst1_f32(inside, c + j, svadd_f32_x(inside, svld1_f32(inside, c + j), sum));
}

void finishRow(long i, long m, long n, float* c, long ldc, svfloat32x3_t sum) {
    const long lanes = long(svcntw());
    if (i < m) {
        addTo(c + i * ldc, 0 * lanes, n, svget3_f32(sum, 0));
        addTo(c + i * ldc, 1 * lanes, n, svget3_f32(sum, 1));
        addTo(c + i * ldc, 2 * lanes, n, svget3_f32(sum, 2));
    }
}

svfloat32x3_t zeros() {
    return svcreate3_f32(svdup_n_f32(0), svdup_n_f32(0), svdup_n_f32(0));
}

// It is told that only m×n of the tile exists, and needs no ../edges.h.
void microkernel(long m, long n, long k, const float* a, const float* b, float* c, long ldc,
                 long ahead) {
    const long lanes = long(svcntw()); // in one vector, on this CPU
    const svbool_t all = svptrue_b32();

    // A vector of unknown size cannot be in an array, so each row has its own name.
    svfloat32x3_t c0 = zeros(), c1 = zeros(), c2 = zeros(), c3 = zeros();
    svfloat32x3_t c4 = zeros(), c5 = zeros(), c6 = zeros(), c7 = zeros();

    for (long p = 0; p < k; ++p, a += MR, b += 3 * lanes) {
        __builtin_prefetch(a + ahead * MR);
        const svfloat32_t left = svld1_f32(all, b);
        const svfloat32_t middle = svld1_f32(all, b + lanes);
        const svfloat32_t right = svld1_f32(all, b + 2 * lanes);
        const svfloat32x3_t row = svcreate3_f32(left, middle, right);

        // A lane's number counts within each 128 bits, so ld1rq repeats 128 bits in all of them.
        const svfloat32_t top = svld1rq_f32(all, a);
        const svfloat32_t bottom = svld1rq_f32(all, a + 4);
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
