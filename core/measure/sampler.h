#pragma once

#include "core/measure/census.h"
#include "core/measure/contestant.h"
#include "core/measure/workload.h"

#include <functional>

namespace gemmscope {

// Something in this process that is to be timed.
struct Entrant {
    std::function<void()> multiply;
    Workload* workload = nullptr;
    int threads = 1;        // that it is known to use
    bool isForeign = false; // it may have threads of its own
    bool mayAddToC = false; // so that it is right only in one call, after C is cleared
    // Called before each of its turns, with the seconds of one call, or 0 before the first.
    std::function<void(double)> prepare = [](double) {};
    // Called after that, once the workload has the turn's values.
    std::function<void()> takeWeights = [] {};
};

// Takes one entrant's samples. It also runs in the process of each library, which has no Qt.
//
// A sample is made of many slices, each far shorter than the scheduler's. Time in which a
// thread was not running is not the kernel's. One thread is therefore timed on its own clock.
// Several need the wall clock, so the slices in which one was kept waiting are dropped.
class Sampler : public Contestant {
public:
    // `cpus` are where the entrant's threads run.
    Sampler(Entrant entrant, std::span<const int> cpus, Watch& watch);

    Sample checkPrecision() override;
    Sample takeSample(double seconds, Check check) override;

private:
    struct Slice {
        double onThread; // seconds for each call
        double onWall;
        bool wasPreempted;
    };

    Slice timeSlice(Census* census);
    void prepareToCheck() const;
    Sample::Status checkResult() const;
    bool worksAlone() const;
    int threadsAtWork() const;

    Entrant m_entrant;
    std::span<const int> m_cpus;
    Watch& m_watch;
    double m_secondsPerCall = 0;
    Index m_callsPerSlice = 1;
    std::map<pid_t, double> m_secondsByThread;
    double m_secondsCounted = 0; // on the wall, while those were counted
};

} // namespace gemmscope
