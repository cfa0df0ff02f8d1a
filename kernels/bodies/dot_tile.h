#pragma once

#include "kernels/bodies/unroll.h"
#include "kernels/plan/microkernel.h"

#include <bit>

namespace gemmscope {

// For so few columns that a row of C would leave most lanes empty. Here Group neighbouring lanes
// work on one element of C, each on its own values of k, and are added together at the end.
template <class Instructions, int Group, int Nr> struct DotTile {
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
        UNROLL for (Vector& sum : sums)
            sum = Isa::zero();

        const auto* a = static_cast<const float*>(tile.a.data);
        const auto* b = static_cast<const float*>(tile.b.data);
        Index left = tile.shape.k;
        UNROLL_BY(1)
        for (; left >= Group; left -= Group, a += Group, b += Nr * Group)
            step<Rows, false>(sums, a, tile.a.rowStride, b, Group);
        if (left > 0)
            step<Rows, true>(sums, a, tile.a.rowStride, b, left);

        addGroups<Rows * vectors, Group>(sums);
        writeBack<Rows>(sums, tile);
    }

private:
    template <int Rows, bool Last>
    INLINE static void step(Vector* sums, const float* a, Index stride, const float* b, Index count) {
        // A single column is its own packed form, so it may be read in place, without padding.
        const auto inside = Isa::firstLanes(count);
        Vector fromB[vectors];
        UNROLL for (int v = 0; v < vectors; ++v)
            fromB[v] = Last && Nr == 1 ? Isa::load(b, inside) : Isa::load(b + v * Isa::lanes);
        UNROLL for (int row = 0; row < Rows; ++row, a += stride) {
            const Vector fromA = Last ? Isa::template loadRepeated<Group>(a, inside)
                                      : Isa::template loadRepeated<Group>(a);
            UNROLL for (int v = 0; v < vectors; ++v)
                Isa::multiplyAdd(sums[row * vectors + v], fromB[v], fromA);
        }
    }

    // Each round adds neighbouring lanes, and so merges two vectors into one. At the end the
    // first vectors hold the tile, row after row.
    template <int Count, int LanesPerSum> INLINE static void addGroups(Vector* sums) {
        if constexpr (LanesPerSum > 1) {
            UNROLL for (int i = 0; i < Count; i += 2)
                sums[i / 2] = Isa::addPairs(sums[i], sums[i + 1 < Count ? i + 1 : i]);
            addGroups<(Count + 1) / 2, LanesPerSum / 2>(sums);
        }
    }

    template <int Rows> INLINE static void writeBack(const Vector* sums, const Product& tile) {
        constexpr int rowsPerVector = Isa::lanes / Nr;
        auto* const c = static_cast<float*>(tile.c);
        const Index stride = tile.cStride;
        const Index columns = tile.shape.n;
        const float alpha = tile.alpha;
        const float beta = tile.beta;
        if (stride == Nr && columns == Nr) { // C has no gaps, so whole vectors go at once
            UNROLL for (int row = 0; row < Rows; row += rowsPerVector) {
                const int rows = Rows - row < rowsPerVector ? Rows - row : rowsPerVector;
                update(c + row * Nr, sums[row / rowsPerVector], rows * Nr, alpha, beta);
            }
            return;
        }
        UNROLL for (int row = 0; row < Rows; ++row) {
            const Vector sum = Isa::fromLane(sums[row / rowsPerVector], row % rowsPerVector * Nr);
            update(c + row * stride, sum, columns, alpha, beta);
        }
    }

    INLINE static void update(float* c, Vector sum, Index count, float alpha, float beta) {
        const auto inside = Isa::firstLanes(count);
        if (alpha != 1) [[unlikely]]
            Isa::scale(sum, alpha);
        if (beta != 0)
            Isa::addScaled(sum, Isa::load(c, inside), beta);
        Isa::store(c, sum, inside);
    }

    static_assert(std::has_single_bit(unsigned{Nr}) && Nr <= Isa::lanes && vectors >= 1);
};

} // namespace gemmscope
