#pragma once

#include "core/explain/packing_scene.h"
#include "core/explain/tiles_scene.h"
#include "core/explain/trace.h"

namespace gemmscope {

// One multiplication as a numbered sequence of steps, all of them taken by the real code on the
// model. While packing, a step is a store. In the microkernel, it is one instruction.
class Timeline {
public:
    virtual ~Timeline() = default;

    virtual const Setting& setting() const = 0;
    virtual const StepNumbers& steps() const = 0;
    // Whether some of the run's steps are left out.
    virtual bool isSampled() const { return false; }
    // The first step after the last of those before this one.
    virtual Index startOfStretch(Index /*step*/) const { return 0; }

    const Subject& subject() const { return setting().subject(); }
    const Plan& plan() const { return setting().plan(); }
    const MemoryMap& memory() const { return setting().memory(); }
    const Caches& caches() const { return subject().board->core.caches; }
    int scalableBits() const { return setting().scalableBits(); }

    // Of the moment's piece, which while packing is the next. Unless it is shared, it lasts until
    // another is asked for.
    const Trace& traceOf(const Moment& moment) const { return *sharedTraceOf(moment); }
    virtual std::shared_ptr<const Trace> sharedTraceOf(const Moment& moment) const = 0;

    virtual model::SourceLine sourceAt(const Moment& moment) const = 0;
    virtual TilesScene tilesAt(const Moment& moment) const = 0;
    virtual PackingSide packingAt(const Moment& moment, MatrixName matrix) const = 0;

    // The loads and stores of some steps of the moment's phase, counted from its first.
    virtual void forEachAccess(const Moment& moment, Range steps,
                               const AccessVisitor& visit) const = 0;

    // The first step of each tile. Empty if there are more than so many.
    virtual QList<Index> startsOfTiles(Index most) const = 0;
    // Steps from which to search to the end of their phases, so as to meet every line of the
    // source. Those that follow `step` come first.
    virtual QList<Index> startsOfSearch(Index step) const = 0;

    // Gives back the memory that running the code has taken.
    virtual void tidy() const {}
};

} // namespace gemmscope
