#pragma once

#include "core/explain/subject.h"
#include "core/results/result.h"
#include "core/verdict/judge.h"
#include "core/verdict/probes.h"

#include <map>

namespace gemmscope {

// Gathers the evidence for verdicts, and remembers what holds for more than one point.
class Examiner {
public:
    explicit Examiner(const CoreKind& core);

    // A point that has just been timed.
    struct Case {
        const Result& result;
        std::optional<Plan> plan; // absent for another library, or a user's whole gemm
        Product product;          // that the plan is for, which may be the transposed one
        std::span<const int> cpus;
        double secondsMeasured;               // the probes take a small part of this
        std::function<Product()> nextProduct; // as a call finds it, so perhaps with a cold B
        std::function<std::function<void()>()> callPackedOnce;
        std::span<const std::byte> largestBuffer; // to read, for the ceiling of memory
        Watch& watch;

        // A user's kernel is probed in its own process.
        const UserKernel* user = nullptr;
        std::function<double(const PartOfCall&, double budget)> probeThere = {};
    };

    // On the thread that timed it.
    Verdict examine(const Case& point);

private:
    QList<Flow> accountForTraffic(const Case& point, Account& account);
    std::optional<double> ceilingOf(const QString& level, const Case& point, int threads);
    void accountForTiles(const Case& point, const Plan& plan, Account& account);
    std::optional<LoopFacts> loopOf(const Case& point, const Plan& plan);

    Board m_board;
    std::map<std::pair<QString, std::size_t>, std::optional<double>> m_ceilings;
    std::map<std::tuple<const Microkernel*, Index, Index, Index>, std::optional<LoopFacts>> m_loops;
};

} // namespace gemmscope
