#include "core/explain/timeline.h"

namespace gemmscope {

Timeline::Timeline(const Subject& subject)
    : m_stage(subject)
    , m_packerOfA(m_stage, MatrixName::A)
    , m_packerOfB(m_stage, MatrixName::B)
    , m_steps(plan(), largestPiece(),
              [this](Phase phase, const Box& box) { return lengthOf(phase, box); }) {}

// Reaching an instruction means running all of its call, so very long calls are cut along
// whichever axis they are long.
Shape Timeline::largestPiece() const {
    constexpr Index longestCall = 50'000;
    constexpr Index longestRow = 4096;
    constexpr Index mostRows = 1024;
    const auto [mr, nr] = plan().tile;
    if (plan().microkernel->holdsB)
        return {mostRows, nr, deepestShallow};
    if (mr == 1 && nr > longestRow / 4)
        return {mr, longestRow, 1};
    // Deep enough for every unrolled K loop, and for the ends of a call to count for little.
    const Index probe = std::min<Index>(mr == 1 && nr > 256 ? 8 : 64, plan().blocking.kc);
    const Shape tile{std::min<Index>(mr, plan().shape.m), std::min<Index>(nr, plan().shape.n),
                     probe};
    return {mr, nr, std::max<Index>(longestCall / mixOf(Box::of(tile)).instructions(), 1) * probe};
}

Index Timeline::lengthOf(Phase phase, const Box& box) const {
    if (phase == Phase::PackA)
        return plan().packsA ? m_packerOfA.lengthOf(plan().layoutOfA(box.shape())) : 0;
    if (phase == Phase::PackB)
        return plan().packsB ? m_packerOfB.lengthOf(plan().layoutOfB(box.shape())) : 0;
    return mixOf(box).instructions();
}

const Trace& Timeline::traceOf(const Box& piece) const {
    if (!m_lastTrace || m_lastTrace->moment().piece != piece)
        return m_lastTrace.emplace(m_stage, Moment::alone(piece));
    return *m_lastTrace;
}

void Timeline::forEachAccess(const Moment& moment, Range steps, const AccessVisitor& visit) const {
    if (moment.phase != Phase::Multiply) {
        const MatrixName matrix = moment.phase == Phase::PackA ? MatrixName::A : MatrixName::B;
        return packerOf(matrix).forEachAccess(Block::of(matrix, plan(), moment), steps, visit);
    }
    const Trace trace(m_stage, moment);
    for (const Instruction& each :
         std::span(trace.instructions())
             .subspan(std::size_t(steps.begin), std::size_t(steps.size))) {
        if (each.place >= 0 && each.bytes > 0)
            visit(each.place, each.bytes);
    }
}

const Mix& Timeline::mixOf(const Box& piece) const {
    const auto [m, n, k] = piece.shape();
    const auto [entry, isNew] = m_mixes.try_emplace({m, n, k, piece.depth().begin == 0});
    if (isNew) {
        entry->second = Trace(m_stage, Moment::alone(piece)).mix();
        m_stage.clear();
    }
    return entry->second;
}

} // namespace gemmscope
