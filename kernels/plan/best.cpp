#include "kernels/plan/best.h"
#include <cstdlib>
#define KNOB(name, dflt) ([]{ static const char* v = getenv(#name); static const long x = v ? atol(v) : -1; return x; }() >= 0 ? Index([]{ static const long x = atol(getenv(#name)); return x; }()) : Index(dflt))

namespace gemmscope {
namespace {

// Every CPU's caches are at least this large, so problems below it need not ask.
constexpr Index smallL1 = 32 * 1024;
constexpr Index floatBytes = sizeof(float);

// Equal blocks of at most `limit`, so that the last is not a sliver.
Index evenBlocks(Index size, Index limit, Index multiple) {
    return size <= limit ? size : std::min(roundUp(ceilDiv(size, ceilDiv(size, limit)), multiple), size);
}

// For each width, the narrowest microkernel that covers it. Returns the widest.
Index fillByWidth(std::span<const Microkernel*> table, std::span<const Microkernel> narrowToWide) {
    std::size_t width = 0;
    for (const Microkernel& microkernel : narrowToWide) {
        for (; width <= std::size_t(microkernel.tile.nr); ++width)
            table[width] = &microkernel;
    }
    return Index(width) - 1;
}

} // namespace

Planner::Planner(ElementType type, const Target& target) : m_target(target) {
    for (const Kernel& row : catalogue()) {
        if (row.type != type || row.role != Role::Rung || !row.runsOn(target))
            continue;
        const Scaling scaling = row.code.on(target.backend)->microkernels.front().scaling;
        if (scaling == Scaling::Fixed)
            m_general = &row;
        // At 128 bits SVE is no wider than NEON, and its 8-bit kernel lacks I8MM's doubling.
        if (scaling != Scaling::Sve || target.lengths.sve > (m_general->needs.has(Feature::I8mm) ? 256 : 128))
            m_top = &row;
    }
    m_family = m_general->code.on(target.backend);
    m_widestSmall = fillByWidth(m_inPlaceByWidth, m_family->inPlace);
    m_widestDots = fillByWidth(m_dotsByWidth, m_family->dots);
}

Plan Planner::plan(const Product& product) const {
    const auto [m, n, k] = product.shape;

    // One strip of tiles: anything done beforehand would cost more than it saves.
    if (const Microkernel* microkernel = singleCall(product))
        return startPlan(*microkernel, product, Reason::Small);

    // A row of C would leave most lanes empty, so fill them along k.
    if (const Microkernel* microkernel = dotsFor(product))
        return planDots(*microkernel, product);

    // SVE and SME2 pay once their large tile is mostly full.
    if (m_top != m_general && std::min({m, n, k}) >= 32)
        return planPacked(*m_top, product);

    if (m_family->inPlace.empty())
        return planPacked(*m_general, product);
    const Microkernel& microkernel = inPlaceFor(product.shape);
    if (!canRead(microkernel.readsA, product.a))
        return planPacked(*m_general, product);

    // A copy of B pays only if it is read many times, and B itself would not stay in L1.
    if (product.b.columnStride == 1 && (m <= KNOB(FEWM, 16) || k * n * floatBytes <= KNOB(SMALLB, smallL1)))
        return planInPlace(microkernel, product);

    return planReusedB(microkernel, product);
}

// The widest tile, unless a narrower one leaves a less ragged last strip.
const Microkernel& Planner::inPlaceFor(Shape shape) const {
    if (shape.n <= m_widestSmall)
        return *m_inPlaceByWidth[std::size_t(shape.n)];
    const Microkernel& widest = m_family->inPlace.back();
    const Microkernel& second = *(&widest - 1);
    if (KNOB(TILE, 0)) return *(&widest - (KNOB(TILE, 0) - 1));
    const Index lanes = widest.tile.nr - second.tile.nr;
    const Index lastStrip = (shape.n - 1) % widest.tile.nr + 1;
    return lastStrip <= lanes && (shape.n - 1) % second.tile.nr >= lanes ? second : widest;
}

// One block, with only what must be packed.
Plan Planner::startPlan(const Microkernel& microkernel, const Product& product, Reason reason) const {
    const auto [m, n, k] = product.shape;
    return {.kernel = m_general, .microkernel = &microkernel, .shape = product.shape, .tile = microkernel.tile, .blocking = {m, k, n}, .reason = reason, .shareRows = m, .shareColumns = n};
}

Plan Planner::planDots(const Microkernel& microkernel, const Product& product) const {
    Plan plan = startPlan(microkernel, product, Reason::FewColumns);
    plan.packsB = product.shape.n > 1 || product.b.rowStride != 1;
    plan.blocking.kc = evenBlocks(product.shape.k, KNOB(DOTB, smallL1) / floatBytes / microkernel.tile.nr, 16);
    return plan;
}

Plan Planner::planInPlace(const Microkernel& microkernel, const Product& product) const {
    const auto [m, n, k] = product.shape;
    const bool small = k * n * floatBytes <= KNOB(SMALLB, smallL1);
    Plan plan = startPlan(microkernel, product, small ? Reason::Small : Reason::FewRows);
    if (!small) {
        plan.blocking.kc = evenBlocks(k, KNOB(FEWKC, 32), 4);
        plan.blocking.nc = evenBlocks(n, KNOB(FEWNC, 4096), plan.tile.nr);
    } else {
        plan.blocking.mc = evenBlocks(m, KNOB(SMALLMC, 96), plan.tile.mr);
    }
    return plan;
}

Plan Planner::planReusedB(const Microkernel& microkernel, const Product& product) const {
    const auto [m, n, k] = product.shape;
    Plan plan = startPlan(microkernel, product, Reason::ReusedB);
    plan.packsB = true;
    plan.order = KNOB(ORDER, 1) ? TileOrder::RowsFirst : TileOrder::ColumnsFirst;
    plan.blocking.kc = evenBlocks(k, KNOB(KC, 512), 4);
    plan.blocking.nc = evenBlocks(n, KNOB(BKB, 512) * 1024 / floatBytes / plan.blocking.kc / plan.tile.nr * plan.tile.nr, plan.tile.nr);
    plan.blocking.mc = std::min(m, KNOB(MC, m));
    return plan;
}

Plan Planner::planPacked(const Kernel& rung, const Product& product) const {
    const auto [m, n, k] = product.shape;
    const bool small = (m + n) * k * bytesOf(rung.type) <= smallL1;
    Plan plan = planRung(rung, product, small ? Tuning{.mc = m, .kc = k, .nc = n} : Tuning{}, m_target);
    plan.blocking = {evenBlocks(m, plan.blocking.mc, plan.tile.mr), evenBlocks(k, plan.blocking.kc, 8), evenBlocks(n, plan.blocking.nc, plan.tile.nr)};
    plan.reason = Reason::Large;
    return plan;
}

Plan Planner::planForPackedB(const Product& product) const {
    if (m_top == m_general && !m_family->inPlace.empty() && m_family->inPlace.back().readsA == Reads::AnyStrides)
        return planReusedB(inPlaceFor(product.shape), product);
    return planPacked(*m_top, product);
}

int usefulThreads(Shape shape, ElementType type, int allowed) {
    // A thread must save more than it takes to wake. A skinny product is bound by reading, and
    // counts as though it had four rows or columns; 8-bit operations are four times as quick.
    const Index operationsPerThread = KNOB(OPT, 1 << 19) * (type == ElementType::F32 ? 1 : 4);
    const Shape padded{std::max<Index>(shape.m, 4), std::max<Index>(shape.n, 4), shape.k};
    if (padded.operations() < 2 * operationsPerThread)
        return 1;
    return int(std::min<Index>(padded.operations() / operationsPerThread, allowed));
}

Plan planFor(const Kernel& kernel, const Product& product, const Tuning& tuning, int threads, const Target& target) {
    const bool best = kernel.role == Role::Best;
    Plan plan = best ? Planner(kernel.type, target).plan(product) : planRung(kernel, product, tuning, target);
    shareOut(plan, best ? usefulThreads(product.shape, kernel.type, threads) : threads);
    return plan;
}

} // namespace gemmscope
