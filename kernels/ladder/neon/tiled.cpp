// neon-tiled: the microkernel of 4x4.cpp, unchanged, inside blocks that fit a cache.
//
// A block of B is 256 KB. It is fetched once, and then found in the cache for every four rows of a
// block of A. Each sum is built up in parts, one for each block along k.
//
// What is left: each step of the K loop jumps to another row of B, and may have to wait for it.
#include "kernels/ladder/edges.h"

#include <arm_neon.h>

constexpr long MR = 4, NR = 4;               // the rows and columns of a tile
constexpr long MC = 256, KC = 256, NC = 256; // job.mc, job.kc and job.nc, unless you choose others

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
    // The three outer loops choose a block of B, kc×nc, and then a block of A, mc×kc.
    for (long jc = 0; jc < n; jc += job.nc) {
        for (long pc = 0; pc < k; pc += job.kc) {
            for (long ic = 0; ic < m; ic += job.mc) {
                const long bottom = std::min(ic + job.mc, m);
                const long right = std::min(jc + job.nc, n);
                const long kc = std::min(job.kc, k - pc);

                // The two loops of 4x4.cpp, kept inside those blocks.
                for (long i = ic; i < bottom; i += MR) {
                    for (long j = jc; j < right; j += NR) {
                        if (job.stopsAt(i, j, pc))
                            return;
                        if (i + MR <= bottom && j + NR <= right)
                            microkernel(kc, a.from(i, pc), b.from(pc, j), c.from(i, j));
                        else
                            plainLoops(std::min(MR, bottom - i), std::min(NR, right - j), kc,
                                       a.from(i, pc), b.from(pc, j), c.from(i, j));
                    }
                }
            }
        }
    }
}
