#pragma once

#include "kernels/plan/shape.h"

namespace gemmscope {

// Where packing puts the elements of a block. x is a row of A or a column of B, so one layout
// serves both. The block is cut into micropanels of `width` values of x, each stored in the order
// in which the microkernel reads it, and padded to its full size.
struct PanelLayout {
    Index width = 1;
    Index group = 1;  // values of k that one instruction sums, and that therefore lie together
    Index extent = 0; // of the block along x, without padding
    Index depth = 0;  // of the block along k, without padding

    struct Element {
        Index x;
        Index k;
    };

    // A group is a power of two, which spares small problems a division.
    [[gnu::always_inline]] constexpr Index paddedDepth() const {
        return (depth + group - 1) & -group;
    }
    [[gnu::always_inline]] constexpr Index panels() const { return ceilDiv(extent, width); }
    [[gnu::always_inline]] constexpr Index panelSize() const { return width * paddedDepth(); }
    [[gnu::always_inline]] constexpr Index size() const { return panels() * panelSize(); }

    [[gnu::always_inline]] constexpr Index offset(Index x, Index k) const {
        return x / width * panelSize() + k / group * width * group + x % width * group + k % group;
    }

    // The inverse of offset().
    constexpr Element elementAt(Index offset) const {
        const Index inPanel = offset % panelSize();
        return {.x = offset / panelSize() * width + inPanel / group % width,
                .k = inPanel / (width * group) * group + inPanel % group};
    }

    constexpr bool isPadding(Element element) const {
        return element.x >= extent || element.k >= depth;
    }
};

struct PackJob {
    const void* source;
    Index xStride; // in elements; one of the two strides is 1
    Index kStride;
    PanelLayout layout;
    void* packed;
};

} // namespace gemmscope
