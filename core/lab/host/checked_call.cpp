#include "core/lab/host/checked_call.h"

#include "core/lab/host/bounds_watch.h"
#include "kernels/ladder/ladder.h"

#include <malloc.h>

#include <cstdlib>

namespace gemmscope::lab {
namespace {

using rightness::Place;

// So that a variable which is never given a value is a NaN, and not a lucky zero.
[[gnu::noinline, gnu::no_sanitize_address]] void dirtyTheStack() {
    std::array<std::byte, 1 << 15> below;
    below.fill(std::byte{0xff});
    asm volatile("" : : "r"(below.data()) : "memory");
}

// glibc fills what malloc returns with the complement of M_PERTURB's low byte, unless it comes from
// the thread's cache of small blocks. So that is used up first.
void dirtyTheHeap() {
    constexpr std::size_t largestCached = 1032;
    constexpr int cachedOfEachSize = 7;
    for (std::size_t size = 24; size <= largestCached; size += 16) {
        for (int count = 0; count < cachedOfEachSize; ++count)
            asm volatile("" : : "r"(std::malloc(size)));
    }
    mallopt(M_PERTURB, 0x100); // NOLINT(concurrency-mt-unsafe)
}

} // namespace

CheckedCall::CheckedCall(const LoadedKernel& kernel, const rightness::Call& call,
                         std::span<rightness::Found> elementsOfC)
    : m_kernel(kernel)
    , m_format(formatOf(kernel.kernel().type()))
    , m_conditions(call.conditions)
    , m_shape(call.shape)
    , m_elementsOfC(elementsOfC) {}

void CheckedCall::make() {
    BoundsWatch watch(m_matrices, m_kernel.kernel().name, m_elementsOfC);
    std::optional<model::Processor> processor;
    if (m_kernel.isTraced())
        processor.emplace(model::Processor::Options{.scalableBits = m_conditions.vectorBits,
                                                    .reportsAllMemory = true},
                          &watch);
    if (m_conditions.dirtiesHeap)
        dirtyTheHeap();

    if (m_kernel.isTraced() && planFor(m_shape).packsA)
        multiplyOneTile();
    const Operands operands = operandsFor(m_shape);
    multiplyEarlier(operands);
    std::ranges::fill(m_elementsOfC, rightness::Found{});
    const rightness::Inputs inputs = multiply(operands, m_conditions.seed);

    if (const std::optional<Index> offset = operands.c.firstScribble())
        endCallAt({.way = rightness::BadAccess::Way::Write,
                   .bounds = operands.c.bounds(),
                   .offset = *offset,
                   .badOffset = *offset});
    endCall(judge(inputs, operands.c) ? rightness::Ending::Right : rightness::Ending::Wrong);
}

Plan CheckedCall::planFor(Shape shape) const {
    const Kernel& kernel = m_kernel.kernel();
    const int bits = m_conditions.vectorBits;
    const Target target =
        m_kernel.isTraced() ? Target{kernel.needs(), {bits, bits}, Backend::Model} : Target::host();
    const Family& family = *kernel.code.on(target.backend);
    return m_kernel.planFor(shape, target,
                            {.tile = family.microkernels[std::size_t(m_conditions.tile)].tile});
}

const GuardedMatrix& CheckedCall::add(Place place, const Storage& storage, Index rows,
                                      Index columns, Index gap) {
    return m_matrices.emplace_back(
        rightness::Bounds{place, rows, columns, columns + gap, storage.bytesOf(1)},
        m_conditions.guardsStarts);
}

CheckedCall::Operands CheckedCall::operandsFor(Shape shape) {
    Operands operands{planFor(shape), add(Place::A, m_format.a, shape.m, shape.k),
                      add(Place::B, m_format.b, shape.k, shape.n),
                      add(Place::C, m_format.c, shape.m, shape.n)};
    const auto buffer = [&](Place place, const Storage& storage, Index bytes) {
        return bytes == 0 ? nullptr : add(place, storage, 1, storage.valuesIn(bytes)).data();
    };
    const Plan& plan = operands.plan;
    operands.buffers = {
        buffer(Place::BlockOfA, m_format.packedA, plan.packedBytesOfA(plan.largestBlock())),
        buffer(Place::BlockOfB, m_format.packedB, plan.packedBytesOfB(plan.largestBlock()))};
    return operands;
}

// In a whole product, a microkernel that strays from its micropanels or its tile only lands in the
// next ones. Here they have no neighbours. The values do not matter.
void CheckedCall::multiplyOneTile() {
    const Plan whole = planFor(m_shape);
    const auto [mr, nr] = whole.tile;
    const Index k = whole.blocking.kc;
    const Index depth = whole.layoutOfA({mr, nr, k}).paddedDepth();
    const GuardedMatrix& a = add(Place::A, m_format.a, mr, k);
    const GuardedMatrix& b = add(Place::B, m_format.b, k, nr);
    const GuardedMatrix& c = add(Place::Tile, m_format.c, mr, nr, nr);
    const GuardedMatrix& packedA = add(Place::MicropanelOfA, m_format.packedA, depth, mr);
    const GuardedMatrix& packedB = add(Place::MicropanelOfB, m_format.packedB, depth, nr);
    Product product = denseProduct({mr, nr, k}, a.data(), b.data(), c.data());
    product.cStride = c.bounds().stride;
    whole.microkernel->ownLoops(
        product, {mr, nr, mr, k, nr, whole.prefetch, packedA.data(), packedB.data()});
    m_matrices.clear();
}

rightness::Inputs CheckedCall::multiply(const Operands& operands, unsigned seed) const {
    rightness::Inputs inputs(m_format, operands.plan.shape, m_conditions.values, seed);
    operands.a.fill(m_format.a, inputs.a);
    operands.b.fill(m_format.b, inputs.b);
    operands.c.clear();
    dirtyTheStack();
    LoadedKernel::multiply(operands.plan, operands.a.data(), operands.b.data(), operands.c.data(),
                           operands.buffers);
    return inputs;
}

void CheckedCall::multiplyEarlier(const Operands& operands) {
    using enum rightness::EarlierCall;
    const auto [m, n, k] = m_shape;
    const unsigned seed = m_conditions.seed + 1;
    switch (m_conditions.earlier) {
    case None: break;
    case OtherValues: multiply(operands, seed); break;
    case Smaller: multiply(operandsFor({ceilDiv(m, 2), ceilDiv(n, 2), ceilDiv(k, 2)}), seed); break;
    case Larger: multiply(operandsFor({2 * m, 2 * n, 2 * k}), seed); break;
    }
}

bool CheckedCall::judge(const rightness::Inputs& inputs, const GuardedMatrix& c) const {
    const auto [m, n, k] = m_shape;
    // No term is above 1, and rounding moves a sum of k of them by less than k·k·2⁻²⁴.
    const double tolerance =
        m_conditions.values == rightness::Values::Real ? double((k + 8) * k) * 0x1p-24 : 0;
    std::vector<double> row(static_cast<std::size_t>(n));
    for (Index i = 0; i < m; ++i) {
        std::ranges::fill(row, 0);
        for (Index p = 0; p < k; ++p) {
            const double fromA{inputs.a[std::size_t(i * k + p)]};
            const float* const rowOfB = &inputs.b[std::size_t(p * n)];
            for (std::size_t j = 0; j < row.size(); ++j)
                row[j] += fromA * double{rowOfB[j]};
        }
        for (Index j = 0; j < n; ++j) {
            rightness::Found& element = m_elementsOfC[std::size_t(i * n + j)];
            element.value = m_format.c.valueAt(c.data(), i * n + j);
            element.expected = row[std::size_t(j)];
            element.isRight = std::abs(element.value - element.expected) <= tolerance;
        }
    }
    return std::ranges::all_of(m_elementsOfC, &rightness::Found::isRight);
}

} // namespace gemmscope::lab
