#pragma once

#include "core/explain/timeline.h"
#include "core/recorded/seen_buffer.h"

namespace gemmscope {

// The timeline of a user's code, which may do anything in any order. It has the steps that were
// recorded, so of a long run only some stretches.
class RecordedTimeline final : public Timeline, private StepNumbers {
public:
    // Throws a UserError if the code crashes or hangs, or does nothing, or the watch stops it.
    RecordedTimeline(const Subject& subject, const Watch& watch);

    const Setting& setting() const override { return m_setting; }
    const StepNumbers& steps() const override { return *this; }
    bool isSampled() const override { return m_recording.isSampled(); }
    Index startOfStretch(Index step) const override;
    std::shared_ptr<const Trace> sharedTraceOf(const Moment& moment) const override;
    model::SourceLine sourceAt(const Moment& moment) const override;
    TilesScene tilesAt(const Moment& moment) const override;
    PackingSide packingAt(const Moment& moment, MatrixName matrix) const override;
    void forEachAccess(const Moment& moment, Range steps,
                       const AccessVisitor& visit) const override;
    QList<Index> startsOfTiles(Index most) const override;
    QList<Index> startsOfSearch(Index step) const override;

private:
    Index count() const override { return m_moments.back().end(); }
    Moment at(Index step) const override;
    Moment at(Position position) const override;

    void addSteps(const Moment& moment);
    Moment momentOf(std::size_t passage) const;
    TilesScene::ValueByRowAndColumn valuesOfCAt(Index step) const;
    std::size_t nearestTile(std::size_t passage) const;
    std::optional<std::size_t> packingFor(std::size_t tile, MatrixName matrix) const;
    const SeenBuffer& bufferOf(std::size_t passage, MatrixName matrix) const;

    Recording m_recording;
    std::vector<Passage> m_passages;
    Setting m_setting;
    std::vector<std::size_t> m_tiles; // the passages that multiply
    std::vector<Moment> m_moments;    // at the start of each passage

    std::vector<Index> m_startsOfStretches{0};

    struct StepAccess {
        Index step;
        Range bytes;
        const RecordedStep* record;
    };
    std::vector<StepAccess> m_accesses;
    std::vector<const model::SourceLine*> m_lines; // of each step

    struct Linked {
        std::size_t passage = 0;
        std::shared_ptr<const Trace> trace;
    };
    mutable Linked m_linked;
    mutable std::array<std::optional<std::pair<std::size_t, SeenBuffer>>, 2> m_buffers;
};

} // namespace gemmscope
