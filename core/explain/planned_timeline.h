#pragma once

#include "core/explain/pack_trace.h"
#include "core/explain/timeline.h"

namespace gemmscope {

// The timeline of one of our own kernels, which follow their plans. So any step is found by
// arithmetic, and only the part around it is run.
class PlannedTimeline final : public Timeline {
public:
    explicit PlannedTimeline(const Subject& subject);

    const Stage& stage() const { return m_stage; }
    const PackTrace& packerOf(MatrixName matrix) const {
        return matrix == MatrixName::A ? m_packerOfA : m_packerOfB;
    }
    const Mix& mixOf(const Box& piece) const;

    const Setting& setting() const override { return m_stage; }
    const Steps& steps() const override { return m_steps; }
    // Of Moment::alone(moment.piece).
    std::shared_ptr<const Trace> sharedTraceOf(const Moment& moment) const override;
    model::SourceLine sourceAt(const Moment& moment) const override;
    TilesScene tilesAt(const Moment& moment) const override;
    PackingSide packingAt(const Moment& moment, MatrixName matrix) const override;
    void forEachAccess(const Moment& moment, Range steps,
                       const AccessVisitor& visit) const override;
    QList<Index> startsOfTiles(Index most) const override;
    QList<Index> startsOfSearch(Index step) const override;
    void tidy() const override { m_stage.clear(); }

private:
    // All that the instructions of a piece depend on.
    using Kind = std::tuple<Index, Index, Index, bool>;
    static Kind kindOf(const Box& piece);

    struct StepAccess {
        Index step;
        Range bytes;
    };

    Index lengthOf(Phase phase, const Box& box) const;
    Shape largestPiece() const;

    Stage m_stage;
    PackTrace m_packerOfA;
    PackTrace m_packerOfB;
    mutable std::shared_ptr<const Trace> m_lastTrace;
    mutable Box m_accessedPiece = {};
    mutable std::vector<StepAccess> m_accesses; // of that piece, at their real addresses
    mutable std::map<Kind, Mix> m_mixes;
    Steps m_steps;
};

} // namespace gemmscope
