#include "kernels/plan/plan.h"

#include <limits>

namespace gemmscope {
namespace {

Index roundDown(Index value, Index step) {
    return std::max(value / step, Index{1}) * step;
}

// Each block takes a part of its cache, and leaves the rest for what streams through.
Blocking blocksFor(const Plan& plan, const Family& family, const Tuning& tuning,
                   const Target& target) {
    Blocking blocks{tuning.mc.value_or(family.blocking.mc), tuning.kc.value_or(family.blocking.kc),
                    tuning.nc.value_or(family.blocking.nc)};
    const Storage& a = plan.format().packedA;
    const Storage& b = plan.format().packedB;
    const auto [mr, nr] = plan.tile;
    if (blocks.kc == fromCaches) {
        const Index step = a.valuesIn(cacheLineBytes);
        const Index stepBytes = a.bytesOf(mr * step) + b.bytesOf(nr * step);
        blocks.kc = std::max<Index>(target.core().caches.l1.bytes * 3 / 4 / stepBytes, 1) * step;
    }
    const Index depth = std::min(blocks.kc, plan.shape.k);
    if (blocks.mc == fromCaches) {
        const Cache& l2 = target.core().caches.l2;
        blocks.mc = roundDown(l2.bytes / std::max(l2.sharedBy, 2) / a.bytesOf(depth), mr);
    }
    if (blocks.nc == fromCaches) {
        // Without an L3, B's block lies in memory anyway, and a wide one has A packed less often.
        constexpr Index widest = 3072;
        const Index l3 = target.core().caches.l3.bytes;
        blocks.nc = roundDown(l3 > 0 ? std::min(l3 / 2 / b.bytesOf(depth), widest) : widest, nr);
    }
    return {std::min(blocks.mc, plan.shape.m), std::min(blocks.kc, plan.shape.k),
            std::min(blocks.nc, plan.shape.n)};
}

// A rung is always handed matrices in rows.
bool mustPack(const Microkernel& microkernel, Reads reads, const Operand& operand) {
    return microkernel.ownLoops != nullptr ? reads == Reads::Packed : !canRead(reads, operand);
}

} // namespace

const CoreKind& Target::core() const {
    return knownCore != nullptr ? *knownCore : Topology::fastestForCaller();
}

Index Plan::packedBytesOfA(Shape block) const {
    return packsA ? roundUp(format().packedA.bytesOf(layoutOfA(block).size()), cacheLineBytes) : 0;
}

Index Plan::packedBytesOfB(Shape block) const {
    if (!packsB)
        return 0;
    const PanelLayout layout = layoutOfB(block);
    const Index bias =
        microkernel->biased ? layout.panels() * layout.width * Index{sizeof(std::int32_t)} : 0;
    return roundUp(format().packedB.bytesOf(layout.size()) + bias, cacheLineBytes);
}

Index Plan::scratchBytes() const {
    return packedBytesOfA(largestBlock()) + packedBytesOfB(largestBlock());
}

Box Plan::share(Index number) const {
    const Index down = ceilDiv(shape.m, shareRows);
    const Index row = number % down * shareRows;
    const Index column = number / down * shareColumns;
    return {{{{row, std::min(shareRows, shape.m - row)},
              {column, std::min(shareColumns, shape.n - column)},
              {0, shape.k}}}};
}

TileShape tileOf(const Microkernel& microkernel, VectorLengths lengths) {
    const auto [mr, nr] = microkernel.tile;
    switch (microkernel.scaling) {
    case Scaling::Sve: return {mr, nr * lengths.sve / 128};
    case Scaling::Sme: return {mr * lengths.sme / 128, nr * lengths.sme / 128};
    case Scaling::Fixed: break;
    }
    return {mr, nr};
}

std::vector<TileShape> tilesOf(const Kernel& kernel, const Target& target) {
    std::vector<TileShape> tiles;
    for (const Microkernel& microkernel : kernel.code.on(target.backend)->microkernels)
        tiles.push_back(tileOf(microkernel, target.lengths));
    return tiles;
}

Plan planAsAsked(const Kernel& kernel, const Product& product, const Tuning& tuning,
                 const Target& target) {
    const Family& family = *kernel.code.on(target.backend);
    const Microkernel* microkernel = &family.microkernels.front();
    for (const Microkernel& offered : family.microkernels) {
        if (offered.tile == tuning.tile)
            microkernel = &offered;
    }
    Plan plan{.kernel = &kernel,
              .microkernel = microkernel,
              .shape = product.shape,
              .tile = tileOf(*microkernel, target.lengths),
              .blocking = {},
              .order = family.order,
              .packsA = mustPack(*microkernel, microkernel->readsA, product.a),
              .packsB = mustPack(*microkernel, microkernel->readsB, product.b),
              .prefetch = family.prefetch ? tuning.prefetch.value_or(*family.prefetch) : 0,
              .shareRows = product.shape.m,
              .shareColumns = product.shape.n};
    // Plain loops have no register tile to pad a packed B to.
    if (microkernel->tile.mr == 1 && microkernel->readsB != Reads::Packed)
        plan.tile.nr = int(std::min<Index>(plan.tile.nr, product.shape.n));
    plan.blocking = blocksFor(plan, family, family.tunables().blocks ? tuning : Tuning{}, target);
    return plan;
}

void shareOut(Plan& plan, int threads) {
    const auto [m, n, k] = plan.shape;
    plan.threads = 1;
    plan.shareRows = m;
    plan.shareColumns = n;
    if (threads <= 1)
        return;

    // Several shares for each thread let big cores take more than little ones. But every share
    // packs for itself, so they must stay large.
    constexpr Index operationsPerShare = 30'000'000;
    constexpr Index mostSharesEach = 4;
    const Index sharesEach = std::clamp<Index>(
        plan.shape.operations() / threads / operationsPerShare, 1, mostSharesEach);
    const Index wanted = threads * sharesEach;

    // The cost of fetching one element, in multiply-adds.
    const Index costOfA = plan.packsA ? 24 : 4;
    const Index costOfB = plan.packsB ? 16 : 4;
    Index leastTime = std::numeric_limits<Index>::max();
    for (Index down = 1; down <= wanted; ++down) {
        const Index rows = std::min(roundUp(ceilDiv(m, down), plan.tile.mr), m);
        const Index columns = std::min(roundUp(ceilDiv(n, wanted / down), plan.tile.nr), n);
        const Index turns = ceilDiv(ceilDiv(m, rows) * ceilDiv(n, columns), threads);
        const Index time = turns * (rows * columns + rows * costOfA + columns * costOfB);
        if (wanted % down == 0 && time < leastTime) {
            leastTime = time;
            plan.shareRows = rows;
            plan.shareColumns = columns;
        }
    }
    plan.threads = int(std::min<Index>(threads, plan.shares()));
}

} // namespace gemmscope
