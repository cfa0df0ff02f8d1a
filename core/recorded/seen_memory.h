#pragma once

#include "core/recorded/passages.h"

#include <unordered_map>

namespace gemmscope {

// The elements that were seen going into a user's buffers, or coming out of them.
class SeenMemory final : public OwnMemory {
public:
    SeenMemory(const Recording& recording, std::span<const Passage> passages, Index elementBytes);

    MatrixName matrixOf(Index address) const override;
    std::optional<Cell> cellAt(Index address, const Moment& moment) const override;
    std::optional<Index> addressOf(const Cell& cell, const Moment& moment) const override;

private:
    struct Content {
        std::size_t sincePassage;
        std::optional<Cell> cell;
    };
    void note(Index address, const Content& content);

    Index m_elementBytes;
    std::unordered_map<Index, std::vector<Content>> m_histories; // by element
    std::unordered_map<Index, MatrixName> m_matrices;            // by cache line
};

} // namespace gemmscope
