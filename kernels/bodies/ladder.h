#pragma once

#include "kernels/bodies/edges.h"
#include "kernels/bodies/in_place_tile.h"

namespace gemmscope {

// The three middle rungs of the ladder, for any instruction set with four lanes. Each adds one
// idea to the one before, and is otherwise left untuned.
template <class Isa> struct Ladder {
    static constexpr Microkernel plain[] = {microkernel<InPlaceTile<Isa>, 4, 4>()};
    static constexpr Microkernel prefetching[] = {
        microkernel<InPlaceTile<Isa, InPlaceStyle::Prefetching>, 4, 4>()};

    static constexpr Family fourByFour{.microkernels = plain,
                                       .order = TileOrder::RowsFirst,
                                       .blocking = {unblocked, unblocked, unblocked}};
    static constexpr Family tiled{
        .microkernels = plain, .order = TileOrder::RowsFirst, .blocking = {256, 256, 256}};
    static constexpr Family prefetch{.microkernels = prefetching,
                                     .order = tiled.order,
                                     .blocking = tiled.blocking,
                                     .prefetch = 8};
};

} // namespace gemmscope
