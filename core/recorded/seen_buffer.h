#pragma once

#include "core/explain/packing_scene.h"
#include "core/recorded/passages.h"

namespace gemmscope {

// A user's copy of a block of A or B, as one passage writes it or reads it.
class SeenBuffer {
public:
    SeenBuffer(const Recording& recording, const Passage& passage, MatrixName matrix,
               const Storage& storage);

    // Just after one step of the passage that packs it.
    PackingSide whilePacked(const RecordedStep& store) const;
    // While a tile is computed from it.
    PackingSide whileRead(const Recording& recording, const Passage& passage) const;

private:
    Range offsetsOf(const RecordedStep& step) const;

    Block m_block;
    Index m_start = 0; // as the MemoryMap counts
    // For each offset, the number of the record that first reaches it.
    std::shared_ptr<std::vector<std::size_t>> m_reachedBy;
};

} // namespace gemmscope
