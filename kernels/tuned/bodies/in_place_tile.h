#pragma once

#include "kernels/plan/microkernel.h"
#include "kernels/tuned/bodies/rows.h"
#include "kernels/tuned/bodies/sums.h"

namespace gemmscope {

enum class InPlaceStyle : std::uint8_t {
    Broadcast, // one load for every value of A
    Streaming, // the same, and asks for the next rows of A or, with few rows, for B
    ByElement, // one load for four values of k of a row of A; FMLA picks the lane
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
template <Broadcasts Instructions, InPlaceStyle Style = InPlaceStyle::Broadcast>
struct InPlaceTile : InPlaceBody<Instructions> {
    using Isa = Instructions;
    using Vector = Isa::Vector;

    static constexpr bool byElement = Style == InPlaceStyle::ByElement;
    static constexpr Reads readsA = byElement ? Reads::Rows : Reads::AnyStrides;

    template <int Rows, int Vectors, bool Ragged> INLINE static void multiply(const Product& tile) {
        Work<Rows, Vectors, Ragged> work(tile);
        if constexpr (byElement) {
            while (work.left >= Isa::lanes)
                work.fourStepsByElement();
        } else if constexpr (Ragged && Isa::lanes == 16 && Vectors <= 4) {
            if (tile.shape.n % Isa::lanes <= 4 && work.left >= 16 && tile.a.columnStride == 1)
                [[unlikely]]
                work.stepsWithFringe();
        }
        UNROLL_BY(1)
        while (work.left != 0)
            work.template step<Vectors>();
        work.sums.writeBack(tile);
    }

private:
    // The sums, and how far the K loop has come.
    template <int Rows, int Vectors, bool Ragged> struct Work {
        const Product& tile;
        Sums<Isa, Rows, Vectors, Ragged> sums;
        RowsOfA<Rows> a;
        const float* b;
        Index left;

        INLINE explicit Work(const Product& product)
            : tile(product)
            , sums(product)
            , a(product.a)
            , b(static_cast<const float*>(product.b.data))
            , left(product.shape.k) {
            ASSUME(left > 0);
        }

        // One value of k, for the first Count vectors of each row. Whichever operand is the
        // shorter waits in registers while the other passes.
        template <int Count> INLINE void step() {
            prefetch();
            if constexpr (Count > Rows) {
                Vector fromA[Rows];
                UNROLL
                for (int row = 0; row < Rows; ++row)
                    fromA[row] = Isa::broadcast(a[row]);
                UNROLL
                for (int v = 0; v < Count; ++v) {
                    const Vector fromB = sums.loadInside(b, v);
                    UNROLL
                    for (int row = 0; row < Rows; ++row)
                        Isa::multiplyAdd(sums.at[row][v], fromB, fromA[row]);
                }
            } else {
                Vector fromB[Count];
                UNROLL
                for (int v = 0; v < Count; ++v)
                    fromB[v] = sums.loadInside(b, v);
                UNROLL
                for (int row = 0; row < Rows; ++row) {
                    const Vector fromA = Isa::broadcast(a[row]);
                    UNROLL
                    for (int v = 0; v < Count; ++v)
                        Isa::multiplyAdd(sums.at[row][v], fromB[v], fromA);
                }
            }
            advance(1);
        }

        INLINE void advance(Index steps) {
            a.advance(steps * tile.a.columnStride);
            b += steps * tile.b.rowStride;
            left -= steps;
        }

        INLINE void fourStepsByElement() {
            Vector fromA[Rows];
            UNROLL
            for (int row = 0; row < Rows; ++row)
                fromA[row] = Isa::load(a[row]);
            UNROLL
            for (int lane = 0; lane < Isa::lanes; ++lane, b += tile.b.rowStride) {
                UNROLL
                for (int v = 0; v < Vectors; ++v) {
                    const Vector fromB = sums.loadInside(b, v);
                    UNROLL
                    for (int row = 0; row < Rows; ++row)
                        Isa::multiplyAddLane(sums.at[row][v], fromB, fromA[row], lane);
                }
            }
            a.advance(Isa::lanes);
            left -= Isa::lanes;
        }

        // A last vector with at most four columns would waste three quarters of its lanes. So it
        // takes four values of k at once, and its lanes are added up afterwards.
        INLINE void stepsWithFringe() {
            constexpr int last = Vectors - 1;
            UNROLL_BY(1)
            while (left >= 4) {
                const Vector fromB =
                    Isa::loadFourRows(b + last * Isa::lanes, tile.b.rowStride, sums.lastLanes);
                UNROLL
                for (int row = 0; row < Rows; ++row)
                    Isa::multiplyAdd(sums.at[row][last], fromB,
                                     Isa::template loadRepeated<4>(a[row]));
                if constexpr (last == 0) {
                    advance(4);
                } else {
                    UNROLL_BY(1)
                    for (int k = 0; k < 4; ++k)
                        step<last>();
                }
            }
            UNROLL
            for (int row = 0; row < Rows; ++row) {
                const Vector pairs = Isa::addPairs(sums.at[row][last], sums.at[row][last]);
                sums.at[row][last] = Isa::addPairs(pairs, pairs);
            }
        }

        INLINE void prefetch() const {
            if constexpr (Style == InPlaceStyle::Streaming && Rows > 4) {
                Isa::prefetch(a[0] + (Rows + (left & 7)) * tile.a.rowStride);
            } else if constexpr (Style == InPlaceStyle::Streaming) {
                UNROLL
                for (int j = 0; j < Vectors * Isa::lanes; j += cacheLineBytes / sizeof(float))
                    Isa::prefetch(b + tile.prefetch * tile.b.rowStride + j);
            }
        }
    };
};

} // namespace gemmscope
