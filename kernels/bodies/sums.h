#pragma once

#include "kernels/bodies/unroll.h"
#include "kernels/plan/product.h"

namespace gemmscope {

// A tile of C while it is in registers: Rows rows of Vectors vectors each. In a Ragged tile only
// the first lanes of each row's last vector belong to the matrix.
template <class Isa, int Rows, int Vectors, bool Ragged> struct Sums {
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

    // Vector v of a row of C or of an unpacked B, touching nothing beyond the tile's last column.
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
            for (int j = 0; j < Vectors * Isa::lanes; j += cacheLineBytes / sumBytes)
                Isa::prefetch(c + j);
        }
    }

    // C = alpha·sums + beta·C, for the first `rows` rows.
    INLINE void writeBack(const Product& tile, Index rows = Rows) {
        auto* c = static_cast<Sum*>(tile.c);
        const Index stride = tile.cStride;
        if (!tile.isPlain()) [[unlikely]]
            applyFactors(tile, rows);
        UNROLL
        for (int row = 0; row < Rows; ++row, c += stride) {
            UNROLL
            for (int v = 0; v < Vectors; ++v) {
                if (row < rows)
                    storeInside(c, v, at[row][v]);
            }
        }
    }

private:
    INLINE void applyFactors(const Product& tile, Index rows) {
        if (tile.alpha != 1) {
            UNROLL
            for (int row = 0; row < Rows; ++row) {
                UNROLL
                for (int v = 0; v < Vectors; ++v)
                    Isa::scale(at[row][v], tile.alpha);
            }
        }
        if (tile.beta != 0) {
            const auto* c = static_cast<const Sum*>(tile.c);
            UNROLL
            for (int row = 0; row < Rows; ++row, c += tile.cStride) {
                UNROLL
                for (int v = 0; v < Vectors; ++v) {
                    if (row < rows)
                        Isa::addScaled(at[row][v], loadInside(c, v), tile.beta);
                }
            }
        }
    }

    INLINE void storeInside(Sum* row, int v, const Vector& value) const {
        if (Ragged && v == Vectors - 1)
            Isa::store(row + v * Isa::lanes, value, lastLanes);
        else
            Isa::store(row + v * Isa::lanes, value);
    }
};

} // namespace gemmscope
