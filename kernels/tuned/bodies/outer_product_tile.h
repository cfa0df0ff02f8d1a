#pragma once

#include "kernels/tuned/epilogue.h"
#include "kernels/tuned/isa/sme2.h"

namespace gemmscope {

// With S 32-bit lanes in a vector, ZA holds four S×S tiles of sums, which make a 2S×2S block of C:
//
//                 left   right      (one micropanel of B, 2S wide)
//        top      za0    za1
//        bottom   za2    za3        (two micropanels of A, S wide each)
//
// One step of the K loop is four outer products. It covers one value of k in fp32 and four in
// 8-bit, and takes the same number of bytes in both.
template <Arithmetic Isa> class OuterProductTile {
public:
    static void multiply(const void* argument) STREAMING {
        const Product strip = *static_cast<const Product*>(argument);
        const Index side = Isa::vectorBytes() / laneBytes;
        const Index panelBytes = side * strip.a.rowStride * Index{sizeof(typename Isa::Element)};
        const auto* a = static_cast<Bytes>(strip.a.data);
        auto* c = static_cast<std::uint8_t*>(strip.c);
        for (Index rows = strip.shape.m; rows > 0; rows -= 2 * side) {
            // Without a second micropanel the first is read twice, under an empty predicate.
            addProducts(strip, rows, a, rows > side ? a + panelBytes : a);
            writeBack(strip, rows, c);
            a += 2 * panelBytes;
            c += 2 * side * strip.cStride * laneBytes;
        }
    }

    static void spin(const void* argument) STREAMING {
        const Predicate all = Isa::firstBytes(Isa::vectorBytes());
        const Single zero = Isa::zero();
        Isa::zeroZa();
        for (Index round = *static_cast<const Index*>(argument); round > 0; --round)
            step(all, all, all, all, zero, zero, zero, zero);
    }

private:
    using Bytes = const std::uint8_t*;
    using Single = Isa::Single;
    using Pair = Isa::Pair;
    using Quad = Isa::Quad;
    using Predicate = Isa::Predicate;
    static constexpr Index laneBytes = sizeof(typename Isa::Sum);

// The active lanes of the block's two halves of rows and of columns. Predicates cannot be members
// of a struct.
#define EDGES topRows, bottomRows, leftColumns, rightColumns
#define EDGE_PARAMETERS                                                                            \
    const Predicate &topRows, const Predicate &bottomRows, const Predicate &leftColumns,           \
        const Predicate &rightColumns

    INLINE static void step(EDGE_PARAMETERS, const Single& top, const Single& bottom,
                            const Single& left, const Single& right) STREAMING {
        Isa::template addOuterProduct<0>(topRows, leftColumns, top, left);
        Isa::template addOuterProduct<1>(topRows, rightColumns, top, right);
        Isa::template addOuterProduct<2>(bottomRows, leftColumns, bottom, left);
        Isa::template addOuterProduct<3>(bottomRows, rightColumns, bottom, right);
    }

    // Steps First and First + 1 of the four that `top` and `bottom` hold.
    template <int First>
    INLINE static void twoSteps(EDGE_PARAMETERS, const Quad& top, const Quad& bottom, const Quad& b)
        STREAMING {
        step(EDGES, Isa::template get<First>(top), Isa::template get<First>(bottom),
             Isa::template get<0>(b), Isa::template get<1>(b));
        step(EDGES, Isa::template get<First + 1>(top), Isa::template get<First + 1>(bottom),
             Isa::template get<2>(b), Isa::template get<3>(b));
    }

    INLINE static void addProducts(const Product& strip, Index rows, Bytes topPanel,
                                   Bytes bottomPanel) STREAMING {
        const Index vector = Isa::vectorBytes();
        const Predicate topRows = Isa::firstBytes(rows * laneBytes);
        const Predicate bottomRows = Isa::firstBytes(rows * laneBytes - vector);
        const Predicate leftColumns = Isa::firstBytes(strip.shape.n * laneBytes);
        const Predicate rightColumns = Isa::firstBytes(strip.shape.n * laneBytes - vector);
        const auto* b = static_cast<Bytes>(strip.b.data);
        Index steps = ceilDiv(strip.shape.k, Isa::group);
        Isa::zeroZa();

        // Two sets of registers take turns, so that one is loaded while the other is multiplied.
        if (steps >= 8) {
            Quad top = Isa::loadQuad(topPanel);
            Quad bottom = Isa::loadQuad(bottomPanel);
            Quad early = Isa::loadQuad(b);
            UNROLL_BY(1)
            while (true) {
                Quad late = Isa::loadQuad(b + 4 * vector);
                twoSteps<0>(EDGES, top, bottom, early);
                const Quad nextTop = Isa::loadQuad(topPanel + 4 * vector);
                const Quad nextBottom = Isa::loadQuad(bottomPanel + 4 * vector);
                early = Isa::loadQuad(b + 8 * vector);
                twoSteps<2>(EDGES, top, bottom, late);
                late = Isa::loadQuad(b + 12 * vector);
                twoSteps<0>(EDGES, nextTop, nextBottom, early);

                topPanel += 8 * vector;
                bottomPanel += 8 * vector;
                b += 16 * vector;
                steps -= 8;
                // Left alone, the optimiser keeps six pointers in place of these three.
                asm("" : "+r"(topPanel), "+r"(bottomPanel), "+r"(b), "+r"(steps));
                if (steps < 8) { // nothing is left to load ahead
                    twoSteps<2>(EDGES, nextTop, nextBottom, late);
                    break;
                }
                top = Isa::loadQuad(topPanel);
                bottom = Isa::loadQuad(bottomPanel);
                early = Isa::loadQuad(b);
                twoSteps<2>(EDGES, nextTop, nextBottom, late);
            }
        }
        for (; steps > 0; --steps, topPanel += vector, bottomPanel += vector, b += 2 * vector) {
            const Single top = Isa::load(topPanel);
            const Single bottom = Isa::load(bottomPanel);
            const Pair fromB = Isa::loadPair(b);
            step(EDGES, top, bottom, Isa::template get<0>(fromB), Isa::template get<1>(fromB));
        }
    }

#undef EDGES
#undef EDGE_PARAMETERS

    // One move takes a row out of all four tiles: a row of the top half, and one of the bottom.
    INLINE static void writeBack(const Product& strip, Index rows, std::uint8_t* c) STREAMING {
        const Index side = Isa::vectorBytes() / laneBytes;
        const Index rowBytes = strip.cStride * laneBytes;
        const auto columns = Isa::template firstBytesOf<2>(strip.shape.n * laneBytes);
        std::uint8_t* lower = c + side * rowBytes;

        if (rows >= 2 * side && strip.isPlain()) {
            for (Index first = 0; first < side; first += 4) {
                UNROLL
                for (Index row = 0; row < 4; ++row, c += rowBytes, lower += rowBytes) {
                    const Quad sums = Isa::readRow(first + row);
                    Isa::store(c, Isa::template half<0>(sums), columns);
                    Isa::store(lower, Isa::template half<1>(sums), columns);
                }
            }
            return;
        }
        const Predicate bottomRows = Isa::firstBytes(rows * laneBytes - Isa::vectorBytes());
        for (Index row = 0; row < side && row < rows; ++row, c += rowBytes, lower += rowBytes) {
            const Quad sums = Isa::readRow(row);
            update(strip, c, Isa::template half<0>(sums), columns);
            update(strip, lower, Isa::template half<1>(sums),
                   Isa::onlyIf(columns, bottomRows, row * laneBytes));
        }
    }

    INLINE static void update(const Product& strip, std::uint8_t* c, Pair sums,
                              const Isa::Count& columns) STREAMING {
        writeC<Isa>(strip, [&](auto visit) INLINED STREAMING { visit(sums, c, columns); });
    }
};

} // namespace gemmscope
