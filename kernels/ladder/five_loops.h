// The five loops around the microkernel of every packed rung. The names are those of the BLIS
// library.
//
// Each loop cuts off a piece that fits the next smaller memory, and the loops inside it then use
// that piece many times:
//
//      a block of B,       kc×nc,   stays in L3 while all the rows of A pass
//      a block of A,       mc×kc,   stays in L2 while the block of B passes
//      a micropanel of B,  kc×nr,   stays in L1 while the block of A passes
//      a tile of C,        mr×nr,   stays in registers while two micropanels pass
#pragma once

#include "kernels/ladder/ladder.h"

namespace gemmscope::ladder {

// This is the gemm of every rung that has only a microkernel. Rung stands for that rung's file:
//
//      Rung::A, B, C           its types: float, or bytes and 32-bit sums
//      Rung::packA, packB      packRows and packColumns of pack.h, unless the file has its own
//      Rung::multiplyTile      the file's microkernel, with throughScratchTile of edges.h around it
//
// ../run/rung_family.h makes those connections.
template <class Rung>
static void fiveLoops(long m, long n, long k, Matrix<const typename Rung::A> a,
                      Matrix<const typename Rung::B> b, Matrix<typename Rung::C> c, Job job) {
    auto* const packedA = static_cast<typename Rung::PackedA*>(job.packedA);
    auto* const packedB = static_cast<typename Rung::PackedB*>(job.packedB);

    for (long jc = 0; jc < n; jc += job.nc) { // 5: a band of columns of B and C
        const long nc = std::min(job.nc, n - jc);

        for (long pc = 0; pc < k; pc += job.kc) { // 4: a block of B
            const long kc = std::min(job.kc, k - pc);
            const long depth = roundUp(kc, Rung::kr); // of a micropanel, with its padding
            Rung::packB(job.nr, kc, nc, b.from(pc, jc), packedB);

            for (long ic = 0; ic < m; ic += job.mc) { // 3: a block of A
                const long mc = std::min(job.mc, m - ic);
                Rung::packA(job.mr, mc, kc, a.from(ic, pc), packedA);

                for (long jr = 0; jr < nc; jr += job.nr) { // 2: a micropanel of B
                    const long nr = std::min(job.nr, nc - jr);

                    for (long ir = 0; ir < mc; ir += job.mr) { // 1: a micropanel of A
                        const long mr = std::min(job.mr, mc - ir);
                        if (job.stopsAt(ic + ir, jc + jr, pc))
                            return;
                        Rung::multiplyTile(mr, nr, depth, packedA + ir * depth,
                                           packedB + jr * depth, c.from(ic + ir, jc + jr),
                                           job.ahead);
                    }
                }
            }
        }
    }
}

} // namespace gemmscope::ladder
