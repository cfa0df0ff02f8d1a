// neon-packed: blocks of A and B are first copied into the order in which they will be read.
//
// There is no gemm here. ../five_loops.h cuts the blocks, has ../pack.h copy them, and calls the
// microkernel. That no longer jumps: a holds MR values for each step, b holds NR, and both are read
// straight through. One micropanel of B now stays in L1 while those of A pass, so A is prefetched.
//
// That makes a larger tile possible. A column of A now lies side by side, so one load brings four
// of its values, and FMLA can pick one by its lane. At 8×12, five loads feed 96 multiplications,
// and 24 of the 32 registers hold sums that do not wait for each other.
#include "kernels/ladder/ladder.h"

#include <arm_neon.h>

constexpr TileShape tiles[] = {{8, 12}, {8, 8}, {4, 16}, {4, 4}}; // MR×NR; the first is the default
constexpr long AHEAD = 16;

// Adds the product of two micropanels to a tile of C, whose rows are ldc apart.
// The loops over i and j are unrolled by the compiler, so that the arrays become registers.
template <int MR, int NR>
void microkernel(long k, const float* a, const float* b, float* c, long ldc, long ahead) {
    static_assert(MR % 4 == 0 && NR % 4 == 0, "a tile is made of whole vectors");
    float32x4_t sum[MR][NR / 4];
    for (int i = 0; i < MR; ++i) {
        for (int j = 0; j < NR / 4; ++j)
            sum[i][j] = vdupq_n_f32(0);
    }

    for (long p = 0; p < k; ++p, a += MR, b += NR) {
        __builtin_prefetch(a + ahead * MR);

        float32x4_t row[NR / 4];
        for (int j = 0; j < NR / 4; ++j)
            row[j] = vld1q_f32(b + 4 * j);

        for (int i = 0; i < MR; i += 4) {
            const float32x4_t column = vld1q_f32(a + i);
            for (int j = 0; j < NR / 4; ++j) {
                // vfmaq_laneq(c, x, y, lane) is c + x·y[lane]. The lane is a part of the
                // instruction, so it cannot be a loop's variable.
                sum[i + 0][j] = vfmaq_laneq_f32(sum[i + 0][j], row[j], column, 0);
                sum[i + 1][j] = vfmaq_laneq_f32(sum[i + 1][j], row[j], column, 1);
                sum[i + 2][j] = vfmaq_laneq_f32(sum[i + 2][j], row[j], column, 2);
                sum[i + 3][j] = vfmaq_laneq_f32(sum[i + 3][j], row[j], column, 3);
            }
        }
    }

    for (int i = 0; i < MR; ++i) {
        for (int j = 0; j < NR / 4; ++j) {
            float* const to = c + i * ldc + 4 * j;
            vst1q_f32(to, vaddq_f32(vld1q_f32(to), sum[i][j]));
        }
    }
}
