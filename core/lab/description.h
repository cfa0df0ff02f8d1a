#pragma once

#include "kernels/plan/microkernel.h"

#include <array>

namespace gemmscope::lab {

// The answer to the job `describe`: a Family without its code.
struct Description {
    static constexpr std::size_t mostTiles = 32;

    std::array<char, 1024> error = {}; // why it cannot be loaded, with a zero at its end

    std::array<TileShape, mostTiles> tiles = {};
    std::size_t tileCount = 0;
    int group = 1;
    Reads reads = Reads::Rows;
    Scaling scaling = Scaling::Fixed;
    TileOrder order = TileOrder::RowsFirst;
    Blocking blocking = {};
    int prefetch = -1; // below 0: it takes none
};

struct Describe {
    // Whether every function that it mentions must exist. A timed library's linker has seen to
    // that.
    bool bindsNow = false;
};

} // namespace gemmscope::lab
