#include "core/lab/host/jobs.h"
#include "core/lab/host/loaded_kernel.h"
#include "core/rivals/host/library_bench.h"
#include "kernels/run/run.h"
#include "kernels/run/rung.h"

namespace gemmscope::lab {
namespace {

using rival::Bytes;
using rival::LibraryBench;

// Exactly the user's function. Only a transposed operand is first copied into rows, as for a rung.
class WayOfPlainGemm : public rival::Way {
public:
    WayOfPlainGemm(const LoadedKernel& kernel, const Product& product)
        : m_plan(kernel.planFor(product.shape))
        , m_product(product) {}

    bool mayAddToC() const override { return true; }

    void multiply(const std::byte* weights) override {
        Operand a = m_product.a;
        Operand b = m_product.b;
        b.data = weights;
        if (a.columnStride == 1 && b.columnStride == 1)
            return LoadedKernel::multiply(m_plan, a.data, b.data, m_product.c);
        const auto [m, n, k] = m_product.shape;
        const AlignedBytes copyOfA = putInRows(a, m_plan.format().a, m, k);
        const AlignedBytes copyOfB = putInRows(b, m_plan.format().b, k, n);
        LoadedKernel::multiply(m_plan, a.data, b.data, m_product.c);
    }

private:
    Plan m_plan;
    Product m_product;
};

// As a rung is run, by the plan that gemmscope has made.
class WayOfPlan : public rival::Way {
public:
    WayOfPlan(const LoadedKernel& kernel, const LibraryBench::Task& task)
        : m_plan(kernel.adopt(task.order.plan, threadVectorLengths()))
        , m_product(task.product)
        , m_team(Threads(task.cpus))
        , m_watch(task.watch) {
        setRows(m_plan, m_product.shape.m);
        shareOut(m_plan, int(task.cpus.size()));
    }

    bool packsOnce() const override { return m_plan.isBPackedOnce; }
    std::optional<int> threads() const override { return m_plan.threads; }

    double secondsOf(const PartOfCall& part, double budget) const override {
        return part.time(m_plan, m_product, budget, m_watch);
    }

    Bytes takeWeights(Bytes b) override {
        if (!packsOnce())
            return b;
        m_packedB = packWholeB(m_plan, m_product.b);
        return {m_packedB.data(), std::size_t(bytesOfWholeB(m_plan))};
    }

    void multiply(const std::byte* weights) override {
        Product product = m_product.copy();
        product.b.data = weights;
        run(m_plan, product, m_team, &m_watch, packsOnce() ? weights : nullptr);
    }

private:
    Plan m_plan;
    Product m_product;
    Team m_team;
    Watch& m_watch;
    AlignedBytes m_packedB;
};

} // namespace

void timeKernel(const Errand& errand) {
    const std::optional<rival::Setup> setup = errand.parent.nextQuestion<rival::Setup>();
    if (!setup)
        return;
    setup->cpus.confine(pthread_self()); // any threads of its own inherit this
    const LoadedKernel kernel(errand.library, errand.name);
    rival::setThreads(kernel.file(), setup->threads);
    errand.parent.answer(rival::Loaded());

    const auto makeWays = [&](const LibraryBench::Task& task) {
        rival::Ways ways;
        if (kernel.isPlainGemm())
            ways.push_back(std::make_unique<WayOfPlainGemm>(kernel, task.product));
        else
            ways.push_back(std::make_unique<WayOfPlan>(kernel, task));
        return ways;
    };
    LibraryBench(makeWays, *setup).serve(errand.parent);
}

} // namespace gemmscope::lab
