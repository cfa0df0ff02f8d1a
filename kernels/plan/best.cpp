#include "kernels/plan/best.h"

namespace gemmscope {
namespace {

// Every CPU's caches are at least this large, so problems below it need not ask.
constexpr Index smallL1 = 32 * 1024;
constexpr Index smallL2 = 128 * 1024;
constexpr Index floatBytes = sizeof(float);

constexpr Index deepestInPlace = 512;
constexpr Index longRow = 256;
constexpr Index scalableFrom = 32;

// A thread must save more than it takes to wake.
constexpr Index operationsPerThread = 1 << 19;

// Equal blocks of at most `limit`, so that the last is not a sliver.
Index evenBlocks(Index size, Index limit, Index multiple) {
    return size <= limit ? size
                         : std::min(roundUp(ceilDiv(size, ceilDiv(size, limit)), multiple), size);
}

// A single contiguous column is its own packed form.
bool dotsPackB(const Microkernel& dots, const Product& product) {
    return !canRead(dots.readsB, product.b) && (product.shape.n > 1 || product.b.rowStride != 1);
}

} // namespace

Planner::Planner(ElementType type, const Target& target) : m_target(target) {
    for (const Kernel& row : catalogue()) {
        if (row.type() != type || row.role() != Role::Tuned || !row.runsOn(m_target))
            continue;
        const Scaling scaling = row.code.on(target.backend)->microkernels.front().scaling;
        if (scaling == Scaling::Fixed)
            m_general = &row;
        // At 128 bits SVE is no wider than NEON, and its 8-bit kernel lacks I8MM's doubling.
        if (scaling != Scaling::Sve ||
            target.lengths.sve > (m_general->needs().has(Feature::I8mm) ? 256 : 128))
            m_top = &row;
    }
    m_family = m_general->code.on(target.backend);
    if (m_family->inPlace.empty())
        return;
    m_readsTransposedA = m_family->inPlace.back().readsA == Reads::AnyStrides;
    m_largestSmall = m_top == m_general ? operationsPerThread - 1
                                        : scalableFrom * scalableFrom * scalableFrom - 1;
    m_widestDots = widthOf(m_family->dots.back());
    for (Index n = 1; n <= widestTabled; ++n)
        m_inPlaceByWidth[std::size_t(n)] = &inPlaceFor(n);
}

// Too little work for a second thread or for SME2, and a B that stays in L1.
const Microkernel* Planner::singleCallBeyondTiny(const Product& product) const {
    const auto [m, n, k] = product.shape;
    if (std::max<Index>(m, 4) * std::max<Index>(n, 4) * k > m_largestSmall ||
        k * n * floatBytes > 2 * smallL1)
        return nullptr;
    if (const Microkernel* dots = dotsFor(product))
        return dotsPackB(*dots, product) || (n == 1 && k >= longRow) ? nullptr : dots;
    if (n > widestTabled)
        return flatFor(product.shape);
    return isShallow(product.shape) ? m_family->shallow : m_inPlaceByWidth[std::size_t(n)];
}

const Microkernel* Planner::flatFor(Shape shape) const {
    const auto flat = std::ranges::find_if(
        m_family->flat, [&](const Microkernel& each) { return shape.m <= each.tile.mr; });
    return flat != m_family->flat.end() && shape.n > widthOf(m_family->inPlace.back()) ? &*flat
                                                                                       : nullptr;
}

Plan Planner::plan(const Product& product) const {
    const auto [m, n, k] = product.shape;
    if (m_family->inPlace.empty()) // 8-bit, or no vectors to speak of
        return planPacked(std::min(m, n) >= scalableFrom ? *m_top : *m_general, product);

    // Anything done beforehand would cost more than it saves.
    if (const Microkernel* microkernel = singleCall(product))
        return startPlan(*microkernel, product, Reason::Small);

    // A row of C would leave most lanes empty, so fill them along k.
    if (const Microkernel* microkernel = dotsFor(product))
        return planDots(*microkernel, product);

    // SVE and SME2 pay once their large tile is mostly full.
    if (m_top != m_general && std::min({m, n, k}) >= scalableFrom)
        return planPacked(*m_top, product);

    // By-element multiplies need A's values side by side. Broadcasts do not, until a transposed A
    // is so large that each value is on another page.
    if (product.a.columnStride != 1 &&
        (!m_readsTransposedA || (m * k * floatBytes > 4 << 20 && n > 256)))
        return planPacked(*m_general, product);

    if (product.b.columnStride == 1) {
        // The time goes into writing C.
        if (isShallow(product.shape))
            return planInPlace(*m_family->shallow, product, Reason::Shallow);

        // The time goes into reading B, which goes fastest in long runs.
        if (const Microkernel* flat = flatFor(product.shape))
            return planInPlace(*flat, product, Reason::FewRows);

        // A copy of B pays only if it is read many times, and B itself would not stay in L1.
        if (m < m_family->rowsToRepayPacking || k * n * floatBytes <= smallL1 / 2)
            return planInPlace(inPlaceFor(product.shape), product, Reason::InPlace);
    }

    // Packing A as well gains a larger tile, prefetching, and a schedule for in-order cores. That
    // is no gain for broadcasts, and for by-element multiplies only once A is far out of cache.
    const bool packsA = !m_readsTransposedA && m >= m_family->rowsToRepayPacking &&
                        (m * k * floatBytes > 1 << 20 || m_target.core().inOrder);
    return packsA ? planPacked(*m_general, product) : planReusedB(product);
}

// The narrowest tile that covers n. Beyond them all the widest, unless that would end on a strip
// of one vector, which is too little to hide its loads behind.
const Microkernel& Planner::inPlaceFor(Index n) const {
    const Microkernel& widest = m_family->inPlace.back();
    if (n <= widest.tile.nr)
        return *std::ranges::lower_bound(m_family->inPlace, n, {}, widthOf);
    const Microkernel& second = m_family->inPlace[m_family->inPlace.size() - 2];
    const Index lanes = widest.tile.nr - second.tile.nr;
    return (n - 1) % widest.tile.nr < lanes && (n - 1) % second.tile.nr >= lanes ? second : widest;
}

// With few rows, a last tile of one or two would read all of B again for almost nothing. A
// narrower, taller tile may avoid it.
const Microkernel& Planner::inPlaceFor(Shape shape) const {
    const Microkernel& usual = inPlaceFor(shape.n);
    const auto lastRows = [&](const Microkernel& each) { return (shape.m - 1) % each.tile.mr + 1; };
    if (shape.m > 32 || &usual != &m_family->inPlace.back() || shape.m < usual.tile.mr ||
        lastRows(usual) > 2)
        return usual;
    const Microkernel& taller = m_family->inPlace[m_family->inPlace.size() - 2];
    return lastRows(taller) > 2 ? taller : usual;
}

// One block, and nothing packed.
Plan Planner::startPlan(const Microkernel& microkernel, const Product& product,
                        Reason reason) const {
    const auto [m, n, k] = product.shape;
    return {.kernel = m_general,
            .microkernel = &microkernel,
            .shape = product.shape,
            .tile = microkernel.tile,
            .blocking = {m, k, n},
            .reason = reason,
            .shareRows = m,
            .shareColumns = n};
}

Plan Planner::planDots(const Microkernel& microkernel, const Product& product) const {
    const auto [m, n, k] = product.shape;
    const bool rowByRow = n == 1 && k >= longRow && m_family->longDots != nullptr &&
                          (m * k * floatBytes <= smallL2 ||
                           m * k * floatBytes <= m_target.core().caches.l2.bytes * 3 / 4);
    Plan plan =
        startPlan(rowByRow ? *m_family->longDots : microkernel, product, Reason::FewColumns);
    plan.packsB = dotsPackB(microkernel, product);
    plan.blocking.kc = evenBlocks(k, smallL1 / floatBytes / plan.tile.nr, 64); // B stays in L1
    plan.blocking.mc = std::min(m, Index{256} * plan.tile.mr);
    return plan;
}

Plan Planner::planInPlace(const Microkernel& microkernel, const Product& product,
                          Reason reason) const {
    const auto [m, n, k] = product.shape;
    Plan plan = startPlan(microkernel, product, reason);
    // The block of A is read once for each strip, and should stay in L1 if it is shallow, or else
    // in L2. A shallow product also writes C in short runs, and so takes few rows at a time.
    plan.blocking.kc = evenBlocks(k, deepestInPlace, 4);
    plan.blocking.mc = evenBlocks(m, k <= 32 ? 48 : 288, plan.tile.mr);
    return plan;
}

// The packed block of B takes up to half of this core's part of L2.
Plan Planner::planReusedB(const Product& product) const {
    const auto [m, n, k] = product.shape;
    const bool streams = m_family->streaming != nullptr && product.a.columnStride == 1 && n > 128 &&
                         m * k * floatBytes > 8 << 20;
    Plan plan = startPlan(streams ? *m_family->streaming : inPlaceFor(n), product, Reason::ReusedB);
    plan.packsB = true;
    plan.prefetch = streams ? 8 : 0;
    if (std::max(m, n) * k * floatBytes <= smallL1)
        return plan;

    const Caches& caches = m_target.core().caches;
    const Index room = caches.l2.bytes / std::max(caches.l2.sharedBy, 2) / floatBytes;
    const auto fitting = [&](Index elements, Index step) {
        return std::max<Index>(elements / plan.blocking.kc / step, 1) * step;
    };
    if (m_readsTransposedA) {
        // With many rows, a micropanel of A stays in L1 while the block of B streams from L2.
        plan.blocking.kc = evenBlocks(k, deepestInPlace, 4);
        plan.order = m > 128 ? TileOrder::RowsFirst : TileOrder::ColumnsFirst;
    } else {
        // Arm cores cannot stream so much from L2, so a micropanel of B stays in half of L1.
        plan.blocking.kc = evenBlocks(k, caches.l1.bytes / 2 / floatBytes / plan.tile.nr, 4);
        plan.blocking.mc = evenBlocks(m, fitting(room / 4, plan.tile.mr), plan.tile.mr);
    }
    plan.blocking.nc = evenBlocks(n, fitting(room, plan.tile.nr), plan.tile.nr);
    return plan;
}

Plan Planner::planPacked(const Kernel& tuned, const Product& product) const {
    const auto [m, n, k] = product.shape;
    const Format& format = formatOf(tuned.type());
    const bool small = format.packedA.bytesOf(m * k) + format.packedB.bytesOf(k * n) <= smallL1;
    Plan plan = planAsAsked(tuned, product,
                            small ? Tuning{.mc = m, .kc = k, .nc = n}
                                  : Tuning{.kc = tuned.code.on(m_target.backend)->bestDepth},
                            m_target);
    plan.blocking = {evenBlocks(m, plan.blocking.mc, plan.tile.mr),
                     evenBlocks(k, plan.blocking.kc, 8),
                     evenBlocks(n, plan.blocking.nc, plan.tile.nr)};
    plan.reason = Reason::Packed;
    return plan;
}

Plan Planner::planForPackedB(const Product& product) const {
    return m_top == m_general && m_readsTransposedA ? planReusedB(product)
                                                    : planPacked(*m_top, product);
}

int usefulThreads(Shape shape, ElementType type, int allowed) {
    // A skinny product is bound by reading, and counts as though it had four rows or columns.
    const Shape padded{std::max<Index>(shape.m, 4), std::max<Index>(shape.n, 4), shape.k};
    const Index work = padded.operations() / formatOf(type).group;
    return int(std::clamp<Index>(work / operationsPerThread, 1, allowed));
}

Plan planFor(const Kernel& kernel, const Product& product, const Tuning& tuning, int threads,
             const Target& target, bool isBPackedOnce) {
    const bool best = kernel.role() == Role::Best;
    const auto planOfBest = [&] {
        const Planner planner(kernel.type(), target);
        return isBPackedOnce ? planner.planForPackedB(productBeforeA(product.shape))
                             : planner.plan(product);
    };
    Plan plan = best ? planOfBest() : planAsAsked(kernel, product, tuning, target);
    if (isBPackedOnce && (plan.packsB || plan.microkernel->ownLoops == nullptr)) {
        packBOnce(plan);
        setRows(plan, product.shape.m);
    }
    shareOut(plan, best ? usefulThreads(product.shape, kernel.type(), threads) : threads);
    return plan;
}

} // namespace gemmscope
