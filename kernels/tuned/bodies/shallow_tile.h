#pragma once

#include "kernels/tuned/bodies/in_place_tile.h"

namespace gemmscope {

// For so small a K that a K loop would be all overhead. The roles are reversed: all of B's strip
// waits in registers, and the rows of C pass through them one by one.
template <Broadcasts Instructions> struct ShallowTile : InPlaceBody<Instructions> {
    using Isa = Instructions;
    using Vector = Isa::Vector;
    static constexpr bool holdsB = true;

    template <int, int Vectors, bool Ragged, int Depth = deepestShallow>
    INLINE static void multiply(const Product& strip) {
        if constexpr (Depth > 1) {
            if (strip.shape.k < Depth)
                return multiply<1, Vectors, Ragged, Depth - 1>(strip);
        }
        using Row = Sums<Isa, 1, Vectors, Ragged>;
        Product tile = strip.copy();
        Vector fromB[Depth][Vectors];
        {
            const Row edge(tile);
            UNROLL
            for (int k = 0; k < Depth; ++k) {
                UNROLL
                for (int v = 0; v < Vectors; ++v)
                    fromB[k][v] = edge.loadInside(
                        static_cast<const float*>(tile.b.data) + k * tile.b.rowStride, v);
            }
        }
        const auto* a = static_cast<const float*>(tile.a.data);
        UNROLL_BY(1)
        for (Index rows = tile.shape.m; rows > 0; --rows, a += tile.a.rowStride) {
            Row sums(tile);
            UNROLL
            for (int k = 0; k < Depth; ++k) {
                const Vector fromA = Isa::broadcast(a + k * tile.a.columnStride);
                UNROLL
                for (int v = 0; v < Vectors; ++v)
                    Isa::multiplyAdd(sums.at[0][v], fromB[k][v], fromA);
            }
            sums.writeBack(tile);
            tile.c = static_cast<float*>(tile.c) + tile.cStride;
        }
    }
};

} // namespace gemmscope
