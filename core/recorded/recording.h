#pragma once

#include "core/explain/memory_map.h"
#include "core/recorded/traced_job.h"

#include <deque>

namespace gemmscope {

struct RecordedStep {
    const model::Event* event = nullptr; // without an address, and if plain, without an intrinsic
    const model::SourceLine* line = nullptr;
    Index place = -1; // as the MemoryMap counts
    bool isOnStack = false;
    bool followsGap = false;
    std::size_t number = 0; // among the records of each run

    bool isPlain() const { return event->caller != nullptr; }
    bool accesses() const { return event->bytes > 0; }
};

// What a user's code does on the model, which only gemmscope-lab can run. It is run with small
// values, to be shown, and again with a name in every element. So each lane says which element it
// holds, and equal bytes are the same value, whatever plain C has done with it in between.
class Recording {
public:
    using Cells = std::vector<std::optional<Cell>>;

    // Throws a UserError if the code crashes or hangs, and a ChildLost if the watch stops it.
    Recording(const Subject& subject, const Watch& watch);
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;

    const std::vector<RecordedStep>& steps() const { return m_steps; }
    std::span<const RecordedStep> stepsIn(Range range) const {
        return std::span(m_steps).subspan(std::size_t(range.begin), std::size_t(range.size));
    }
    bool isSampled() const { return m_isSampled; }

    // Whether an address is in one of the three matrices, and not in a buffer.
    bool isInMatrix(Index place) const { return place >= 0 && place < m_endOfC; }
    bool isInC(Index place) const { return place >= m_startOfC && place < m_endOfC; }

    // These take one of lab::Slot. They are empty, or 0, if the step has nothing there.
    std::span<const std::byte> shown(const RecordedStep& step, int slot) const {
        return bytesIn(m_runs.front(), step, slot);
    }
    std::span<const std::byte> named(const RecordedStep& step, int slot) const {
        return bytesIn(m_runs[1], step, slot);
    }
    std::size_t hashOf(const RecordedStep& step, int slot, Range bytes) const;
    bool isZero(const RecordedStep& step, int slot) const;
    // For each element's room: the one of A or B that is there.
    Cells cellsIn(const RecordedStep& step, int slot) const;
    static bool hasAny(const Cells& cells) {
        return std::ranges::any_of(cells, &std::optional<Cell>::has_value);
    }

private:
    struct Site {
        model::SourceLine line;
        ModelIntrinsic intrinsic;
        bool isPlain;
    };
    struct Run {
        std::vector<std::string> bytes{""};
        std::vector<lab::StepRecord> records;
    };

    static std::span<const std::byte> bytesIn(const Run& run, const RecordedStep& step, int slot);
    void read(lab::Tag tag, RecordReader& records);
    void readSite(RecordReader& records);
    void readStep(RecordReader& records);
    const model::Event& eventOf(const lab::StepRecord& record, const Site& site);
    void keepWhatAllRunsShare();
    void dropVariables();

    Shape m_shape;
    const Format& m_format;
    Index m_startOfC;
    Index m_endOfC;
    std::deque<std::string> m_texts;
    std::deque<Site> m_sites;                       // of the first run
    std::unordered_map<int, model::Event> m_events; // by the number of their bytes
    std::vector<Run> m_runs;
    std::vector<RecordedStep> m_steps;
    bool m_isSampled = false;
    bool m_isInGap = false;
};

} // namespace gemmscope
