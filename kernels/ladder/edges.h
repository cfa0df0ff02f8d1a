// A microkernel always works on a whole MR×NR tile. At the right and bottom edges of C, only m×n of
// that tile exists, and the rest must not be touched.
#pragma once

#include "kernels/ladder/ladder.h"

namespace gemmscope::ladder {

// Packed micropanels are padded with zeros, so the microkernel can read whole ones. It adds to a
// scratch tile, and the part that exists is added to C from there. A tile has at most Room sums.
template <int Room, class Sum>
static void throughScratchTile(long mr, long nr, long m, long n, Matrix<Sum> c, auto microkernel) {
    if (m == mr && n == nr)
        return microkernel(c);

    alignas(cacheLineBytes) Sum scratch[Room];
    std::memset(scratch, 0, mr * nr * sizeof(Sum));
    microkernel(Matrix<Sum>{scratch, nr});
    for (long i = 0; i < m; ++i) {
        for (long j = 0; j < n; ++j)
            c[i][j] += scratch[i * nr + j];
    }
}

// Unpacked matrices have no padding, so at an edge a microkernel would also read beyond A or B. The
// rungs that do not pack use these loops there.
[[gnu::noinline, maybe_unused]] static void
plainLoops(long m, long n, long k, Matrix<const float> a, Matrix<const float> b, Matrix<float> c) {
    for (long i = 0; i < m; ++i) {
        for (long j = 0; j < n; ++j) {
            float sum = 0;
            for (long p = 0; p < k; ++p)
                sum += a[i][p] * b[p][j];
            c[i][j] += sum;
        }
    }
}

} // namespace gemmscope::ladder

using gemmscope::ladder::plainLoops;
