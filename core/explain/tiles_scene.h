#pragma once

#include "core/explain/memory_map.h"

#include <QList>
#include <QString>

#include <map>

namespace gemmscope {

// What must stay in one level of cache for the plan to work as meant.
struct Fit {
    QString level;
    QString what;
    Index bytes = 0;
    Index capacity = 0;

    bool fits() const { return bytes <= capacity; }
};

struct LoopLine {
    QString text; // code, which is not translated, or what happens there
    bool active = false;
};

// Whether the matrices are small enough to be drawn with their values.
inline bool showsElements(Shape shape) {
    constexpr Index mostElementsAcross = 32;
    return std::max({shape.m, shape.n, shape.k}) <= mostElementsAcross;
}

// The blocks and tiles of a plan, and where its threads are in them.
struct TilesScene {
    Plan plan;
    QList<Moment> cursors; // one for each thread; never empty
    QList<Fit> fits;
    Cache l1;
    bool isATransposed = false;
    // What the first cursor's call has stored in C so far. Unset: all that it will.
    using DepthByRowAndColumn = std::map<std::pair<Index, Index>, Index>;
    std::optional<DepthByRowAndColumn> stored = {};

    Index tileNumber = 0; // of the first cursor; only a timeline says
    Index tileCount = 0;  // 0 if it is not known

    // Of a user's code, the plan has only what was seen: the usual tile, and the blocks that it
    // packs. Unless its loops are ours, nothing is known of their order.
    bool knowsLoops = true;
    using ValueByRowAndColumn = std::map<std::pair<Index, Index>, double>;
    std::optional<ValueByRowAndColumn> seenInC = {}; // right or wrong

    static TilesScene of(const Plan& plan, const Caches& caches, QList<Moment> cursors);

    // How many terms of an element of C have been added to it in memory.
    Index depthDone(Index row, Index column) const;

    QList<LoopLine> loops() const;
    QString caption() const;
};

} // namespace gemmscope
