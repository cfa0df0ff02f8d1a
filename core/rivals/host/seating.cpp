#include "core/rivals/host/seating.h"

#include "core/measure/census.h"
#include "kernels/os/cpu_set.h"

#include <unistd.h>

namespace gemmscope::rival {
namespace {

// CpuSet needs a pthread_t, and another library's threads are known only by their ids.
void pinOtherThread(pid_t thread, std::span<const int> cpus) {
    cpu_set_t set{};
    for (const int cpu : cpus)
        CPU_SET(cpu, &set);
    sched_setaffinity(thread, sizeof set, &set);
}

} // namespace

void seatThreadsOn(std::span<const int> cpus) {
    std::vector<pid_t> others = threadsOfProcess();
    std::erase(others, gettid());
    std::erase(others, getpid()); // if it is not the caller, it only waits for that
    // With any other number, there is no telling which of them do the work.
    const bool areOnePool = others.size() + 1 == cpus.size();
    for (std::size_t at = 0; at < others.size(); ++at)
        pinOtherThread(others[at], areOnePool ? cpus.subspan(at + 1, 1) : cpus);

    // The caller is only moved. Threads that it starts during a call inherit its CPUs.
    pinThread(cpus.first(1));
    pinThread(cpus);
}

} // namespace gemmscope::rival
