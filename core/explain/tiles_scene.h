#pragma once

#include "core/explain/steps.h"

#include <QList>
#include <QString>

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
    QString text; // for jc = 96 of 1024, step 48
    bool active = false;
};

// The blocks and tiles of a plan, and where its threads are in them.
struct TilesScene {
    Plan plan;
    QList<Moment> cursors; // one for each thread; never empty
    QList<Fit> fits;

    static TilesScene of(const Plan& plan, const Caches& caches, QList<Moment> cursors);

    // How many terms of an element of C have been added, counting the first cursor's tile.
    Index depthDone(Index row, Index column) const;

    QList<LoopLine> loops() const;
    QString caption() const;
};

} // namespace gemmscope
