#include "core/measure/kernel_calls.h"

#include "kernels/plan/best.h"
#include "kernels/run/multiply.h"
#include "kernels/run/run.h"

namespace gemmscope {
namespace {

bool serves(const Workload& workload, const BenchPoint& point) {
    return !point.runsElsewhere() && workload.type() == point.kernel->type() &&
           workload.form() == point.problem.form && workload.product().shape == point.problem.shape;
}

} // namespace

KernelCalls::KernelCalls(const CoreKind& core, std::span<const int> cpus, Watch& watch)
    : m_core(core)
    , m_cpus(cpus)
    , m_watch(watch)
    , m_coldCopies(core.caches) {}

Product KernelCalls::productAsRun(const BenchPoint& point, const Product& product,
                                  Weights weights) {
    if (point.kernel->role() != Role::Best || weights.packed ||
        !runsTransposed(point.kernel->type(), product))
        return product;
    Product transposed = product.transposed();
    transposed.cStride = transposed.shape.n;
    return transposed;
}

Plan KernelCalls::planOf(const BenchPoint& point, const Product& product, Weights weights) const {
    Target target = Target::host();
    target.knownCore = &m_core;
    return planFor(*point.kernel, productAsRun(point, product, weights), point.tuning,
                   int(m_cpus.size()), target, weights.packed);
}

Plan KernelCalls::planOf(const BenchPoint& point, Weights weights) const {
    return planOf(point, productIn(point.problem.form, point.problem.shape), weights);
}

Workload& KernelCalls::workloadOf(const BenchPoint& point) {
    const auto found = std::ranges::find_if(
        m_workloads, [&](const Workload& workload) { return serves(workload, point); });
    return found != m_workloads.end()
               ? *found
               : m_workloads.emplace_back(point.kernel->type(), point.problem.shape, m_watch,
                                          point.problem.form);
}

void KernelCalls::dropWorkloadsBut(const QList<BenchPoint>& points) {
    m_workloads.remove_if([&](const Workload& workload) {
        return std::ranges::none_of(points,
                                    [&](const BenchPoint& each) { return serves(workload, each); });
    });
}

DeployedB KernelCalls::deploy(const BenchPoint& point, Weights weights) {
    const Workload& workload = workloadOf(point);
    return {workload,
            weights.packed ? std::optional(planOf(point, workload.product(), weights))
                           : std::nullopt,
            weights.cold ? &m_coldCopies : nullptr};
}

KernelCalls::Call KernelCalls::callOf(const BenchPoint& point, const Product& product) const {
    Watch* const watch = &m_watch;
    const Threads threads(m_cpus);
    // Planning is a part of what the library costs, with its own plan or with tuned tiles.
    if (point.kernel->role() == Role::Best)
        return [=, type = point.kernel->type()] { multiplyBest(type, product, threads, watch); };
    if (point.purpose == Purpose::Tune)
        return [=, this, team = Team(threads)] {
            run(planOf(point, product, {}), product, team, watch);
        };
    return [=, plan = planOf(point, product, {}), team = Team(threads)] {
        run(plan, product, team, watch);
    };
}

KernelCalls::Call KernelCalls::callOf(const BenchPoint& point, Weights weights,
                                      DeployedB& b) const {
    Watch* const watch = &m_watch;
    const Threads threads(m_cpus);
    if (point.kernel->role() == Role::Best && !weights.packed)
        return [=, &b, type = point.kernel->type()] {
            multiplyBest(type, b.next().product, threads, watch);
        };
    return [=, &b, plan = planOf(point, weights), team = Team(threads)] {
        const auto [product, wholeB] = b.next();
        run(plan, product, team, watch, wholeB);
    };
}

} // namespace gemmscope
