#pragma once

#include "core/child/child_process.h"
#include "core/request/request.h"
#include "core/rivals/messages.h"
#include "core/rivals/patience.h"

namespace gemmscope {

// Another library or a user's kernel, in a process of its own. If that crashes or hangs, the rest
// of the point fails at once, and the next point gets a fresh process.
class Rival {
public:
    using Noted = std::function<void(const QString&)>;

    // Loads it for the request's type, weights and CPUs. `noted` is told of each failure.
    Rival(const QString& file, const Request& request, const Watch& watch, Noted noted);
    // One of the request's own, which runs here.
    Rival(const UserKernel& kernel, const Request& request, const Watch& watch, Noted noted);

    // The most that one library's process takes for a shape.
    static double bytesNeeded(const Request& request, Shape shape);

    // What it said when it was loaded. Absent if it crashed or hung instead.
    const std::optional<rival::Loaded>& loaded() const { return m_loaded; }

    // With whatever is known to change its speed, such as the CPU that it takes this one for.
    const QString& name() const { return m_name; }
    void rename(const QString& name) { m_name = name; }

    // These throw std::bad_alloc if a library's matrices do not fit. The plan is for a user's
    // kernel.

    // As forecastFromRows().
    double forecast(const NamedShape& problem, double limit, const Plan& plan = {});
    // Before the orders of a point, and after them. It has one shape at a time, but may have
    // several plans for it. The ways of each are numbered on from those of the one before.
    void beginPoint(const NamedShape& problem, const Plan& plan = {});
    std::size_t waysListed() const { return m_waysListed; }
    void endPoint() { m_problem.reset(); }
    // At the point's shape and form. A failure is in the status of the answer's sample.
    rival::Answer carryOut(const rival::Order& order);

private:
    void turnTo(const NamedShape& problem);
    void loadFirst();
    rival::Loaded load();
    rival::Answer ask(rival::Order order);
    double secondsForRows(Index rows, const Plan& plan);
    bool canTimeRows(Index rows, const Plan& plan);
    void fail(const ChildLost& lost, const QString& note);
    QString failedAtPoint() const;
    double secondsAllowedFor(const rival::Order& order) const;
    void learnFrom(const rival::Order& order, const Sample& sample);

    QString m_file;                       // of a library
    const UserKernel* m_kernel = nullptr; // otherwise
    const Request& m_request;
    const Watch& m_watch;
    Noted m_noted;
    QString m_name;
    std::optional<rival::Loaded> m_loaded;
    std::unique_ptr<ChildProcess> m_child;
    Patience m_patience;
    std::optional<NamedShape> m_problem;
    double m_memoryAllowed = 0; // to a user's kernel
    std::size_t m_waysListed = 0;
    std::optional<Sample::Status> m_failure; // of this point, or of all if it never loaded
};

} // namespace gemmscope
