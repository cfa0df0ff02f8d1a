#include "kernels/run/rung.h"

#include "kernels/ladder/ladder.h"
#include "kernels/run/finish.h"
#include "kernels/run/run.h"

namespace gemmscope {
namespace {

// Points the matrix at its copy, if it needs one.
AlignedBytes putInRows(Operand& matrix, const Storage& storage, Index rows, Index columns) {
    if (matrix.columnStride == 1)
        return AlignedBytes();
    AlignedBytes copy(storage.bytesOf(rows * columns));
    std::byte* to = copy.data();
    for (Index row = 0; row < rows; ++row) {
        for (Index column = 0; column < columns; ++column)
            to = std::copy_n(matrix.at(storage, row, column), storage.bytesOf(1), to);
    }
    matrix = {copy.data(), columns, 1};
    return copy;
}

} // namespace

bool suitsRungs(const Product& product) {
    return product.isPlain() && product.a.columnStride == 1 && product.b.columnStride == 1;
}

[[gnu::noinline]] bool runOwnLoops(const Plan& plan, const Product& product, const Box& share,
                                   const Buffers& buffers, Watch* watch, int thread) {
    const Format& format = plan.format();
    const auto stopped = [&] { return watch != nullptr && watch->stopRequested(); };
    Product part = product.rowsFrom(share.rows().begin, format);
    part.shape = share.shape();
    part.b.data = product.b.at(format.b, 0, share.columns().begin);
    part.c = part.cAt(format.c, 0, share.columns().begin);
    for (Index row = 0; row < part.shape.m && !stopped(); ++row)
        std::memset(part.cAt(format.c, row, 0), 0, std::size_t(format.c.bytesOf(part.shape.n)));

    const auto [mc, kc, nc] = plan.blocking;
    const auto [mr, nr] = plan.tile;
    Job job{mr, nr, mc, kc, nc, plan.prefetch, buffers.a, buffers.b};
    std::optional<Onlooker> onlooker;
    if (watch != nullptr) {
        constexpr Index productsBetweenReports = 1 << 16;
        const Index interval = productsBetweenReports / (Index{mr} * nr * kc);
        job.onlooker = &onlooker.emplace(
            Onlooker{*watch, thread, {share.rows().begin, share.columns().begin}, interval});
        job.untilReport = 1;
    }
    plan.microkernel->ownLoops(part, job);
    return !stopped();
}

void runOnCopies(const Plan& plan, const Product& product, const Team& team, Watch* watch) {
    const Format& format = plan.format();
    const auto [m, n, k] = product.shape;
    const AlignedBytes sums(format.c.bytesOf(m * n));
    Product inRows{product.shape, product.a, product.b, sums.data(), n};
    const AlignedBytes copyOfA = putInRows(inRows.a, format.a, m, k);
    const AlignedBytes copyOfB = putInRows(inRows.b, format.b, k, n);
    run(plan, inRows, team, watch);
    if (watch == nullptr || !watch->stopRequested())
        finishFrom(plan.type(), product, {sums.data(), n, 1});
}

} // namespace gemmscope
