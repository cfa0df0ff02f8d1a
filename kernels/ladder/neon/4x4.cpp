// neon-4x4: a 4×4 tile of C stays in registers until its sums are complete.
//
// A 128-bit register has four lanes, of one float each. Five loads now feed 16 multiplications, C
// is touched only at the end, and the four sums do not wait for each other.
//
// What is left: it walks down B again, four columns wide. And for every four rows of C it reads all
// of B, which may be far larger than a cache.
//
// In NEON's names, q means 128 bits and f32 floats: vld1q loads, vst1q stores, and vdupq_n puts one
// number into every lane.
#include "kernels/ladder/edges.h"

#include <arm_neon.h>

constexpr long MR = 4, NR = 4; // the rows and columns of a tile

void microkernel(long k, Matrix<const float> a, Matrix<const float> b, Matrix<float> c) {
    // One register for each row of the tile.
    float32x4_t c0 = vdupq_n_f32(0);
    float32x4_t c1 = vdupq_n_f32(0);
    float32x4_t c2 = vdupq_n_f32(0);
    float32x4_t c3 = vdupq_n_f32(0);

    for (long p = 0; p < k; ++p) {
        // Four neighbours from row p of B.
        const float32x4_t row = vld1q_f32(b[p]);

        // vld1q_dup copies one value of A into all four lanes. vfmaq(c, x, y) is c + x·y.
        c0 = vfmaq_f32(c0, row, vld1q_dup_f32(&a[0][p]));
        c1 = vfmaq_f32(c1, row, vld1q_dup_f32(&a[1][p]));
        c2 = vfmaq_f32(c2, row, vld1q_dup_f32(&a[2][p]));
        c3 = vfmaq_f32(c3, row, vld1q_dup_f32(&a[3][p]));
    }

    vst1q_f32(c[0], vaddq_f32(vld1q_f32(c[0]), c0));
    vst1q_f32(c[1], vaddq_f32(vld1q_f32(c[1]), c1));
    vst1q_f32(c[2], vaddq_f32(vld1q_f32(c[2]), c2));
    vst1q_f32(c[3], vaddq_f32(vld1q_f32(c[3]), c3));
}

void gemm(long m, long n, long k, Matrix<const float> a, Matrix<const float> b, Matrix<float> c,
          Job job) {
    for (long i = 0; i < m; i += MR) {
        for (long j = 0; j < n; j += NR) {
            if (job.stopsAt(i, j, 0))
                return;
            if (i + MR <= m && j + NR <= n)
                microkernel(k, a.from(i, 0), b.from(0, j), c.from(i, j));
            else
                plainLoops(std::min(MR, m - i), std::min(NR, n - j), k, a.from(i, 0), b.from(0, j),
                           c.from(i, j));
        }
    }
}
