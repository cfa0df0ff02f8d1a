#pragma once

#include "core/recorded/recording.h"

namespace gemmscope {

// A part of a recording with one purpose: to pack a block, or to compute a tile. A user's code
// follows no plan, so these are told from what it does.
struct Passage {
    Phase phase = Phase::Multiply;
    Range records;             // of the Recording's steps
    std::vector<Index> stores; // while packing, the records that are the timeline's steps
    Box box;                   // the elements that it reads or packs; empty along other axes
    std::array<bool, 2> readsCopyOf{}; // A and B

    bool multiplies() const { return phase == Phase::Multiply && !box.shape().isEmpty(); }
};

// They cover the recording. One that packs has at least one store.
std::vector<Passage> passagesOf(const Recording& recording);

} // namespace gemmscope
