#include "core/measure/census.h"

#include "core/machine/clocks.h"
#include "kernels/os/cpu_set.h"

#include <QDir>
#include <QThread>

#include <unistd.h>

namespace gemmscope {

Census::Census(std::span<const int> cpus) {
    const QDir tasks("/proc/self/task");
    for (const QString& id : tasks.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        Thread& thread = m_threads.emplace_back();
        thread.id = id.toInt();
        thread.isCounted = CpuSet::ofThread(thread.id).containsAnyOf(cpus);
        thread.statistics.setFileName(tasks.filePath(id + "/schedstat"));
        if (!thread.statistics.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            m_threads.pop_back();
    }
    take();
}

// The fields are nanoseconds: see Linux's Documentation/scheduler/sched-stats.rst.
Census::Counts Census::take() {
    const double before = std::exchange(m_ofProcess, secondsOn(CLOCK_PROCESS_CPUTIME_ID));
    Counts counts{{newcomers, {.running = m_ofProcess - before}}};
    for (Thread& thread : m_threads) {
        char line[80];
        const ssize_t size = pread(thread.statistics.handle(), line, sizeof line, 0);
        if (size <= 0) // it has ended
            continue;
        const QByteArrayList fields = QByteArray(line, size).split(' ');
        const Times total{fields.value(0).toDouble() * 1e-9, fields.value(1).toDouble() * 1e-9};
        const Times since{total.running - thread.total.running,
                          total.waiting - thread.total.waiting};
        counts[newcomers].running -= since.running;
        if (thread.isCounted)
            counts[thread.id] = since;
        thread.total = total;
    }
    return counts;
}

void Census::waitUntilOthersRest() {
    constexpr int longestTickMs = 10;
    constexpr int mostTicks = 30; // LLVM's and Intel's OpenMP spin for 200 ms
    const auto isBusy = [](const Counts::value_type& thread) {
        return thread.first != gettid() && thread.second.running > 0.002;
    };
    take();
    for (int tick = 0; tick < mostTicks; ++tick) {
        QThread::msleep(longestTickMs);
        if (std::ranges::none_of(take(), isBusy))
            return;
    }
}

} // namespace gemmscope
