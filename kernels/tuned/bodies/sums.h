#pragma once

#include "kernels/tuned/epilogue.h"

namespace gemmscope {

// A tile of C while it is in registers: Rows rows of Vectors vectors each. In a Ragged tile only
// the first lanes of each row's last vector belong to the matrix.
template <VectorIsa Isa, int Rows, int Vectors, bool Ragged> struct Sums {
    using Vector = Isa::Vector;
    using Sum = Isa::Sum;

    Vector at[Rows][Vectors];
    Isa::Mask lastLanes;

    INLINE explicit Sums(const Product& tile)
        : lastLanes(Isa::firstLanes(tile.shape.n - (Vectors - 1) * Isa::lanes)) {
        UNROLL
        for (int row = 0; row < Rows; ++row) {
            UNROLL
            for (int v = 0; v < Vectors; ++v) {
                if constexpr (Isa::biased)
                    at[row][v] =
                        Isa::load(static_cast<const Sum*>(tile.columnBias) + v * Isa::lanes);
                else
                    at[row][v] = Isa::zero();
            }
        }
    }

    // Vector v of a row of an unpacked B, touching nothing beyond the tile's last column.
    INLINE Vector loadInside(const Sum* row, int v) const {
        const Sum* from = row + v * Isa::lanes;
        return Ragged && v == Vectors - 1 ? Isa::load(from, lastLanes) : Isa::load(from);
    }

    // Asks for C early, so that it has arrived when the K loop ends.
    INLINE static void prefetchC(const Product& tile) {
        const auto* c = static_cast<const Sum*>(tile.c);
        UNROLL
        for (int row = 0; row < Rows; ++row, c += tile.cStride) {
            UNROLL
            for (int j = 0; j < Vectors * Isa::lanes; j += cacheLineBytes / sizeof(Sum))
                Isa::prefetch(c + j);
        }
    }

    // For the first `rows` rows.
    INLINE void writeBack(const Product& tile, Index rows = Rows) {
        ASSUME(rows > Rows - 4); // or Edges would have picked a lower body
        auto* const first = static_cast<Sum*>(tile.c);
        const Index stride = tile.cStride;
        writeC<Isa>(tile, [&](auto visit) INLINED {
            Sum* c = first;
            UNROLL
            for (int row = 0; row < Rows; ++row, c += stride) {
                UNROLL
                for (int v = 0; v < Vectors; ++v) {
                    if (row < rows && Ragged && v == Vectors - 1)
                        visit(at[row][v], c + v * Isa::lanes, lastLanes);
                    else if (row < rows)
                        visit(at[row][v], c + v * Isa::lanes);
                }
            }
        });
    }
};

} // namespace gemmscope
