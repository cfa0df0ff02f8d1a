#pragma once

#include "core/results/result.h"
#include "kernels/run/watch.h"

#include <functional>

namespace gemmscope {

// Shared between a job and whoever may stop it. stop() is safe in a signal handler.
class Control {
public:
    void stop() {
        m_stopped = true;
        m_watch.requestStop();
    }
    bool stopped() const { return m_stopped; }

    Watch& watch() { return m_watch; }
    const Watch& watch() const { return m_watch; }

    // After the job has stopped one multiplication for reasons of its own.
    void resumeUnlessStopped() {
        m_watch.resume();
        if (m_stopped)
            m_watch.requestStop();
    }

private:
    Watch m_watch;
    std::atomic<bool> m_stopped = false;
};

// What a job is about to multiply.
struct Activity {
    QString kernel;
    Shape shape;
    std::optional<Plan> plan;   // absent for a foreign library
    double done = 0;            // the share of the whole job that lies behind
    double expectedSeconds = 0; // for one call; 0 if unknown
};

// Called on the job's thread.
struct Listener {
    std::function<void(const Activity&)> starting = [](const Activity&) {};
    std::function<void(const Result&)> measured = [](const Result&) {};
};

} // namespace gemmscope
