// Packing: copying a block into the order in which the microkernel will read it.
//
// The block is cut into micropanels, each MR rows of A or NR columns of B. A micropanel is stored
// one step of the K loop after another, so the microkernel reads it straight through:
//
//      a block of A, with MR = 2          packed
//        a b c
//        d e f                            a d  b e  c f   g 0  h 0  i 0
//        g h i                            micropanel 0    micropanel 1
//
// A step covers KR values of k. That is 1 for floats; an instruction for bytes may sum 4 or 8 at
// once, and needs them side by side. Zeros fill the last micropanel and the last step.
#pragma once

#include "kernels/ladder/ladder.h"

namespace gemmscope::ladder {

// x is a row of A or a column of B, so with the strides swapped, one packer serves both. It is
// inlined, so that the compiler knows the width, and which stride is 1.
template <int KR, class T>
[[gnu::always_inline]] static inline void pack(long width, long extent, long k, const T* from,
                                               long xStride, long kStride, T* __restrict to) {
    for (long panel = 0; panel < extent; panel += width, from += width * xStride) {
        for (long step = 0; step < k; step += KR) {
            // Most steps have no padding. Knowing that, the compiler copies them without a test.
            const bool isFull = panel + width <= extent && step + KR <= k;
            for (long x = 0; x < width; ++x) {
                for (long p = step; p < step + KR; ++p) {
                    const bool exists = isFull || (panel + x < extent && p < k);
                    *to++ = exists ? from[x * xStride + p * kStride] : 0;
                }
            }
        }
    }
}

template <int KR, class T>
[[gnu::always_inline]] static inline void packRows(long mr, long m, long k, Matrix<const T> a,
                                                   T* to) {
    pack<KR>(mr, m, k, a.first, a.stride, 1, to);
}

template <int KR, class T>
[[gnu::always_inline]] static inline void packColumns(long nr, long k, long n, Matrix<const T> b,
                                                      T* to) {
    pack<KR>(nr, n, k, b.first, 1, b.stride, to);
}

} // namespace gemmscope::ladder
