#include "core/recorded/seen_buffer.h"

namespace gemmscope {
namespace {

constexpr auto neverReached = std::numeric_limits<std::size_t>::max();

bool reachesCopy(const Recording& recording, const RecordedStep& step, MatrixName matrix) {
    return !recording.isInMatrix(step.place) &&
           std::ranges::any_of(recording.cellsIn(step, lab::Slot::Accessed),
                               [&](const auto& cell) { return cell && cell->matrix == matrix; });
}

// A micropanel is as wide as the run of offsets before k first changes.
Index widthOf(const Recording::Cells& cells) {
    const auto next = std::ranges::find_if(cells, [&](const auto& cell) {
        return cell && cells.front() && cell->k() != cells.front()->k();
    });
    return std::max<Index>(next - cells.begin(), 1);
}

} // namespace

SeenBuffer::SeenBuffer(const Recording& recording, const Passage& passage, MatrixName matrix,
                       const Storage& storage)
    : m_reachedBy(std::make_shared<std::vector<std::size_t>>()) {
    constexpr Index mostBytes = 8 << 20; // anything further is another buffer
    constexpr Index mostPaddingBytes = 256;
    const bool packs = passage.phase != Phase::Multiply;

    std::optional<Index> first;
    Index end = 0;
    for (const RecordedStep& step : recording.stepsIn(passage.records)) {
        if (step.event->stores() != packs || !reachesCopy(recording, step, matrix) ||
            (first && std::abs(step.place - *first) > mostBytes))
            continue;
        m_start = first ? std::min(m_start, step.place) : step.place;
        first = first.value_or(step.place);
        end = std::max(end, step.place + step.event->bytes);
    }

    Recording::Cells cells(1);
    m_reachedBy->resize(1, neverReached);
    for (const RecordedStep& step : recording.stepsIn(passage.records)) {
        if (!step.accesses() || step.event->stores() != packs || step.place < m_start ||
            step.place >= end + mostPaddingBytes)
            continue;
        auto offset = std::size_t(storage.valuesIn(step.place - m_start));
        for (const std::optional<Cell>& cell : recording.cellsIn(step, lab::Slot::Accessed)) {
            if (cell && cell->matrix != matrix)
                break;
            cells.resize(std::max(cells.size(), offset + 1));
            m_reachedBy->resize(cells.size(), neverReached);
            cells[offset] = cell;
            (*m_reachedBy)[offset] = std::min((*m_reachedBy)[offset], step.number);
            ++offset;
        }
    }

    const Range x = matrix == MatrixName::A ? passage.box.rows() : passage.box.columns();
    const Range k = passage.box.depth();
    m_block = {.matrix = matrix,
               .packed = true,
               .layout = {.width = widthOf(cells),
                          .extent = std::max<Index>(x.size, 1),
                          .depth = std::max<Index>(k.size, 1)},
               .firstX = x.begin,
               .firstK = k.begin,
               .storage = storage,
               .seen = std::make_shared<Recording::Cells>(std::move(cells))};
}

Range SeenBuffer::offsetsOf(const RecordedStep& step) const {
    const Index begin =
        std::clamp<Index>(m_block.storage.valuesIn(step.place - m_start), 0, m_block.size() - 1);
    return {begin, std::min(m_block.storage.valuesIn(step.event->bytes), m_block.size() - begin)};
}

PackingSide SeenBuffer::whilePacked(const RecordedStep& store) const {
    const auto isDone = [now = store.number](std::size_t record) { return record <= now; };
    const auto has = [reachedBy = m_reachedBy, isDone](Index offset) {
        return offset < std::ssize(*reachedBy) && isDone((*reachedBy)[std::size_t(offset)]);
    };
    return {.block = m_block,
            .written = {.has = has, .count = std::ranges::count_if(*m_reachedBy, isDone)},
            .current = offsetsOf(store),
            .step = PackStep{.buffer = offsetsOf(store), .source = *store.line}};
}

PackingSide SeenBuffer::whileRead(const Recording& recording, const Passage& passage) const {
    Index begin = m_block.size() - 1;
    Index end = 0;
    for (const RecordedStep& step : recording.stepsIn(passage.records)) {
        if (step.event->loads() && reachesCopy(recording, step, m_block.matrix)) {
            begin = std::min(begin, offsetsOf(step).begin);
            end = std::max(end, offsetsOf(step).end());
        }
    }
    return {.block = m_block,
            .written = {.has = [](Index) { return true; }, .count = m_block.size()},
            .current = end > begin ? Range{begin, end - begin} : Range{},
            .step = {}};
}

} // namespace gemmscope
