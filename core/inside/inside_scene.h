#pragma once

#include "core/code/pipeline.h"
#include "core/explain/packing_scene.h"
#include "core/explain/registers_scene.h"
#include "core/explain/tiles_scene.h"
#include "core/explain/views.h"
#include "core/inside/code_scenes.h"

namespace gemmscope {

// Everything that Inside shows of one subject at one step. It stands alone, so it can be kept, and
// painted on any thread.
struct InsideScene {
    Subject subject;
    MemoryMap memory;
    Moment moment;
    Index steps = 0;        // of the whole timeline
    bool isSampled = false; // the timeline leaves some out
    QString description;    // of the subject
    std::optional<Cell> followed;
    QString followedText;
    QList<Cell> touched; // by this step

    SourceScene source;
    MachineScene machine;
    Pipeline pipeline;
    RegistersScene registers;
    TilesScene tiles;
    PackingScene packing;
    std::optional<CacheScene> cache; // only if it was asked for, since it is the slow one
    CacheCounts counts;              // without levels until they have been counted

    bool multiplies() const { return moment.phase == Phase::Multiply; }
    // None for an element of C that is yet to be written.
    std::optional<double> valueInMemory(const Cell& cell) const;
    // Whether the tile is smaller than the microkernel's.
    bool isAtEdge() const;
    // Whether the plain loops of edges.h are running in place of the microkernel.
    bool skipsTheLoop() const;

    // One sentence on a pane; for the source, and for several panes, on the step itself.
    QString captionOf(View view) const;
    // What goes at the right of a pane's title.
    QString noteOn(View pane) const;
};

// What two scenes side by side must share, if they are to be compared by eye.
struct Scales {
    double cacheBar = 0; // the accesses that fill a bar
    int missesOfSet = 0;
    Index setsInUse = 0;
    qsizetype machineLines = 0;
    double cyclesPerStep = 0;
    Shape shape = {};

    static Scales of(const QList<InsideScene>& scenes);
};

} // namespace gemmscope
