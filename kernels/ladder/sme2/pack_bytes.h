// Packing bytes for SME2, in the place of ../pack.h. Both make its layout with KR = 4, a whole
// vector at a time. As in packed.cpp, a micropanel of A is half a tile. Signed and unsigned bytes
// move alike.
#pragma once

#include "kernels/ladder/ladder.h"

#include <arm_sme.h>

// A is stored in rows, so four values of k already lie together. Taken as one 32-bit piece, they go
// through ZA just as a float does in packed.cpp: in by rows, out by columns.
template <class Byte>
void packA(long m, long k, Matrix<const Byte> a, Byte* to) __arm_streaming __arm_inout("za") {
    const long side = long(svcntw());
    const svbool_t all = svptrue_b32();
    for (long panel = 0; panel < m; panel += side) {
        for (long p = 0; p < k; p += 4 * side) {
            const svbool_t inside = svwhilelt_b8_s64(p, k); // bytes beyond it are loaded as zeros
            svzero_za();
            for (long i = 0; i < side && panel + i < m; ++i) {
                const auto* from = reinterpret_cast<const uint8_t*>(&a[panel + i][p]);
                svwrite_hor_za32_u32_m(0, i, all, svreinterpret_u32_u8(svld1_u8(inside, from)));
            }
            for (long j = 0; j < side && p + 4 * j < k; ++j, to += 4 * side)
                svst1_ver_za32(0, j, all, to);
        }
    }
}

// Row p of B, from column `first` up to `end`. A row beyond B is all zeros.
template <class Byte>
svuint8_t loadRow(Matrix<const Byte> b, long p, long k, long first,
                  long end) __arm_streaming __arm_inout("za") {
    const svbool_t inside = svwhilelt_b8_s64(first, p < k ? end : first);
    return svld1_u8(inside, reinterpret_cast<const uint8_t*>(&b[p][first]));
}

// In B, the four values of k are in four rows. A zip deals their bytes out in turn:
//
//      a0 a1 a2 ...
//      b0 b1 b2 ...      becomes      a0 b0 c0 d0  a1 b1 c1 d1  a2 b2 c2 d2 ...
//      c0 c1 c2 ...
//      d0 d1 d2 ...
template <class Byte>
void packB(long k, long n, Matrix<const Byte> b, Byte* to) __arm_streaming __arm_inout("za") {
    const long nr = 2 * long(svcntw());
    for (long panel = 0; panel < n; panel += nr) {
        const long end = panel + nr < n ? panel + nr : n;
        for (long p = 0; p < k; p += 4, to += 4 * nr) {
            const svuint8_t first = loadRow(b, p + 0, k, panel, end);
            const svuint8_t second = loadRow(b, p + 1, k, panel, end);
            const svuint8_t third = loadRow(b, p + 2, k, panel, end);
            const svuint8_t fourth = loadRow(b, p + 3, k, panel, end);
            const svuint8x4_t zipped = svzip_u8_x4(svcreate4_u8(first, second, third, fourth));

            // nr bytes fill only half a vector, so the four rows fill two.
            const svuint8x2_t step = svcreate2_u8(svget4_u8(zipped, 0), svget4_u8(zipped, 1));
            svst1_u8_x2(svptrue_c8(), reinterpret_cast<uint8_t*>(to), step);
        }
    }
}
