// neon-i8mm, s8: one instruction multiplies two small matrices.
//
// SMMLA takes two rows of A and two columns of B, each eight values of k deep, and adds all four
// of their dot products. That is 32 multiplications, twice as many as SDOT does in
// ../dotprod/dot_s8.cpp, from the same two registers.
//
// So a register of sums is no longer a piece of a row of C, but a square:
//
//      lanes  0 1 2 3   are   C[i][j]  C[i][j+1]  C[i+1][j]  C[i+1][j+1]
#include "kernels/ladder/ladder.h"

#include <arm_neon.h>

constexpr long MR = 8, NR = 12;
constexpr long KR = 8; // the values of k in one step
constexpr long AHEAD = 8;

void addTo(int32_t* to, int64x2_t sums) {
    vst1q_s32(to, vaddq_s32(vld1q_s32(to), vreinterpretq_s32_s64(sums)));
}

void microkernel(long k, const int8_t* a, const int8_t* b, int32_t* c, long ldc, long ahead) {
    int32x4_t square[MR / 2][NR / 2];
    for (int i = 0; i < MR / 2; ++i) {
        for (int j = 0; j < NR / 2; ++j)
            square[i][j] = vdupq_n_s32(0);
    }

    for (long p = 0; p < k; p += KR, a += MR * KR, b += NR * KR) {
        __builtin_prefetch(a + ahead * MR * KR);

        int8x16_t twoRows[MR / 2];
        for (int i = 0; i < MR / 2; ++i)
            twoRows[i] = vld1q_s8(a + 2 * i * KR);

        for (int j = 0; j < NR / 2; ++j) {
            const int8x16_t twoColumns = vld1q_s8(b + 2 * j * KR);
            for (int i = 0; i < MR / 2; ++i)
                square[i][j] = vmmlaq_s32(square[i][j], twoRows[i], twoColumns);
        }
    }

    // Back into rows: zip1 joins the upper rows of two neighbouring squares, and zip2 the lower.
    for (int i = 0; i < MR / 2; ++i) {
        for (int j = 0; j < NR / 2; j += 2) {
            const int64x2_t left = vreinterpretq_s64_s32(square[i][j]);
            const int64x2_t right = vreinterpretq_s64_s32(square[i][j + 1]);
            addTo(c + (2 * i + 0) * ldc + 2 * j, vzip1q_s64(left, right));
            addTo(c + (2 * i + 1) * ldc + 2 * j, vzip2q_s64(left, right));
        }
    }
}
