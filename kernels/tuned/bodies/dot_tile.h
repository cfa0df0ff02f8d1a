#pragma once

#include "kernels/tuned/bodies/rows.h"
#include "kernels/tuned/epilogue.h"

#include <bit>

namespace gemmscope {

// For so few columns that a row of C would leave most lanes empty. Here Group neighbouring lanes
// work on one element of C, each on its own values of k, and are added together at the end.
// Row is the same instruction set with the shortest vectors that hold a row of C.
template <AddsLanes Instructions, VectorIsa Row, int Group, int Nr, bool RowByRow = false>
struct DotTile {
    using Isa = Instructions;
    using Vector = Isa::Vector;

    static constexpr Reads readsA = Reads::Rows;
    static constexpr Reads readsB = Reads::Packed;
    static constexpr int group = Group;
    static constexpr int columnsPerVector = Nr; // one variant serves every width
    static constexpr int rowStep = 1;

    static constexpr int vectors = Nr * Group / Isa::lanes;

    template <int Rows, int, bool> INLINE static void multiply(const Product& tile) {
        Vector sums[Rows * vectors];
        UNROLL
        for (Vector& sum : sums)
            sum = Isa::zero();

        RowsOfA<Rows> a(tile.a);
        const auto* b = static_cast<const float*>(tile.b.data);
        Index left = tile.shape.k;
        if constexpr (RowByRow) {
            if (const Index bulk = left / (chains * Group) * chains * Group; bulk > 0) {
                UNROLL
                for (int row = 0; row < Rows; ++row)
                    sums[row] = alongOneRow(a[row], b, bulk);
                a.advance(bulk);
                b += bulk;
                left -= bulk;
            }
        }
        UNROLL_BY(1)
        for (; left >= Group; left -= Group, a.advance(Group), b += Nr * Group)
            step<Rows, false>(sums, a, b, Group);
        if (left > 0)
            step<Rows, true>(sums, a, b, left);

        addGroups<Rows * vectors, Group>(sums);
        writeBack<Rows>(sums, tile);
    }

private:
    static constexpr int chains = 4;

    // A matrix times a vector is bound by reading A, and x86 cores read one stream from L2 faster
    // than several at once (on Zen 5, by a third). So long rows go one after another.
    INLINE static Vector alongOneRow(const float* a, const float* b, Index count) {
        Vector sums[chains];
        UNROLL
        for (Vector& sum : sums)
            sum = Isa::zero();
        UNROLL_BY(1)
        for (const float* const end = a + count; a != end;) {
            UNROLL
            for (int chain = 0; chain < chains; ++chain, a += Group, b += Group) {
                const Vector fromB = Isa::load(b);
                Isa::multiplyAdd(sums[chain], fromB, Isa::load(a));
            }
        }
        UNROLL
        for (int chain = 1; chain < chains; ++chain)
            Isa::addScaled(sums[0], sums[chain], 1);
        return sums[0];
    }

    template <int Rows, bool Last>
    INLINE static void step(Vector* sums, const RowsOfA<Rows>& a, const float* b, Index count) {
        // A single column is its own packed form, so it may be read in place, without padding.
        const auto inside = Isa::firstLanes(count);
        Vector fromB[vectors];
        UNROLL
        for (int v = 0; v < vectors; ++v)
            fromB[v] = Last && Nr == 1 ? Isa::template loadRepeated<Group>(b, inside)
                                       : Isa::load(b + v * Isa::lanes);
        UNROLL
        for (int row = 0; row < Rows; ++row) {
            const Vector fromA = Last ? Isa::template loadRepeated<Group>(a[row], inside)
                                      : Isa::template loadRepeated<Group>(a[row]);
            UNROLL
            for (int v = 0; v < vectors; ++v)
                Isa::multiplyAdd(sums[row * vectors + v], fromB[v], fromA);
        }
    }

    // Each round adds neighbouring lanes, and so merges two vectors into one. At the end the
    // first vectors hold the tile, row after row.
    template <int Count, int LanesPerSum> INLINE static void addGroups(Vector* sums) {
        if constexpr (LanesPerSum > 1) {
            UNROLL
            for (int i = 0; i < Count; i += 2)
                sums[i / 2] = Isa::addPairs(sums[i], sums[i + 1 < Count ? i + 1 : i]);
            addGroups<(Count + 1) / 2, LanesPerSum / 2>(sums);
        }
    }

    template <int Rows> INLINE static void writeBack(Vector* sums, const Product& tile) {
        constexpr int rowsPerVector = Isa::lanes / Nr;
        auto* c = static_cast<float*>(tile.c);
        const Index stride = tile.cStride;
        // With no gaps and nothing to add, whole vectors go at once.
        if (tile.isPlain() && stride == Nr && tile.shape.n == Nr) {
            UNROLL
            for (int row = 0; row < Rows; row += rowsPerVector)
                Isa::store(c + row * Nr, sums[row / rowsPerVector],
                           Isa::firstLanes((Rows - row) * Nr));
            return;
        }
        const auto inside = Isa::firstLanes(tile.shape.n);
        typename Row::Vector rows[Rows];
        UNROLL
        for (int row = 0; row < Rows; ++row)
            rows[row] =
                Isa::template fromLane<Row>(sums[row / rowsPerVector], row % rowsPerVector * Nr);
        writeC<Row>(tile, [&](auto visit) INLINED {
            float* to = c;
            UNROLL
            for (int row = 0; row < Rows; ++row, to += stride)
                visit(rows[row], to, inside);
        });
    }

    static_assert(std::has_single_bit(unsigned{Nr}) && Nr <= Isa::lanes && vectors >= 1);
};

} // namespace gemmscope
