#include "core/recorded/seen_memory.h"

namespace gemmscope {

SeenMemory::SeenMemory(const Recording& recording, std::span<const Passage> passages,
                       Index elementBytes)
    : m_elementBytes(elementBytes) {
    for (std::size_t passage = 0; passage < passages.size(); ++passage) {
        for (const RecordedStep& step : recording.stepsIn(passages[passage].records)) {
            if (recording.isInMatrix(step.place))
                continue;
            Index address = step.place;
            for (const std::optional<Cell>& cell : recording.cellsIn(step, lab::Slot::Accessed))
                note(std::exchange(address, address + elementBytes), {passage, cell});
        }
    }
}

void SeenMemory::note(Index address, const Content& content) {
    std::vector<Content>& history = m_histories[address / m_elementBytes];
    if (history.empty() || history.back().cell != content.cell)
        history.push_back(content);
    if (content.cell)
        m_matrices[address / cacheLineBytes] = content.cell->matrix;
}

MatrixName SeenMemory::matrixOf(Index address) const {
    const auto found = m_matrices.find(address / cacheLineBytes);
    return found == m_matrices.end() ? MatrixName::C : found->second;
}

std::optional<Cell> SeenMemory::cellAt(Index address, const Moment& moment) const {
    const auto found = m_histories.find(address / m_elementBytes);
    if (found == m_histories.end())
        return std::nullopt;
    const std::vector<Content>& history = found->second;
    const auto later =
        std::ranges::upper_bound(history, moment.passage, {}, &Content::sincePassage);
    return later == history.begin() ? std::nullopt : std::prev(later)->cell;
}

std::optional<Index> SeenMemory::addressOf(const Cell& cell, const Moment& moment) const {
    for (const auto& [element, history] : m_histories) {
        if (std::ranges::count(history, cell, &Content::cell) > 0 &&
            cellAt(element * m_elementBytes, moment) == cell)
            return element * m_elementBytes;
    }
    return std::nullopt;
}

} // namespace gemmscope
