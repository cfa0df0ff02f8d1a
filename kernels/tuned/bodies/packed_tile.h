#pragma once

#include "kernels/plan/microkernel.h"
#include "kernels/tuned/bodies/sums.h"

namespace gemmscope {

// What all bodies share that read both operands from micropanels, Mr and Nr wide.
template <VectorIsa Instructions, int Mr, int Nr> struct PackedBody {
    using Isa = Instructions;

    static constexpr Reads readsA = Reads::Packed;
    static constexpr Reads readsB = Reads::Packed;
    static constexpr int group = Isa::group;
    static constexpr int columnsPerVector = Isa::lanes;
    static constexpr int rowStep = Mr % 4 == 0 ? 4 : 2;
    static constexpr TileShape shape{Mr, Nr};
};

// The place of the K loop in the two micropanels. Both are read from start to end.
template <class Isa, int Mr, int Nr> struct PanelPair {
    using Element = Isa::Element;
    static constexpr int group = Isa::group;

    const Element* a;
    const Element* b;
    Index stepsLeft;
    Index ahead;

    INLINE explicit PanelPair(const Product& tile)
        : a(static_cast<const Element*>(tile.a.data))
        , b(static_cast<const Element*>(tile.b.data))
        , stepsLeft(ceilDiv(tile.shape.k, group))
        , ahead(tile.prefetch) {
        ASSUME(stepsLeft > 0);
    }

    INLINE const Element* row(int i) const { return a + i * group; }
    INLINE const Element* column(int j) const { return b + j * group; }

    // A streams in from L2, while B is in L1 from the tile before.
    INLINE void prefetch() const { Isa::prefetch(a + ahead * Mr * group); }

    INLINE void advance() {
        a += Mr * group;
        b += Nr * group;
        --stepsLeft;
    }
};

// The classic microkernel: each step adds the outer product of a column of A and a row of B.
// With 8-bit dot products a lane holds four values of k, and nothing else changes.
template <class Isa, int Mr, int Nr>
    requires MultipliesByLane<Isa> || Broadcasts<Isa>
struct PackedTile : PackedBody<Isa, Mr, Nr> {
    using Vector = Isa::Vector;
    using Panels = PanelPair<Isa, Mr, Nr>;

    template <int Rows, int Vectors, bool Ragged> INLINE static void multiply(const Product& tile) {
        Sums<Isa, Rows, Vectors, Ragged> sums(tile);
        sums.prefetchC(tile);
        for (Panels panels(tile); panels.stepsLeft != 0; panels.advance()) {
            panels.prefetch();
            Vector fromB[Vectors];
            UNROLL
            for (int v = 0; v < Vectors; ++v)
                fromB[v] = Isa::load(panels.column(v * Isa::lanes));

            if constexpr (MultipliesByLane<Isa>) {
                UNROLL
                for (int first = 0; first < Rows; first += Isa::lanes) {
                    const Vector fromA = Isa::load(panels.row(first));
                    UNROLL
                    for (int lane = 0; lane < Isa::lanes; ++lane) {
                        UNROLL
                        for (int v = 0; v < Vectors; ++v)
                            Isa::multiplyAddLane(sums.at[first + lane][v], fromB[v], fromA, lane);
                    }
                }
            } else {
                UNROLL
                for (int row = 0; row < Rows; ++row) {
                    const Vector fromA = Isa::broadcast(panels.row(row));
                    UNROLL
                    for (int v = 0; v < Vectors; ++v)
                        Isa::multiplyAdd(sums.at[row][v], fromB[v], fromA);
                }
            }
        }
        sums.writeBack(tile, tile.shape.m);
    }
};

} // namespace gemmscope
