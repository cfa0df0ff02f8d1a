// neon-dot, u8: ../neon/packed.cpp, with four bytes in the place of each float.
//
// In each lane, UDOT multiplies four pairs of bytes and adds all four products to a 32-bit sum.
// That is 16 multiplications for each instruction, where FMLA does 4.
//
// The four bytes of a lane must belong to one sum, so they are four neighbouring values of k.
// KR = 4 has ../pack.h put them side by side.
#include "kernels/ladder/ladder.h"

#include <arm_neon.h>

constexpr TileShape tiles[] = {{8, 12}, {8, 8}, {4, 4}};
constexpr long KR = 4; // the values of k in one step
constexpr long AHEAD = 16;

template <int MR, int NR>
void microkernel(long k, const uint8_t* a, const uint8_t* b, uint32_t* c, long ldc, long ahead) {
    static_assert(MR % 4 == 0 && NR % 4 == 0, "a tile is made of whole vectors");
    uint32x4_t sum[MR][NR / 4];
    for (int i = 0; i < MR; ++i) {
        for (int j = 0; j < NR / 4; ++j)
            sum[i][j] = vdupq_n_u32(0);
    }

    for (long p = 0; p < k; p += KR, a += MR * KR, b += NR * KR) {
        __builtin_prefetch(a + ahead * MR * KR);

        uint8x16_t row[NR / 4]; // each has four columns of B, four values of k deep
        for (int j = 0; j < NR / 4; ++j)
            row[j] = vld1q_u8(b + 4 * j * KR);

        for (int i = 0; i < MR; i += 4) {
            const uint8x16_t column = vld1q_u8(a + i * KR); // four rows of A, as deep
            for (int j = 0; j < NR / 4; ++j) {
                // The lane picks one row's four bytes.
                sum[i + 0][j] = vdotq_laneq_u32(sum[i + 0][j], row[j], column, 0);
                sum[i + 1][j] = vdotq_laneq_u32(sum[i + 1][j], row[j], column, 1);
                sum[i + 2][j] = vdotq_laneq_u32(sum[i + 2][j], row[j], column, 2);
                sum[i + 3][j] = vdotq_laneq_u32(sum[i + 3][j], row[j], column, 3);
            }
        }
    }

    for (int i = 0; i < MR; ++i) {
        for (int j = 0; j < NR / 4; ++j) {
            uint32_t* const to = c + i * ldc + 4 * j;
            vst1q_u32(to, vaddq_u32(vld1q_u32(to), sum[i][j]));
        }
    }
}
