#pragma once

#include "kernels/plan/layout.h"
#include "kernels/tuned/isa/sme2.h"
#include "kernels/tuned/unroll.h"

namespace gemmscope {

// Packs A and B from rows. Predicated loads give zeros beyond an edge, which become the padding.
template <class Isa> class StreamingPack {
public:
    // Transposes A through ZA: in by rows, out by columns. A column is 32 bits wide, so in 8-bit
    // four values of k travel together, which is just what UMOPA and SMOPA expect.
    static void left(const void* argument) STREAMING {
        const PackJob job = *static_cast<const PackJob*>(argument);
        const Index vector = Isa::vectorBytes();
        const Index side = vector / laneBytes;
        const Index rowBytes = job.layout.depth * elementBytes;
        const Index stride = job.xStride * elementBytes;
        auto* to = static_cast<std::uint8_t*>(job.packed);

        for (Index x = 0; x < job.layout.extent; x += side) {
            const Index rows = job.layout.extent - x < side ? job.layout.extent - x : side;
            if (rows < side)
                Isa::zeroZa();
            for (Index done = 0; done < rowBytes; done += 4 * vector) {
                const auto inside = Isa::template firstBytesOf<4>(rowBytes - done);
                const auto* from = static_cast<const std::uint8_t*>(job.source) + x * stride + done;
                UNROLL_BY(4)
                for (Index row = 0; row < rows; ++row, from += stride)
                    Isa::writeRow(row, Isa::loadQuad(from, inside));

                const Index columns = ceilDiv(rowBytes - done, laneBytes);
                storeColumns<0>(to, columns);
                storeColumns<1>(to, columns - side);
                storeColumns<2>(to, columns - 2 * side);
                storeColumns<3>(to, columns - 3 * side);
            }
        }
    }

    // Cuts B into micropanels two vectors wide. In 8-bit, four rows are zipped into one.
    static void right(const void* argument) STREAMING {
        const PackJob job = *static_cast<const PackJob*>(argument);
        const Index vector = Isa::vectorBytes();
        const Index width = 2 * vector / laneBytes;
        const Index stride = job.kStride * elementBytes;
        const Index panelBytes = width * job.layout.paddedDepth() * elementBytes;
        const auto whole = Isa::template firstBytesOf<2>(2 * vector);

        // A vector of bytes, or four of floats, span two micropanels.
        for (Index x = 0; x < job.layout.extent; x += 2 * width) {
            const Index columns = job.layout.extent - x;
            const auto second = Isa::template firstBytesOf<2>(columns > width ? 2 * vector : 0);
            const auto* from = static_cast<const std::uint8_t*>(job.source) + x * elementBytes;
            auto* to = static_cast<std::uint8_t*>(job.packed) + x / width * panelBytes;
            UNROLL_BY(4)
            for (Index rows = job.layout.depth; rows > 0; rows -= Isa::group) {
                const Quad group = loadGroup(from, stride, rows, columns);
                Isa::store(to, Isa::template half<0>(group), whole);
                Isa::store(to + panelBytes, Isa::template half<1>(group), second);
                from += Isa::group * stride;
                to += 2 * vector;
            }
        }
    }

private:
    using Quad = Isa::Quad;
    static constexpr Index laneBytes = sizeof(typename Isa::Sum);
    static constexpr Index elementBytes = sizeof(typename Isa::Element);

    template <int Tile>
    INLINE static void storeColumns(std::uint8_t*& to, Index columns) STREAMING {
        const Index vector = Isa::vectorBytes();
        const Index count = columns < vector / laneBytes ? columns : vector / laneBytes;
        for (Index first = 0; first < count; first += 4) {
            const auto inside = Isa::template firstBytesOf<4>((count - first) * vector);
            Isa::store(to + first * vector, Isa::template readColumns<Tile>(first), inside);
        }
        to += count > 0 ? count * vector : 0;
    }

    INLINE static Quad loadGroup(const std::uint8_t* from, Index stride, Index rows, Index columns)
        STREAMING {
        if constexpr (Isa::isFloat) {
            return Isa::loadQuad(from, Isa::template firstBytesOf<4>(columns * elementBytes));
        } else {
            const auto inside = Isa::firstBytes(columns);
            const auto first = Isa::load(from, inside);
            if (rows >= 4) [[likely]] {
                const auto second = Isa::load(from + stride, inside);
                const auto third = Isa::load(from + 2 * stride, inside);
                return Isa::zip(first, second, third, Isa::load(from + 3 * stride, inside));
            }
            const auto second = rows > 1 ? Isa::load(from + stride, inside) : Isa::zero();
            const auto third = rows > 2 ? Isa::load(from + 2 * stride, inside) : Isa::zero();
            return Isa::zip(first, second, third, Isa::zero());
        }
    }
};

} // namespace gemmscope
