#pragma once

#include "core/explain/pack_trace.h"

namespace gemmscope {

// One operand on its way from the matrix to the packed buffer.
struct PackingSide {
    Block block;
    PackTrace::Written written;
    Range current; // the offsets being written now, or else the micropanel being read
    std::optional<PackStep> step; // only while this side is being packed
    bool isTransposed = false;
};

struct PackingScene {
    PackingSide a;
    PackingSide b;

    QString caption() const;
};

} // namespace gemmscope
