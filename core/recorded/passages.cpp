#include "core/recorded/passages.h"

namespace gemmscope {
namespace {

void widen(Range& range, Range other) {
    const Index begin = std::min(range.begin, other.begin);
    if (other.size > 0)
        range = range.size == 0 ? other : Range{begin, std::max(range.end(), other.end()) - begin};
}

void widen(Box& box, const Cell& cell) {
    widen(box[cell.matrix == MatrixName::A ? Axis::M : Axis::N], {cell.x(), 1});
    widen(box[Axis::K], {cell.k(), 1});
}

// A passage ends after a store: the last before the code turns to packing another matrix, or reads
// from both A and B anew.
class PassageFinder {
public:
    explicit PassageFinder(const Recording& recording) : m_recording(recording) {}

    std::vector<Passage> find() {
        const auto count = std::ssize(m_recording.steps());
        for (Index at = 0; at < count; ++at)
            see(at);
        close(count);
        return std::move(m_passages);
    }

private:
    const RecordedStep& stepAt(Index at) const { return m_recording.steps()[std::size_t(at)]; }

    std::optional<MatrixName> matrixAccessedBy(const RecordedStep& step) const {
        for (const std::optional<Cell>& cell : m_recording.cellsIn(step, lab::Slot::Accessed)) {
            if (cell && !m_recording.isInC(step.place))
                return cell->matrix;
        }
        return std::nullopt;
    }

    void see(Index at) {
        const RecordedStep& step = stepAt(at);
        if (step.followsGap) {
            close(at);
            m_hasRead = {};
            m_hasOpenSums = false;
        }
        const std::optional<MatrixName> matrix = matrixAccessedBy(step);
        if (!step.event->stores()) {
            if (matrix)
                m_hasRead[std::size_t(*matrix)] = true;
            if ((m_hasRead[0] && m_hasRead[1]) ||
                (step.event->multiplies() && m_phase != Phase::Multiply && !isScaling()))
                turnTo(Phase::Multiply);
            m_hasOpenSums |= step.event->multiplies() && m_phase == Phase::Multiply;
            return;
        }
        if (matrix && m_hasOpenSums) // it packs as it multiplies
            return;
        const Phase packing = matrix == MatrixName::A ? Phase::PackA : Phase::PackB;
        if (matrix && m_phase != packing)
            turnTo(packing);
        m_afterStore = at + 1;
        m_hasRead = {};
        m_hasOpenSums = false;
    }

    // Such as C times beta, which uses neither A nor B.
    bool isScaling() const { return !m_hasRead[0] && !m_hasRead[1]; }

    void turnTo(Phase phase) {
        close(m_afterStore);
        m_phase = phase;
    }

    void close(Index end) {
        if (end <= m_begin)
            return;
        Passage passage{.phase = m_phase.value_or(Phase::Multiply),
                        .records = {m_begin, end - m_begin},
                        .stores = {},
                        .box = {}};
        for (Index at = m_begin; at < end; ++at)
            survey(passage, at);
        if (passage.stores.empty())
            passage.phase = Phase::Multiply;
        if (!m_passages.empty() && continues(m_passages.back(), passage)) {
            m_passages.back().records.size += passage.records.size;
            for (const Axis axis : {Axis::M, Axis::N, Axis::K})
                widen(m_passages.back().box[axis], passage.box[axis]);
        } else {
            m_passages.push_back(std::move(passage));
        }
        m_begin = m_afterStore = end;
        m_phase.reset();
    }

    void survey(Passage& passage, Index at) const {
        const RecordedStep& step = stepAt(at);
        const bool packs = passage.phase != Phase::Multiply;
        const bool isOwn = !m_recording.isInMatrix(step.place);
        if (packs ? !step.event->stores() || !isOwn || !step.accesses() : !step.event->loads())
            return;
        if (packs)
            passage.stores.push_back(at);
        for (const std::optional<Cell>& cell : m_recording.cellsIn(step, lab::Slot::Accessed)) {
            if (cell && !m_recording.isInC(step.place)) {
                widen(passage.box, *cell);
                passage.readsCopyOf[std::size_t(cell->matrix)] |= isOwn;
            }
        }
    }

    // Plain loops often store a sum after each of its terms. One turn of their innermost loop is
    // not yet a tile, whichever way that loop goes.
    bool continues(const Passage& before, const Passage& next) const {
        constexpr Index longest = 20'000;
        const auto keeps = [&](Axis axis) { return before.box[axis] == next.box[axis]; };
        const bool goesAlongK = keeps(Axis::M) && keeps(Axis::N);
        const bool goesAlongC =
            keeps(Axis::K) && next.box.depth().size == 1 && (keeps(Axis::M) || keeps(Axis::N));
        return before.multiplies() && next.multiplies() && (goesAlongK || goesAlongC) &&
               !stepAt(next.records.begin).followsGap &&
               before.records.size + next.records.size <= longest;
    }

    const Recording& m_recording;
    std::vector<Passage> m_passages;
    std::optional<Phase> m_phase; // of the steps since m_begin, once that has shown
    Index m_begin = 0;
    Index m_afterStore = 0;
    std::array<bool, 2> m_hasRead{}; // since then, from A and from B
    bool m_hasOpenSums = false;
};

} // namespace

std::vector<Passage> passagesOf(const Recording& recording) {
    return PassageFinder(recording).find();
}

} // namespace gemmscope
