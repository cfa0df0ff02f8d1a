#include "kernels/run/team.h"

#include "kernels/cpu/topology.h"
#include "kernels/os/host_openmp.h"

#include <algorithm>
#include <utility>

namespace gemmscope {
namespace {

int defaultThreads() {
    // OpenMP's own default follows the affinity, but not a container's quota.
    return hostNamesThreadCount() ? hostThreadLimit()
                                  : std::min(hostThreadLimit(), Topology::machine().usableThreads);
}

} // namespace

Team::Team(const Threads& allowed, int useful) : m_seats(allowed.seats) {
    m_size = std::min(useful, allowed.most == Threads::byDefault ? defaultThreads() : allowed.most);
    if (m_size > 1 && m_seats.empty()) {
        m_cpus = cpusForCaller();
        m_size = std::clamp(m_cpus->count(), 1, m_size);
        // Linux may wake a thread on its waker's CPU, and take milliseconds to move it.
        m_cpus->remove(currentCpu());
    }
}

int Team::work(int members, Task task, Latecomers latecomers) const {
    members = std::min(members, m_size);
    // Callers at the same time share one machine's worth of helpers.
    int places = std::max(members, Topology::machine().usableThreads) - 1;
    const Priority priority = Priority::ofCaller();
    Helper* hired = nullptr;
    int present = 1;
    for (int place = 0; place < std::min(places, Helper::mostInPool) && present < members;
         ++place) {
        Helper* const helper = Helper::hire(place);
        if (helper == nullptr)
            continue;
        // One that a background thread started could be starved while it holds our share.
        if (helper->priority() != priority) {
            helper->dismiss();
            ++places;
            continue;
        }
        helper->nextHired = std::exchange(hired, helper);
        helper->offer(task, present,
                      m_cpus ? *m_cpus : CpuSet(m_seats.subspan(std::size_t(present), 1)));
        ++present;
    }
    task(0);
    while (hired != nullptr) {
        Helper* helper = std::exchange(hired, hired->nextHired);
        if (latecomers == Latecomers::LeftOut && helper->withdraw())
            --present;
        else
            helper->finish();
    }
    return present;
}

} // namespace gemmscope
