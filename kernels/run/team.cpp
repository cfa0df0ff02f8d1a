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
    }
}

int Team::work(int members, Task task, Latecomers latecomers) const {
    members = std::min(members, m_size);
    // Callers at the same time share one machine's worth of helpers.
    const int places =
        std::min(std::max(members, Topology::machine().usableThreads) - 1, Helper::mostInPool);
    Helper* hired = nullptr;
    int present = 1;
    for (int place = 0; place < places && present < members; ++place) {
        if (Helper* helper = Helper::hire(place)) {
            helper->nextHired = std::exchange(hired, helper);
            helper->offer(task, present,
                          m_cpus ? *m_cpus : CpuSet(m_seats.subspan(std::size_t(present), 1)));
            ++present;
        }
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
