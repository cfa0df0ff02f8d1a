#pragma once

#include <QFile>

#include <list>
#include <map>
#include <span>

namespace gemmscope {

// What the scheduler says of this process's threads that may run on certain CPUs. That includes
// another library's, of which we know nothing else.
class Census {
public:
    explicit Census(std::span<const int> cpus);

    struct Times {
        double running = 0; // lags by up to a tick while the thread runs
        double waiting = 0; // for a CPU that something else had
    };
    using Counts = std::map<pid_t, Times>;

    // For each thread, since the last call. Quick enough to go between two samples.
    Counts take();

    // Some libraries leave their threads spinning after a call, which would slow the next kernel.
    void waitUntilOthersRest();

private:
    struct Thread {
        pid_t id = 0;
        QFile statistics;
        Times total;
    };
    std::list<Thread> m_threads;
};

} // namespace gemmscope
