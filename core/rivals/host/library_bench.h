#pragma once

#include "core/child/parent_link.h"
#include "core/measure/cold_copies.h"
#include "core/measure/sampler.h"
#include "core/rivals/host/library.h"
#include "core/rivals/host/tripwires.h"

#include <deque>

namespace gemmscope::rival {

// Carries out a Rival's orders, with the Workload and the Sampler that our own kernels get.
class LibraryBench {
public:
    // What a Way is asked for. Its parts outlive the way, but for the order and the product.
    struct Task {
        const Order& order;
        const Product& product;
        std::span<const int> cpus; // the caller's first
        Watch& watch;
    };
    // The plain way first. To time rows, no other is needed.
    using WayMaker = std::function<Ways(const Task&)>;

    LibraryBench(WayMaker makeWays, const Setup& setup);

    // Until the parent has gone.
    void serve(const ParentLink& parent);

private:
    struct TimedWay {
        std::unique_ptr<Way> way;
        std::optional<Workload::Values> values = {}; // of which it has taken the weights
        Bytes weights = {};
        std::unique_ptr<Sampler> sampler = {};
    };

    Answer carryOut(const Order& order);
    Workload& workloadFor(const Order& order);
    Answer timeRows(Workload& workload, const Order& order);
    Answer listWays(Workload& workload, const Order& order);
    Answer answerWith(const Sample& sample) const;
    void addWay(std::unique_ptr<Way> way, Workload& workload);
    void takeWeights(TimedWay& timed, const Workload& workload);

    WayMaker m_makeWays;
    Setup m_setup;
    std::vector<int> m_cpus;
    Watch m_watch; // which never stops: the process is ended instead
    std::unique_ptr<Workload> m_workload;
    std::optional<Tripwires> m_tripwires;
    ColdCopies m_coldCopies;
    std::deque<TimedWay> m_ways;
};

} // namespace gemmscope::rival
