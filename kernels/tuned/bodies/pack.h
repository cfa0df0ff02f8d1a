#pragma once

#include "kernels/tuned/contracts.h"
#include "kernels/tuned/isa/element.h"

#include <type_traits>

// Packing moves bytes and does not care what they mean, so one packer serves every type, and both
// A and B. It works in chunks: vectors seen as plain bytes.
namespace gemmscope {

// Deals the Unit-byte pieces of Count chunks out in turn: the first piece of each, then the second
// of each, and so on. When a chunk has Count pieces, that is a transposition.
template <class Chunks, int Unit, int Count>
INLINE void interleave(typename Chunks::Chunk (&chunks)[Count]) {
    if constexpr (Count > 1) {
        UNROLL
        for (int round = 1; round < Count; round *= 2) {
            typename Chunks::Chunk zipped[Count];
            UNROLL
            for (int i = 0; i < Count / 2; ++i) {
                zipped[2 * i] = Chunks::template zip<Unit, 0>(chunks[i], chunks[i + Count / 2]);
                zipped[2 * i + 1] = Chunks::template zip<Unit, 1>(chunks[i], chunks[i + Count / 2]);
            }
            UNROLL
            for (int i = 0; i < Count; ++i)
                chunks[i] = zipped[i];
        }
    }
}

// Packs micropanels of `Width` (0: as the job says) and a k-group of `Group`.
template <Packing Isa, int Group, int Width> class Packer {
public:
    INLINE explicit Packer(const PackJob& job)
        : m_source(static_cast<const Element*>(job.source))
        , m_packed(static_cast<Element*>(job.packed))
        , m_xStride(job.xStride)
        , m_kStride(job.kStride)
        , m_layout{Width > 0 ? Width : job.layout.width, Group, job.layout.extent,
                   job.layout.depth} {}

    // For a source in which x is contiguous, such as B in rows. It takes a few rows at a time from
    // end to end, which is the order that hardware prefetchers follow best.
    INLINE void interleaveRows() const {
        constexpr Index rowsAtOnce = Group > 4 ? Group : 4;
        const Index wholeRows = m_layout.depth / rowsAtOnce * rowsAtOnce;
        const Index readable = roundUp(m_layout.width, perChunk<RowChunks>);
        for (Index k = 0; k < m_layout.paddedDepth(); k += rowsAtOnce) {
            Element* to = m_packed + k * m_layout.width;
            for (Index x = 0; x < m_layout.extent;
                 x += m_layout.width, to += m_layout.panelSize()) {
                if (k < wholeRows && x + readable <= m_layout.extent) {
                    UNROLL
                    for (Index row = 0; row < rowsAtOnce; row += Group)
                        interleaveGroup<true>(x, k + row, to + row * m_layout.width);
                } else {
                    const Index rows = least(rowsAtOnce, m_layout.paddedDepth() - k);
                    for (Index row = 0; row < rows; row += Group)
                        interleaveGroup<false>(x, k + row, to + row * m_layout.width);
                }
            }
        }
    }

    // For a source in which k is contiguous, such as A in rows: a transposition of whole groups.
    // A few rows go from end to end before the next, for the sake of the prefetchers again.
    INLINE void transposeRows() const {
        constexpr Index step = perChunk<ColumnChunks>;
        constexpr Index rowsAtOnce = side > 8 ? side : 8;
        Element* panel = m_packed;
        for (Index x = 0; x < m_layout.extent; x += m_layout.width, panel += m_layout.panelSize()) {
            const Index whole =
                x + m_layout.width <= m_layout.extent ? m_layout.depth / step * step : 0;
            const Index band = m_layout.width <= 12 ? m_layout.width : rowsAtOnce;
            for (Index first = 0; first < m_layout.width; first += band) {
                const Index last = least(first + band, m_layout.width);
                for (Index k = 0; k < whole; k += step) {
                    for (Index i = first; i < last; i += side)
                        transposeChunks<true>(x, i, k, panel);
                }
                for (Index k = whole; k < m_layout.paddedDepth(); k += step) {
                    UNROLL_BY(1)
                    for (Index i = first; i < last; i += side)
                        transposeChunks<false>(x, i, k, panel);
                }
            }
        }
    }

private:
    using Element = Isa::Element;
    using Chunks = Isa::Chunks;
    // A plain copy needs no zips, and can use the widest vectors.
    using RowChunks = std::conditional_t<Group == 1, typename Isa::WideChunks, Chunks>;

    static constexpr Index elementBytes = sizeof(Element);
    template <class Of> static constexpr Index perChunk = Of::bytes / elementBytes;

    // So can a transposition of floats, if it fills them.
    using ColumnChunks =
        std::conditional_t<(elementBytes == 4 && Width > 0 && Width % perChunk<RowChunks> == 0),
                           RowChunks, Chunks>;
    static constexpr int side = perChunk<ColumnChunks> > Group ? perChunk<ColumnChunks> / Group : 1;

    INLINE static Index least(Index a, Index b) { return a < b ? a : b; }

    // The microkernel multiplies whole tiles, padding included. Padding along k goes into real
    // sums, so it must be zero; padding along x feeds only idle lanes.
    static constexpr std::uint8_t beyondDepth = 0;
    static constexpr std::uint8_t beyondExtent = idleByte<Element>;

    // The first `count` elements, and `fill` after them.
    template <class Of, bool Whole>
    INLINE static Of::Chunk load(const Element* from, Index count, std::uint8_t fill) {
        if (Whole || count >= perChunk<Of>)
            return Of::load(from);
        return count > 0 ? Of::load(from, count * elementBytes, fill) : Of::filled(fill);
    }

    template <class Of> INLINE static void store(Element* to, const Of::Chunk& chunk, Index count) {
        if (count >= perChunk<Of>)
            Of::store(to, chunk);
        else if (count > 0)
            Of::store(to, chunk, count * elementBytes);
    }

    template <bool Whole> INLINE void interleaveGroup(Index x, Index k, Element* to) const {
        constexpr Index step = perChunk<RowChunks>;
        for (Index i = 0; i < m_layout.width; i += step) {
            typename RowChunks::Chunk chunks[Group];
            UNROLL
            for (int row = 0; row < Group; ++row) {
                const Element* from = m_source + (k + row) * m_kStride + x + i;
                chunks[row] =
                    Whole || k + row < m_layout.depth
                        ? load<RowChunks, Whole>(from, m_layout.extent - x - i, beyondExtent)
                        : RowChunks::filled(beyondDepth);
            }
            interleave<RowChunks, elementBytes>(chunks);
            UNROLL
            for (int chunk = 0; chunk < Group; ++chunk) {
                const Index at = i * Group + chunk * step;
                store<RowChunks>(to + at, chunks[chunk], m_layout.width * Group - at);
            }
        }
    }

    // Rows x + i onwards, one chunk deep.
    template <bool Whole>
    INLINE void transposeChunks(Index x, Index i, Index k, Element* panel) const {
        const Index rows = Width % side == 0 && Width > 0 ? side : least(side, m_layout.width - i);
        const Index present = Whole ? rows : least(rows, m_layout.extent - x - i);
        const Element* from = m_source + (x + i) * m_xStride + k;
        typename ColumnChunks::Chunk chunks[side];
        UNROLL
        for (int row = 0; row < side; ++row, from += m_xStride)
            chunks[row] = row < present
                              ? load<ColumnChunks, Whole>(from, m_layout.depth - k, beyondDepth)
                              : ColumnChunks::filled(beyondExtent);
        interleave<ColumnChunks, Group * elementBytes>(chunks);

        Element* to = panel + (k & -Group) * m_layout.width + i * Group + (k & (Group - 1));
        UNROLL
        for (int chunk = 0; chunk < side; ++chunk, to += m_layout.width * Group) {
            if (Whole || k + chunk * Group < m_layout.paddedDepth())
                store<ColumnChunks>(to, chunks[chunk], rows * Group);
        }
    }

    const Element* m_source;
    Element* m_packed;
    Index m_xStride;
    Index m_kStride;
    PanelLayout m_layout;
};

template <Packing Isa, int Group, int Width = 0> void pack(const PackJob& job) {
    const Packer<Isa, Group, Width> packer(job);
    if (job.kStride != 1)
        packer.interleaveRows();
    else
        packer.transposeRows();
}

} // namespace gemmscope
