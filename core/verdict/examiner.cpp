#include "core/verdict/examiner.h"

#include "core/code/assembly_reader.h"
#include "core/code/core_choice.h"
#include "core/code/pipeline.h"
#include "core/lab/instruction_set.h"
#include "core/lab/user_kernel.h"
#include "core/machine/limits.h"
#include "core/text/text.h"
#include "core/verdict/look_inside.h"
#include "kernels/plan/best.h"

#include <QSet>

namespace gemmscope {
namespace {

// The time of each probe, as a share of the time for which the point was measured.
constexpr double shareForTiles = 0.003;
constexpr double shareForPacking = 0.015;
constexpr double longestToTryAgain = 0.03;

constexpr double packingWorthSaving = 0.1;
constexpr double thinnestEdge = 0.005; // of the time, if its tiles took as long as whole ones

int distinctCpus(std::span<const int> cpus) {
    return int(QSet<int>(cpus.begin(), cpus.end()).size());
}

// Threads that have no share, or one fewer than others.
double idleShareOf(const Examiner::Case& point, int threads) {
    const double turns = point.plan ? double(point.plan->shares()) / point.plan->threads : 1;
    return 1 - turns / std::ceil(turns) * threads / distinctCpus(point.cpus);
}

// For each size of tile along one side of C, how much of that side it covers. Every block may end
// in a ragged one.
std::map<Index, Index> tilesAlong(Index side, Index block, Index tile) {
    std::map<Index, Index> covered;
    for (const auto& [length, count] : {std::pair(block, side / block), {side % block, 1}}) {
        covered[tile] += (length - length % tile) * count;
        covered[length % tile] += length % tile * count;
    }
    std::erase_if(covered, [](const auto& each) { return each.second == 0; });
    return covered;
}

// What is left of the call, unless reading B takes longer.
double modelledSecondsPackedOnce(const Result& result, const Verdict& verdict, double savedShare) {
    const auto [m, n, k] = result.problem.shape;
    const auto bytesOfB = double(formatOf(result.type).packedB.bytesOf(k * n));
    double seconds = result.secondsPerCall() * (1 - savedShare);
    for (Flow flow : verdict.traffic) {
        flow.bytes = std::min(flow.bytes, bytesOfB);
        seconds = std::max(seconds, flow.secondsAtCeiling());
    }
    return seconds;
}

// Trying it costs as much as several calls, which only a short one can afford. On several threads,
// so short a try would be at the scheduler's mercy.
void addGainPackedOnce(const Examiner::Case& point, double savedShare, Verdict& verdict) {
    const double call = point.result.secondsPerCall();
    if (call < longestToTryAgain * point.secondsMeasured && point.cpus.size() == 1 &&
        point.user == nullptr) {
        try {
            verdict.gainPackedOnce =
                call / secondsOf(point.callPackedOnce(), shareForPacking * point.secondsMeasured);
            return;
        } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): the model needs no memory
        }
    }
    verdict.gainPackedOnce = call / modelledSecondsPackedOnce(point.result, verdict, savedShare);
    verdict.isGainModelled = true;
}

std::optional<LoopFacts> loopOfUser(const UserKernel& kernel, const Plan& plan,
                                    const Board& board) {
    constexpr bool isX86 = isThisMachineX86;
    const QList<InnermostLoop> loops =
        innermostLoopsIn(kernel.assembly(isX86).text, isX86, kernel.name());
    const KLoop loop{.instructions = busiestOf(loopsForTile(loops, plan.microkernel->tile), isX86),
                     .compiler = {},
                     .isX86 = isX86};
    const Pipeline pipeline =
        Pipeline::on(*CoreChoice::of(board, plan.kernel->needs(), isX86).core, loop);
    return pipeline.cycles > 0 ? std::optional(pipeline.facts) : std::nullopt;
}

} // namespace

Examiner::Examiner(const CoreKind& core) : m_board(boards().front()) {
    m_board.core = core;
}

std::optional<double> Examiner::ceilingOf(const QString& level, const Case& point, int threads) {
    const std::span<const int> cpus = point.cpus.first(std::size_t(threads));
    const auto [entry, isNew] = m_ceilings.try_emplace({level, cpus.size()});
    if (isNew)
        entry->second =
            measureBandwidth(level, m_board.core.caches, cpus, Effort::Glance, point.largestBuffer);
    return entry->second;
}

QList<Flow> Examiner::accountForTraffic(const Case& point, Account& account) {
    const Result& result = point.result;
    const Caches& caches = m_board.core.caches;
    // In Cᵀ = Bᵀ·Aᵀ, A and B have changed places.
    const bool isTransposed = point.product.shape != result.problem.shape;
    Readiness readiness{.isBPacked = result.weights.packed};
    if (result.weights.cold)
        readiness.cold = isTransposed ? MatrixName::A : MatrixName::B;
    const QList<Traffic> levels =
        point.plan ? trafficOf(*point.plan, point.product, readiness, caches)
                   : leastTrafficOf(result.type, result.problem.shape, result.weights.cold,
                                    account.threads, caches);
    QList<Flow> flows;
    for (const Traffic& traffic : levels) {
        if (traffic.bytes() < 1)
            break;
        const Flow& flow = flows.emplaceBack(
            Flow{.level = traffic.level,
                 .bytes = std::round(traffic.bytes()),
                 .matrix = QChar((isTransposed ? "BAC" : "ABC")[int(traffic.mainMatrix())]),
                 .ceiling = ceilingOf(traffic.level, point, account.threads)});
        if (flows.size() > 1)
            account.levels << Account::Level{traffic,
                                             flow.secondsAtCeiling() * traffic.bytesOfTiles() /
                                                 traffic.bytes() * (1 - account.idleShare),
                                             traffic.level == "L2" && point.plan &&
                                                 point.plan->packsB};
    }
    return flows;
}

void Examiner::accountForTiles(const Case& point, const Plan& plan, Account& account) {
    constexpr Index longLoop = 256;
    constexpr Index fewProducts = 2000;
    const TilesInL1 tiles(plan, point.product, m_board.core.caches.l1);
    const auto [m, n, k] = plan.shape;
    const auto [mr, nr] = tiles.wholeTile();
    const Index blocks = ceilDiv(k, plan.blocking.kc);
    const Index ownDepth = std::min(ceilDiv(k, blocks), tiles.deepest());
    const Index longDepth = std::min(std::max(ownDepth, longLoop), tiles.deepest());
    // On all the CPUs at once, since they may be of different kinds, or share a unit.
    const auto secondsFor = [&](Index rows, Index columns, Shape tile) {
        const double budget = shareForTiles * point.secondsMeasured;
        const double perSecond =
            point.user != nullptr
                ? 1 / point.probeThere({.tile = tile, .l1 = m_board.core.caches.l1}, budget)
                : sumOver(point.cpus, [&](int) { return 1 / tiles.secondsForEach(tile, budget); });
        return double(rows) * double(columns) * double(k) / perSecond;
    };

    account.inOwnTiles = secondsFor(m, n, {mr, nr, ownDepth});
    account.inLongTiles = plan.microkernel->holdsB ? account.atPeak // it has no K loop
                          : longDepth == ownDepth  ? account.inOwnTiles
                                                   : secondsFor(m, n, {mr, nr, longDepth});
    const Shape block = plan.largestBlock();
    for (const auto& [height, rows] : tilesAlong(m, block.m, mr)) {
        for (const auto& [width, columns] : tilesAlong(n, block.n, nr)) {
            const double share = double(rows) * double(columns) / double(m) / double(n);
            const double fullness = double(height * width) / mr / nr;
            const bool isWorthTiming = fullness < 1 && share / fullness > thinnestEdge;
            account.withEdges += isWorthTiming
                                     ? secondsFor(rows, columns, {height, width, ownDepth})
                                     : share * account.inOwnTiles;
        }
    }
    account.isOneShortTile = m <= mr && n <= nr && m * n * k <= fewProducts;
}

std::optional<LoopFacts> Examiner::loopOf(const Case& point, const Plan& plan) {
    constexpr Index longestTurn = 64;
    const auto [m, n, k] = plan.shape;
    // A rung has one loop. A tuned kernel has others for its edges.
    const auto [entry, isNew] =
        plan.microkernel->ownLoops != nullptr
            ? m_loops.try_emplace({plan.microkernel, 0, 0, 0})
            : m_loops.try_emplace({plan.microkernel, std::min<Index>(m, plan.tile.mr),
                                   std::min<Index>(n, plan.tile.nr), std::min(k, longestTurn)});
    if (!isNew)
        return entry->second;
    if (point.user != nullptr)
        return entry->second = loopOfUser(*point.user, plan, m_board);
    Subject subject = subjectOf(point.result, kernelNamed(point.result.kernel, point.result.type));
    subject.board = &m_board;
    try {
        const Stage stage(subject);
        if (const Pipeline pipeline = Pipeline::of(KLoop::of(stage), stage); pipeline.cycles > 0)
            entry->second = pipeline.facts;
    } catch (const Refusal&) { // no addresses are left for the model
        return std::nullopt;
    }
    return entry->second;
}

Verdict Examiner::examine(const Case& point) {
    const Result& result = point.result;
    const auto operations = double(result.problem.shape.operations());
    const int threads = std::min(result.threadsUsed.value_or(1), distinctCpus(point.cpus));
    Account account{.call = result.secondsPerCall(),
                    .atPeak = result.peak ? operations / *result.peak * 1e-9 : 0,
                    .idleShare = idleShareOf(point, threads),
                    .threads = threads,
                    .levels = {},
                    .bytesOfMatrices = double(formatOf(result.type).bytesOf(result.problem.shape)),
                    .isOurs = point.plan.has_value()};
    const QList<Flow> traffic = accountForTraffic(point, account);
    if (!point.plan) {
        Verdict verdict = judge(account);
        verdict.traffic = traffic;
        return verdict;
    }

    const Plan& plan = *point.plan;
    const double busyShare = 1 - account.idleShare;
    const Copying copying(plan, point.product, result.weights.packed, threads, point.watch);
    const double budget = shareForPacking * point.secondsMeasured;
    account.packing = busyShare * (point.user != nullptr
                                       ? point.probeThere({.secondsOfCall = account.call}, budget)
                                       : copying.seconds(point.nextProduct, account.call, budget));
    accountForTiles(point, plan, account);
    account.loop = loopOf(point, plan);
    account.hasWidestVectors =
        tunedFor(plan.kernel) == &Planner(result.type, Target::host()).topKernel();
    account.fitIntoTheCall();

    Verdict verdict = judge(account);
    verdict.traffic = traffic;
    verdict.loop = account.loop;
    verdict.packingShare = account.packing / busyShare / account.call;
    if (!plan.microkernel->holdsB)
        verdict.speedInL1 = operations / account.inLongTiles * 1e-9 * busyShare;
    // Where A and B have changed places, it is not the weights that are packed.
    if (const double saved = *verdict.packingShare * copying.shareOfB();
        saved >= packingWorthSaving && point.product.shape == result.problem.shape)
        addGainPackedOnce(point, saved, verdict);
    return verdict;
}

} // namespace gemmscope
