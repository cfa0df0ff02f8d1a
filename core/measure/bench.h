#pragma once

#include "core/measure/foreign_blas.h"
#include "core/measure/stopwatch.h"

#include <QElapsedTimer>

namespace gemmscope {

// Measures single points under the conditions of one request, on the thread that made it. It
// checks the request, pins the threads, and measures the peak first.
class Bench {
public:
    Bench(const Request& request, Control& control, const Listener& listener);
    ~Bench();
    Bench(const Bench&) = delete;
    Bench& operator=(const Bench&) = delete;

    struct Point {
        const Kernel& kernel;
        NamedShape problem;
        Tuning tuning;
        Purpose purpose = Purpose::Race;
        double done = 0; // see Activity
        double expectedSeconds = 0;
    };

    Result measure(const Point& point, Pace pace);
    Result skip(const Point& point) const;

    double elapsedSeconds() const { return double(m_clock.nsecsElapsed()) * 1e-9; }

private:
    std::optional<Plan> planOf(const Point& point) const;

    const Request& m_request;
    Control& m_control;
    const Listener& m_listener;
    std::vector<int> m_cpus;
    std::optional<ForeignBlas> m_blas;
    std::optional<double> m_peak;
    std::optional<Workload> m_workload;
    QElapsedTimer m_clock;
};

// Every kernel of the request at every shape, kernel by kernel.
void runRace(const Request& request, Control& control, const Listener& listener);

// For the roofline. Empty if stopped.
QList<Bandwidth> measureBandwidths(const Request& request, const Control& control);

} // namespace gemmscope
