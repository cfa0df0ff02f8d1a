#include "core/explain/planned_timeline.h"

namespace gemmscope {

PlannedTimeline::PlannedTimeline(const Subject& subject)
    : m_stage(subject)
    , m_packerOfA(m_stage, MatrixName::A)
    , m_packerOfB(m_stage, MatrixName::B)
    , m_steps(plan(), largestPiece(),
              [this](Phase phase, const Box& box) { return lengthOf(phase, box); }) {}

// Reaching an instruction means running all of its call, so very long calls are cut along
// whichever axis they are long.
Shape PlannedTimeline::largestPiece() const {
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

Index PlannedTimeline::lengthOf(Phase phase, const Box& box) const {
    if (phase == Phase::PackA)
        return plan().packsA ? m_packerOfA.lengthOf(plan().layoutOfA(box.shape())) : 0;
    if (phase == Phase::PackB)
        return plan().packsB ? m_packerOfB.lengthOf(plan().layoutOfB(box.shape())) : 0;
    return mixOf(box).instructions();
}

std::shared_ptr<const Trace> PlannedTimeline::sharedTraceOf(const Moment& moment) const {
    const Box& piece = moment.piece;
    if (!m_lastTrace || m_lastTrace->moment().piece != piece)
        m_lastTrace = std::make_shared<Trace>(m_stage, Moment::alone(piece));
    return m_lastTrace;
}

void PlannedTimeline::forEachAccess(const Moment& moment, Range steps,
                                    const AccessVisitor& visit) const {
    if (moment.phase != Phase::Multiply) {
        const MatrixName matrix = packedIn(moment.phase);
        return packerOf(matrix).forEachAccess(Block::of(matrix, plan(), moment), steps, visit);
    }
    if (std::exchange(m_accessedPiece, moment.piece) != moment.piece) {
        m_accesses.clear();
        const Trace trace(m_stage, moment);
        for (int step = 0; step < trace.size(); ++step) {
            if (const Instruction& each = trace[step]; each.place >= 0 && each.bytes > 0)
                m_accesses.push_back({step, {each.place, each.bytes}});
        }
    }
    for (auto each = std::ranges::lower_bound(m_accesses, steps.begin, {}, &StepAccess::step);
         each != m_accesses.end() && each->step < steps.end(); ++each)
        visit(each->bytes.begin, each->bytes.size);
}

model::SourceLine PlannedTimeline::sourceAt(const Moment& moment) const {
    if (moment.phase == Phase::Multiply) {
        const bool lastServes =
            m_lastTrace && kindOf(m_lastTrace->moment().piece) == kindOf(moment.piece);
        return (lastServes ? *m_lastTrace : traceOf(moment))[int(moment.offset())].source();
    }
    const Block block = Block::of(packedIn(moment.phase), plan(), moment);
    return packerOf(block.matrix).stepOf(block.layout, moment.offset()).source;
}

TilesScene PlannedTimeline::tilesAt(const Moment& moment) const {
    TilesScene scene = TilesScene::of(plan(), caches(), {moment});
    const Steps calls(plan());
    scene.isATransposed = memory().isTransposed(MatrixName::A);
    scene.tileNumber = calls.at(moment.position()).step;
    scene.tileCount = calls.count();
    return scene;
}

PackingSide PlannedTimeline::packingAt(const Moment& moment, MatrixName matrix) const {
    const bool isA = matrix == MatrixName::A;
    const Block block = Block::of(matrix, plan(), moment);
    if (moment.phase == (isA ? Phase::PackA : Phase::PackB)) {
        const PackTrace& packer = packerOf(matrix);
        const PackStep step = packer.stepOf(block.layout, moment.offset());
        return {block, packer.writtenBy(block.layout, moment.offset()), step.buffer, step,
                memory().isTransposed(matrix)};
    }
    const bool isWhole = moment.phase == Phase::Multiply || !isA;
    const PackTrace::Written written{[isWhole](Index) { return isWhole; },
                                     isWhole ? block.layout.size() : 0};
    if (moment.phase != Phase::Multiply)
        return {block, written, {}, {}};
    const Range x = isA ? moment.tile.rows() : moment.tile.columns();
    const Index depth = block.layout.paddedDepth();
    return {block,
            written,
            {(x.begin - block.firstX) * depth, roundUp(x.size, block.layout.width) * depth},
            {}};
}

QList<Index> PlannedTimeline::startsOfTiles(Index most) const {
    const Steps tiles(plan());
    QList<Index> starts;
    for (Index tile = 0; tiles.count() <= most && tile < tiles.count(); ++tile)
        starts << m_steps.at(tiles.at(tile).position()).step;
    return starts;
}

// Every kind of phase is among the next few, the first few, or at the ragged corner of C.
QList<Index> PlannedTimeline::startsOfSearch(Index step) const {
    const auto [m, n, k] = plan().shape;
    QList<Index> starts;
    for (Index start : {step + 1, Index{0}}) {
        for (int phase = 0; phase < 3 && start < m_steps.count(); ++phase) {
            starts << start;
            start = m_steps.at(start).end();
        }
    }
    return starts << m_steps.at(Position{m - 1, n - 1, k - 1}).firstStep;
}

PlannedTimeline::Kind PlannedTimeline::kindOf(const Box& piece) {
    const auto [m, n, k] = piece.shape();
    return {m, n, k, piece.depth().begin == 0};
}

const Mix& PlannedTimeline::mixOf(const Box& piece) const {
    const auto [entry, isNew] = m_mixes.try_emplace(kindOf(piece));
    if (isNew) {
        entry->second = Trace(m_stage, Moment::alone(piece)).mix();
        m_stage.clear();
    }
    return entry->second;
}

} // namespace gemmscope
