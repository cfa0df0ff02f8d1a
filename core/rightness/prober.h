#pragma once

#include "core/lab/user_kernel.h"
#include "core/rightness/messages.h"

#include <deque>

namespace gemmscope::rightness {

// What came of one call.
struct Attempt {
    Conditions conditions;
    Shape shape;
    Report report;
    std::vector<Found> c; // only if it returned a wrong one

    bool isRight() const { return report.ending == Ending::Right; }
    bool hasReturned() const { return isRight() || report.ending == Ending::Wrong; }
    bool hasRunAway() const; // with time, memory, stack or output
};

// Has gemmscope-lab call a kernel, and remembers each answer. It keeps the whole check within a few
// seconds, whatever the kernel does.
class Prober {
public:
    Prober(const UserKernel& kernel, const Watch& watch) : m_kernel(kernel), m_watch(watch) {}

    // One call, under just these conditions. Answers last as long as the prober.
    const Attempt& call(const Conditions& conditions, Shape shape);

    // A call, and where it is right on this CPU, another on the model, for the accesses that guard
    // pages miss. Null if that would take too long.
    const Attempt* judge(const Conditions& conditions, Shape shape);

    // The same call on the model, which sees lines. Null if that would take too long.
    const Attempt* callOnModel(Conditions conditions, Shape shape);

    bool isOutOfTime() const;
    int sizesTried() const;

private:
    // How long the calls that returned have taken, by their multiply-adds.
    class Pace {
    public:
        void note(Index volume, double seconds);
        double secondsFor(Index volume) const; // 0 before the first

    private:
        double m_quickest = 0;
        double m_slowestSmall = 0;
        Index m_largest = 0;
        double m_secondsOfLargest = 0;
    };

    const Attempt* recall(const Conditions& conditions, Shape shape) const;
    bool canAfford(const Conditions& conditions, Shape shape) const;
    Call limited(const Conditions& conditions, Shape shape) const;
    Attempt ask(const Call& call);

    const UserKernel& m_kernel;
    const Watch& m_watch;
    std::unique_ptr<ChildProcess> m_timed;
    std::unique_ptr<ChildProcess> m_traced;
    std::deque<Attempt> m_attempts;

    double m_seconds = 0;
    std::array<Pace, 2> m_paces; // by whether it is on the model
    bool m_hasFailed = false;
    bool m_hasRunAway = false;
    bool m_onlyModelSeesFault = false;
    bool m_modelIsOfNoUse = false; // it cannot finish a call that this CPU gets right
};

} // namespace gemmscope::rightness
