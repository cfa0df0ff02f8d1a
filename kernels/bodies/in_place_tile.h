#pragma once

#include "kernels/bodies/rows.h"
#include "kernels/bodies/sums.h"
#include "kernels/plan/microkernel.h"

namespace gemmscope {

enum class InPlaceStyle : std::uint8_t {
    Broadcast,   // one load for every value of A
    Prefetching, // the same, and asks for B some steps ahead
    Streaming,   // the same as Broadcast, and asks for the next rows of A or, with few rows, for B
    ByElement,   // one load for four values of k of a row of A; FMLA picks the lane
};

// What Edges needs to know of a body that reads unpacked operands.
template <class Isa> struct InPlaceBody {
    static constexpr Reads readsA = Reads::AnyStrides;
    static constexpr Reads readsB = Reads::Rows;
    static constexpr int group = 1;
    static constexpr int columnsPerVector = Isa::lanes;
    static constexpr int rowStep = 1;
};

// Multiplies straight from the caller's matrices. For every k it loads one row of B, and adds it
// to every row of sums, times that row's value of A.
template <class Instructions, InPlaceStyle Style = InPlaceStyle::Broadcast>
struct InPlaceTile : InPlaceBody<Instructions> {
    using Isa = Instructions;
    using Vector = Isa::Vector;

    static constexpr bool byElement = Style == InPlaceStyle::ByElement;
    static constexpr Reads readsA = byElement ? Reads::Rows : Reads::AnyStrides;

    template <int Rows, int Vectors, bool Ragged> INLINE static void multiply(const Product& tile) {
        Sums<Isa, Rows, Vectors, Ragged> sums(tile);
        RowsOfA<Rows> a(tile.a);
        const auto* b = static_cast<const float*>(tile.b.data);
        Index left = tile.shape.k;
        ASSUME(left > 0);

        if constexpr (byElement) {
            for (; left >= Isa::lanes; left -= Isa::lanes, a.advance(Isa::lanes)) {
                Vector fromA[Rows];
                UNROLL for (int row = 0; row < Rows; ++row) fromA[row] = Isa::load(a[row]);
                UNROLL for (int lane = 0; lane < Isa::lanes; ++lane, b += tile.b.rowStride) {
                    UNROLL for (int v = 0; v < Vectors; ++v) {
                        const Vector fromB = sums.loadInside(b, v);
                        UNROLL for (int row = 0; row < Rows; ++row)
                            Isa::multiplyAddLane(sums.at[row][v], fromB, fromA[row], lane);
                    }
                }
            }
        }

        UNROLL_BY(1)
        for (; left != 0; --left, a.advance(tile.a.columnStride), b += tile.b.rowStride) {
            if constexpr (Style == InPlaceStyle::Prefetching)
                Isa::prefetch(b + tile.prefetch * tile.b.rowStride);
            if constexpr (Style == InPlaceStyle::Streaming && Rows > 4) {
                Isa::prefetch(a[0] + (Rows + (left & 7)) * tile.a.rowStride);
            } else if constexpr (Style == InPlaceStyle::Streaming) {
                UNROLL for (int j = 0; j < Vectors * Isa::lanes; j += cacheLineBytes / sumBytes)
                    Isa::prefetch(b + tile.prefetch * tile.b.rowStride + j);
            }
            // Whichever operand is the shorter waits in registers while the other passes.
            if constexpr (Rows >= Vectors) {
                Vector fromB[Vectors];
                UNROLL for (int v = 0; v < Vectors; ++v) fromB[v] = sums.loadInside(b, v);
                UNROLL for (int row = 0; row < Rows; ++row) {
                    const Vector fromA = Isa::broadcast(a[row]);
                    UNROLL for (int v = 0; v < Vectors; ++v)
                        Isa::multiplyAdd(sums.at[row][v], fromB[v], fromA);
                }
            } else {
                Vector fromA[Rows];
                UNROLL for (int row = 0; row < Rows; ++row) fromA[row] = Isa::broadcast(a[row]);
                UNROLL for (int v = 0; v < Vectors; ++v) {
                    const Vector fromB = sums.loadInside(b, v);
                    UNROLL for (int row = 0; row < Rows; ++row)
                        Isa::multiplyAdd(sums.at[row][v], fromB, fromA[row]);
                }
            }
        }
        sums.writeBack(tile);
    }
};

} // namespace gemmscope
