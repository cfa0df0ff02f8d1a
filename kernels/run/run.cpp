#include "kernels/run/run.h"

#include "kernels/cpu/float_environment.h"
#include "kernels/cpu/topology.h"
#include "kernels/run/executor.h"

#include <omp.h>
#include <sys/mman.h>
#include <unistd.h>

#include <climits>
#include <cstdlib>

namespace gemmscope {
namespace {

TileFunction microkernelForThisCore(const Plan& plan) {
    // Asking which core this is traps into Linux, which a small product would notice.
    constexpr Index worthAsking = 100'000;
    const Microkernel& microkernel = *plan.microkernel;
    const bool inOrder = microkernel.multiplyInOrder != nullptr &&
                         plan.shape.operations() > worthAsking && coreDesign(currentMidr()).inOrder;
    return inOrder ? microkernel.multiplyInOrder : microkernel.multiply;
}

// Streaming a large B from memory otherwise misses the TLB every 4 KB. It is only advice.
void adviseHugePages(std::byte* data, Index bytes) {
    constexpr Index hugePage = 2 << 20;
    const auto skipped = Index(-reinterpret_cast<std::uintptr_t>(data) % hugePage);
    if (bytes >= skipped + hugePage)
        madvise(data + skipped, std::size_t((bytes - skipped) / hugePage * hugePage),
                MADV_HUGEPAGE);
}

class Runner {
public:
    Runner(const Plan& plan, const Product& product, Watch* watch, const std::byte* wholeB)
        : m_plan(plan)
        , m_product(product)
        , m_watch(watch)
        , m_wholeB(wholeB)
        , m_bytesOfA(plan.packedBytesOfA(plan.largestBlock()))
        , m_bytesEach(m_bytesOfA +
                      (wholeB == nullptr ? plan.packedBytesOfB(plan.largestBlock()) : 0))
        , m_scratch(m_bytesEach * plan.threads) {}

    [[gnu::flatten]] bool multiply(const Box& share, int thread) const {
        std::byte* const mine = m_scratch.data() + thread * m_bytesEach;
        Executor executor(m_plan, m_product, {mine, mine + m_bytesOfA, m_wholeB},
                          microkernelForThisCore(m_plan));
        executor.reportTo(m_watch, thread);

        // With the order spelled out, the compiler turns each walk into five plain loops.
        if (m_plan.order == TileOrder::RowsFirst)
            return walk(m_plan.nestIn(TileOrder::RowsFirst), share, executor);

        // Left to the microkernel, the ir loop costs next to nothing, and SME2 enters streaming
        // mode once for a whole strip.
        LoopNest nest = m_plan.nestIn(TileOrder::ColumnsFirst);
        if (!m_plan.packsA || m_plan.microkernel->scaling == Scaling::Sme)
            nest[levelOfTile].step = m_plan.blocking.mc;
        return walk(nest, share, executor);
    }

private:
    const Plan& m_plan;
    const Product& m_product;
    Watch* m_watch;
    const std::byte* m_wholeB;
    Index m_bytesOfA;
    Index m_bytesEach;
    AlignedBytes m_scratch;
};

// After a fork, LLVM's runtime starts new threads, but GCC's waits for the parent's for ever.
int teamSize(const Plan& plan) {
#ifndef KMP_VERSION_MAJOR
    static const pid_t owner = getpid();
    if (getpid() != owner)
        return 1;
#endif
    return plan.threads;
}

// Shares are independent, so threads never wait for each other until the end. Each works in the
// caller's floating-point environment, and hands back the flags that its own arithmetic raised.
void multiplyInParallel(const Plan& plan, const Runner& runner) {
    const VectorLengths planned = threadVectorLengths();
    const Index shares = plan.shares();
    std::atomic<Index> next = 0;
    std::atomic<int> raised = 0;
    {
        const SavedFloatEnvironment callers;
#pragma omp parallel num_threads(teamSize(plan))
        if (threadVectorLengths() == planned) { // otherwise the plan's tiles do not fit this thread
            const SavedFloatEnvironment own;
            callers.apply();
            Index claimed = next++;
            while (claimed < shares && runner.multiply(plan.share(claimed), omp_get_thread_num()))
                claimed = next++;
            raised |= std::fetestexcept(FE_ALL_EXCEPT);
        }
    }
    if (const int fresh = raised & ~std::fetestexcept(FE_ALL_EXCEPT); fresh != 0)
        std::feraiseexcept(fresh);
}

} // namespace

void run(const Plan& plan, const Product& product, Watch* watch, const std::byte* wholeB) {
    const Runner runner(plan, product, watch, wholeB);
    if (plan.threads == 1)
        runner.multiply(Box::of(plan.shape), 0);
    else
        multiplyInParallel(plan, runner);
}

AlignedBytes packWholeB(const Plan& plan, const Operand& b) {
    const auto [m, n, k] = plan.shape;
    const Index kc = plan.blocking.kc;
    const Index bytes = wholeBlockOffset(plan, roundUp(k, kc));
    AlignedBytes packed(bytes);
    adviseHugePages(packed.data(), bytes);
    for (Index depth = 0; depth < k; depth += kc) {
        const auto* source =
            static_cast<const std::byte*>(b.data) + depth * b.rowStride * bytesOf(plan.type());
        plan.microkernel->packB({source, b.columnStride, b.rowStride,
                                 plan.layoutOfB({m, n, std::min(kc, k - depth)}),
                                 packed.data() + wholeBlockOffset(plan, depth)});
    }
    return packed;
}

// A pin made outside the parallel region is either inherited by every thread or erased by the
// runtime. And the runtime counts its CPUs from the first thread that uses it, so that is freed.
void pinTeam(std::span<const int> cpus) {
    pinThread(Topology::host().cpus());
#pragma omp parallel num_threads(int(cpus.size()))
    pinThread(cpus.subspan(std::size_t(omp_get_thread_num()), 1));
}

int defaultThreads() {
    static const int limit = [] {
        const SavedFloatEnvironment callers;
        omp_get_max_threads(); // starts the runtime
        // OpenMP's own default follows the affinity, but not a container's quota.
        const bool chosen =
            std::getenv("OMP_NUM_THREADS") != nullptr; // NOLINT(concurrency-mt-unsafe)
        return chosen ? INT_MAX : Topology::host().usableThreads;
    }();
    // Inside a parallel region, the caller has shared out the cores already.
    return omp_in_parallel() != 0 ? 1 : std::min(omp_get_max_threads(), limit);
}

} // namespace gemmscope
