#pragma once

#include "kernels/cpu/cores.h"
#include "kernels/plan/plan.h"
#include "kernels/run/watch.h"

#include <functional>

// Short timings of the parts of a call, on the calling thread. They come after the call's own
// timing, and so add nothing to it.
namespace gemmscope {

// Of one call: the quickest of those that fit the budget, and at least two unless one passes it.
double secondsOf(const std::function<void()>& call, double budget);

// What one call copies before it multiplies: by packing, and for a rung by putting into rows.
class Copying {
public:
    // The plan's threads run on so many CPUs.
    Copying(const Plan& plan, const Product& product, bool isBPackedOnce, int cpus, Watch& watch);

    double shareOfB() const; // of the elements

    // On one of those CPUs. If that would take a large part of a long call, only some of
    // it is timed.
    double seconds(const std::function<Product()>& nextProduct, double secondsOfCall,
                   double budget) const;

private:
    double elementsOfA() const;
    double elementsOfB() const;
    double elements() const { return elementsOfA() + elementsOfB(); }
    Copying cutShort() const;
    void run(Product product) const;

    Plan m_plan;
    bool m_turnsA;
    bool m_turnsB;
    int m_cpus;
    Watch& m_watch;
};

// The plan's own microkernel and loops, on so few tiles that all their data stays in L1.
class TilesInL1 {
public:
    TilesInL1(const Plan& plan, const Product& product, const Cache& l1);

    TileShape wholeTile() const { return m_tile; }
    Index deepest() const { return m_deepest; } // that fits

    // For each multiply-add, in tiles of this shape. One smaller than the whole is an edge.
    double secondsForEach(Shape tile, double budget) const;

private:
    Shape repeated(Shape tile) const;

    Plan m_plan;
    Microkernel m_microkernel; // with packers that do nothing
    bool m_transposesA;
    Index m_room;
    TileShape m_tile;
    Index m_deepest;
};

// Asks another process for one of those two, on one thread.
struct PartOfCall {
    std::optional<Shape> tile = {}; // for TilesInL1::secondsForEach(), or else Copying::seconds()
    Cache l1 = {};
    double secondsOfCall = 0;

    double time(const Plan& plan, const Product& product, double budget, Watch& watch) const;
};

} // namespace gemmscope
