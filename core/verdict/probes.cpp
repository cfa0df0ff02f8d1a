#include "core/verdict/probes.h"

#include "core/machine/clocks.h"
#include "core/request/problem.h"
#include "kernels/run/run.h"
#include "kernels/run/rung.h"

namespace gemmscope {
namespace {

AlignedBytes zeros(Index bytes) {
    AlignedBytes buffer(bytes);
    std::fill_n(buffer.data(), bytes, std::byte{0});
    return buffer;
}

} // namespace

double secondsOf(const std::function<void()>& call, double budget) {
    constexpr double shortestBatch = 30e-6; // beside which reading the clock is little
    const double end = threadSeconds() + budget;
    double quickest = std::numeric_limits<double>::infinity();
    bool isWarm = false;
    for (Index calls = 1;;) {
        const double start = threadSeconds();
        for (Index done = 0; done < calls; ++done)
            call();
        const double now = threadSeconds();
        if (now - start < shortestBatch) {
            calls *= 2;
            continue;
        }
        quickest = std::min(quickest, (now - start) / double(calls));
        // The first finds the caches as something else left them, which a long call hardly notices.
        constexpr double longCall = 0.004;
        if (now > end && (isWarm || quickest > longCall))
            return quickest;
        isWarm = true;
    }
}

Copying::Copying(const Plan& plan, const Product& product, bool isBPackedOnce, int cpus,
                 Watch& watch)
    : m_plan(plan)
    , m_turnsA(plan.microkernel->ownLoops != nullptr && product.a.columnStride != 1)
    , m_turnsB(plan.microkernel->ownLoops != nullptr && product.b.columnStride != 1 &&
               !isBPackedOnce)
    , m_cpus(cpus)
    , m_watch(watch) {
    m_plan.packsB &= !isBPackedOnce;
}

double Copying::elementsOfA() const {
    const auto [m, n, k] = m_plan.shape;
    const Index packings = m_plan.packsA ? ceilDiv(n, m_plan.largestBlock().n) : 0;
    return double(m * k) * double(packings + Index{m_turnsA});
}

double Copying::elementsOfB() const {
    const auto [m, n, k] = m_plan.shape;
    const Index packings = m_plan.packsB ? ceilDiv(m, m_plan.shareRows) : 0;
    return double(k * n) * double(packings + Index{m_turnsB});
}

double Copying::shareOfB() const {
    return elementsOfB() / std::max(elements(), 1.0);
}

Copying Copying::cutShort() const {
    Copying part = *this;
    Plan& plan = part.m_plan;
    const auto longest = std::ranges::max({&Shape::m, &Shape::n, &Shape::k}, {},
                                          [&](auto side) { return plan.shape.*side; });
    plan.shape.*longest = ceilDiv(plan.shape.*longest, 4);
    shareOut(plan, plan.threads);
    return part;
}

void Copying::run(Product product) const {
    const auto [m, n, k] = m_plan.shape;
    const Format& format = m_plan.format();
    const AlignedBytes a = m_turnsA ? putInRows(product.a, format.a, m, k) : AlignedBytes();
    const AlignedBytes b = m_turnsB ? putInRows(product.b, format.b, k, n) : AlignedBytes();
    const AlignedBytes scratch(m_plan.scratchBytes());
    const Buffers buffers{scratch.data(),
                          scratch.data() + m_plan.packedBytesOfA(m_plan.largestBlock())};
    LoopNest nest = m_plan.nest();
    nest[levelOfTile - 1].step = nest[levelOfTile].step = unblocked;
    for (Index share = 0; share < m_plan.shares(); share += m_cpus) {
        Executor executor(m_plan, product, buffers, [](const Product&) {});
        executor.reportTo(&m_watch, 0);
        walk(nest, m_plan.share(share), executor);
    }
}

double Copying::seconds(const std::function<Product()>& nextProduct, double secondsOfCall,
                        double budget) const {
    if (elements() == 0)
        return 0;
    constexpr double longCall = 0.02;
    constexpr double fewUses = 64; // of each element, in multiply-adds
    const bool isMostlyCopying = double(m_plan.shape.operations()) / 2 < fewUses * elements();
    Copying part = secondsOfCall > longCall && isMostlyCopying ? cutShort() : *this;
    const auto run = [&] { part.run(nextProduct()); };
    const double scale = elements() / part.elements();
    const double seconds = secondsOf(run, budget);

    // Going round the loops is not copying, and in a small call takes as long.
    const Microkernel idle = withoutPacking(*m_plan.microkernel);
    part.m_plan.microkernel = &idle;
    part.m_turnsA = part.m_turnsB = false;
    return scale * std::max(seconds - secondsOf(run, budget / 10), 0.0);
}

TilesInL1::TilesInL1(const Plan& plan, const Product& product, const Cache& l1)
    : m_plan(plan)
    , m_microkernel(withoutPacking(*plan.microkernel))
    , m_transposesA(product.a.columnStride != 1 && m_microkernel.ownLoops == nullptr)
    , m_room(l1.bytes * 3 / 4)
    , m_tile(plan.tile) {
    constexpr int longestRow = 512; // of a plain loop, whose tile is a whole row
    m_tile.nr = std::min(m_tile.nr, longestRow);
    const Format& format = plan.format();
    constexpr Index step = 8; // a multiple of every k-group
    const Index stepBytes =
        format.packedA.bytesOf(m_tile.mr * step) + format.packedB.bytesOf(m_tile.nr * step);
    m_deepest =
        m_microkernel.holdsB ? plan.blocking.kc : std::max<Index>(m_room / stepBytes, 1) * step;
}

// As many as fit and as a block has, along the innermost loop first, so that the way into the loops
// counts as little as it does there.
Shape TilesInL1::repeated(Shape tile) const {
    const Shape block = m_plan.largestBlock();
    std::array sides{std::pair(&Shape::m, m_tile.mr), std::pair(&Shape::n, m_tile.nr)};
    if (m_plan.order == TileOrder::RowsFirst)
        std::ranges::reverse(sides);
    Shape shape = tile;
    for (const auto& [side, whole] : sides) {
        for (Shape larger = shape; tile.*side == whole; shape = larger) {
            larger.*side *= 2;
            if (larger.*side > block.*side || m_plan.format().bytesOf(larger) > m_room)
                break;
        }
    }
    return shape;
}

double TilesInL1::secondsForEach(Shape tile, double budget) const {
    const Shape shape = repeated(tile);
    const auto [m, n, k] = shape;
    Plan plan = m_plan;
    plan.microkernel = &m_microkernel;
    plan.shape = shape;
    plan.blocking = {m, k, n};
    shareOut(plan, 1);

    const Format& format = plan.format();
    const AlignedBytes a = zeros(std::max(format.a.bytesOf(m * k), plan.packedBytesOfA(shape)));
    const AlignedBytes b = zeros(std::max(format.b.bytesOf(k * n), plan.packedBytesOfB(shape)));
    const AlignedBytes c = zeros(format.c.bytesOf(m * n));
    Product product = productIn(formOf(m_transposesA, false), shape, a.data(), b.data(), c.data());
    if (m_microkernel.ownLoops != nullptr && plan.packsB)
        product.a = product.b = Operand(); // which a rung's packers take as done
    const TileFunction microkernel = microkernelForThisCore(m_plan);
    const auto multiply = [&] {
        multiplyShare(plan, product, Box::of(shape), {a.data(), b.data()}, microkernel);
    };
    return secondsOf(multiply, budget) / double(m * n * k);
}

double PartOfCall::time(const Plan& plan, const Product& product, double budget,
                        Watch& watch) const {
    if (tile)
        return TilesInL1(plan, product, l1).secondsForEach(*tile, budget);
    return Copying(plan, product, plan.isBPackedOnce, 1, watch).seconds([&] {
        return product;
    }, secondsOfCall, budget);
}

} // namespace gemmscope
