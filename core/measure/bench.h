#pragma once

#include "core/measure/kernel_calls.h"
#include "core/measure/stopwatch.h"
#include "core/rivals/rival.h"
#include "core/verdict/examiner.h"

#include <QElapsedTimer>

#include <list>
#include <map>

namespace gemmscope {

class RivalEntry;

// Measures points under the conditions of one request, on the thread that made it. It checks the
// request, starts its libraries, pins the threads, and measures the peak first.
class Bench {
public:
    Bench(const Request& request, Control& control, const Listener& listener);
    ~Bench();
    Bench(const Bench&) = delete;
    Bench& operator=(const Bench&) = delete;

    using Point = BenchPoint;

    std::list<Rival>& rivals() { return m_rivals; }

    // Points that are to be compared are measured together, in turns. `done` is for the listener.
    // If the job is stopped, the unfinished results are Skipped.
    QList<Result> measure(const QList<Point>& points, Pace pace, double done = 0);

    // The seconds of one call, as forecastFromRows() gives them.
    double forecast(const Point& point, double limit);
    bool exceeds(const Point& point, double seconds);

    // The point and its conditions, as a Skipped result.
    Result describe(const Point& point);

    double elapsedSeconds() const { return double(m_clock.nsecsElapsed()) * 1e-9; }

private:
    void startUserKernels();
    Rival* rivalOf(const Point& point); // null if it runs in this process
    // Only for a kernel that runs in this process.
    std::optional<Plan> planOf(const Point& point) const;
    Plan planForRival(const Point& point) const;
    void takeSeat() const;
    // `prepare` is as in Entrant. Our kernels have a `b`.
    std::unique_ptr<Contestant> contestantFor(const Point& point, std::optional<DeployedB>& b,
                                              const std::function<void(double)>& prepare);
    Verdict verdictOn(const Point& point, const Result& result, Pace pace,
                      std::optional<DeployedB>& b);
    std::optional<Verdict> verdictOnUser(const Point& point, const Result& result, Pace pace,
                                         RivalEntry& entry);
    std::optional<double> peakOf(ElementType type);
    void noteReadings();

    const Request& m_request;
    Control& m_control;
    const Listener& m_listener;
    ShapeList m_list;
    std::vector<int> m_cpus; // one for each thread that could be started
    KernelCalls m_calls;
    std::list<Rival> m_rivals;
    std::map<const Kernel*, Rival> m_userKernels;
    std::map<ElementType, std::optional<double>> m_peaks;
    Examiner m_examiner;
    Readings m_readings;
    QElapsedTimer m_clock;
};

} // namespace gemmscope
