// neon-packed, u8: packed.cpp for bytes, on cores without dot products, such as the A53 and A72.
//
// A product of two bytes does not fit a byte. So eight bytes are widened to 16 bits as they are
// loaded, and UMLAL multiplies four of those and adds the products to 32-bit sums.
//
// That is four multiplications for each instruction, as with floats. The gain is only in memory:
// A and B are a quarter of the size.
#include "kernels/ladder/ladder.h"

#include <arm_neon.h>

constexpr long MR = 8, NR = 8;
constexpr long AHEAD = 32;

// One row of the tile gains the row of B, times that row's lane of the column of A.
template <int Lane> void addRow(uint32x4_t sum[2], uint16x8_t row, uint16x8_t column) {
    sum[0] = vmlal_laneq_u16(sum[0], vget_low_u16(row), column, Lane); // columns 0 to 3
    sum[1] = vmlal_high_laneq_u16(sum[1], row, column, Lane);          // columns 4 to 7
}

void microkernel(long k, const uint8_t* a, const uint8_t* b, uint32_t* c, long ldc, long ahead) {
    uint32x4_t sum[MR][2];
    for (int i = 0; i < MR; ++i) {
        for (int j = 0; j < NR / 4; ++j)
            sum[i][j] = vdupq_n_u32(0);
    }

    for (long p = 0; p < k; ++p, a += MR, b += NR) {
        __builtin_prefetch(a + ahead * MR);

        // vmovl widens: eight lanes of 8 bits become eight of 16.
        const uint16x8_t row = vmovl_u8(vld1_u8(b));
        const uint16x8_t column = vmovl_u8(vld1_u8(a));

        // A lane's number is a part of the instruction, so it cannot be a loop's variable.
        addRow<0>(sum[0], row, column);
        addRow<1>(sum[1], row, column);
        addRow<2>(sum[2], row, column);
        addRow<3>(sum[3], row, column);
        addRow<4>(sum[4], row, column);
        addRow<5>(sum[5], row, column);
        addRow<6>(sum[6], row, column);
        addRow<7>(sum[7], row, column);
    }

    for (int i = 0; i < MR; ++i) {
        for (int j = 0; j < NR / 4; ++j) {
            uint32_t* const to = c + i * ldc + 4 * j;
            vst1q_u32(to, vaddq_u32(vld1q_u32(to), sum[i][j]));
        }
    }
}
