#pragma once

#include "core/inside/inside_scene.h"

namespace gemmscope {

// Makes the scenes of one subject. It keeps what several steps share, so that the next step is
// quick. It belongs to one thread at a time.
class Explanation {
public:
    // Throws a Refusal if the model cannot follow the subject. A user's code is run first, which
    // takes up to a few seconds, and throws a UserError if it crashes or hangs.
    explicit Explanation(const Subject& subject, const Watch& watch = {});

    const Timeline& timeline() const { return *m_timeline; }
    const Subject& subject() const { return m_timeline->subject(); }

    // They take up to a second, so the caller chooses where and whether they are counted.
    void setCounts(CacheCounts counts) { m_counts = std::move(counts); }
    const CacheCounts& counts() const { return m_counts; }

    // Words again what it keeps, in the language of now.
    void retranslate();

    // It may lack what the view does not show.
    InsideScene sceneAt(Index step, View view, std::optional<Cell> followed = {});

private:
    const LaneReader& readerOf(const Moment& moment);
    void addLanes(InsideScene& scene);
    SourceScene sourceAt(const Moment& moment);

    std::unique_ptr<Timeline> m_timeline;
    KLoop m_loop;
    Pipeline m_pipeline;
    std::optional<LaneReader> m_reader;
    MachineScene m_machine;
    CacheReplay m_cache;
    CacheCounts m_counts;
    QMap<QString, SourceFile> m_files;
};

// Whether a view shows any of the counts of misses.
bool needsCounts(View view);

} // namespace gemmscope
