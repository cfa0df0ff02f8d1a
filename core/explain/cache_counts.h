#pragma once

#include "core/explain/miss_counter.h"
#include "core/explain/subject.h"

#include <functional>

namespace gemmscope {

struct LevelCounts {
    QString name;
    double accesses = 0; // to cache lines
    double cold = 0;
    double capacity = 0;
    double conflict = 0;

    double misses() const { return cold + capacity + conflict; }
};

// What one line of the source does in L1.
struct LineCounts {
    QString file;
    int line = 0;
    double accesses = 0;
    double misses = 0;
    L1Tally tally = {}; // not rounded

    static LineCounts of(std::string_view file, int line, const L1Tally& tally);
};

// A whole multiplication, from cold caches. Prefetches are left out: they hide misses, but do not
// remove them.
struct CacheCounts {
    QList<LevelCounts> levels; // empty if it was stopped
    L1Tally l1;
    QList<LineCounts> lines; // by file and line. Clearing C, and x86's stack, have none.
    bool sampled = false;

    // Takes up to a second, or a few for a user's code, so a window calls it on another thread.
    static CacheCounts of(const Subject& subject,
                          const std::function<bool()>& stopped = [] { return false; });
    // Every line misses once when it is first touched, so that count needs no sampling.
    void setTotals(const MissCounter::Totals& totals, double linesTouched, double weight = 1);
    QString caption() const;
};

// A, B, C, or "its own buffers".
QString ownerText(std::size_t owner);

} // namespace gemmscope
