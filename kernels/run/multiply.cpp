#include "kernels/run/multiply.h"

#include "kernels/run/run.h"

#include <climits>
#include <cstring>

namespace gemmscope {
namespace {

template <ElementType Type> const Planner& hostPlanner() {
    static const Planner planner(Type, Target::host());
    if (Type == ElementType::F32 && floatPlanner.load(std::memory_order_relaxed) == nullptr)
        floatPlanner.store(&planner, std::memory_order_release);
    return planner;
}

Plan planOnHost(ElementType type, const Product& product) {
    using enum ElementType;
    const Planner& usual = type == F32  ? hostPlanner<F32>()
                           : type == U8 ? hostPlanner<U8>()
                                        : hostPlanner<S8>();
    return usual.target().lengths == threadVectorLengths()
               ? usual.plan(product)
               : Planner(type, Target::host()).plan(product);
}

void planAndRun(ElementType type, const Product& product, int threads, Watch* watch) {
    Plan plan = planOnHost(type, product);
    addThreads(plan, threads);
    run(plan, product, watch);
}

// A skinny product streams its one large operand, and does that best along the way it is stored.
// If that operand is transposed, Cᵀ = Bᵀ·Aᵀ reads it in rows.
bool isBetterTransposed(const Product& product) {
    constexpr Index few = 8;
    const auto [m, n, k] = product.shape;
    if (m <= few && n > m && product.b.columnStride != 1)
        return k >= 16;
    return n <= few && m > 2 * few && k >= 16 && product.a.columnStride != 1;
}

// A tiny product whose B is transposed becomes one whose B is not, by a copy on the stack.
bool multiplyIfTinyWithCopy(const Product& product) {
    alignas(cacheLineBytes) float copy[2048];
    Product inRows = product.rowsFrom(0, sizeof(float));
    inRows.b = {copy, 0, 1};
    const Microkernel* microkernel = hostPlanner<ElementType::F32>().singleCall(inRows);
    if (microkernel == nullptr)
        return false;
    const PanelLayout layout{microkernel->tile.nr, 1, product.shape.n, product.shape.k};
    if (microkernel->group != 1 || layout.extent > layout.width ||
        layout.panelSize() > std::ssize(copy))
        return false;
    microkernel->packB({product.b.data, product.b.columnStride, product.b.rowStride, layout, copy});
    inRows.b.rowStride = layout.width;
    microkernel->multiply(inRows);
    return true;
}

void multiplyTransposed(const Product& product, int threads) {
    const auto [m, n, k] = product.shape;
    Product transposed = product.transposed();
    transposed.cStride = m;
    if (m == 1 || (n == 1 && product.cStride == 1)) // a vector is its own transpose
        return planAndRun(ElementType::F32, transposed, threads, nullptr);

    const AlignedBytes result(m * n * sumBytes);
    transposed.c = result.data();
    transposed.beta = 0;
    planAndRun(ElementType::F32, transposed, threads, nullptr);
    const auto* sums = static_cast<const float*>(transposed.c);
    for (Index i = 0; i < m; ++i) {
        float* const row = static_cast<float*>(product.c) + i * product.cStride;
        for (Index j = 0; j < n; ++j)
            row[j] = product.beta == 0 ? sums[j * m + i] : sums[j * m + i] + product.beta * row[j];
    }
}

} // namespace

std::atomic<const Planner*> floatPlanner = nullptr;

void scaleC(const Product& product) {
    if (product.beta == 1 || product.shape.n == 0)
        return;
    for (Index i = 0; i < product.shape.m; ++i) {
        const std::span row(static_cast<float*>(product.c) + i * product.cStride,
                            std::size_t(product.shape.n));
        if (product.beta == 0) { // zero bits are a zero of every type
            std::memset(row.data(), 0, row.size_bytes());
        } else {
            for (float& element : row)
                element *= product.beta;
        }
    }
}

void addThreads(Plan& plan, int threads) {
    // A small product never asks for the default, and so never starts OpenMP or hwloc.
    if (const int useful = usefulThreads(plan.shape, plan.type(), INT_MAX); useful > 1)
        shareOut(plan, std::min(useful, threads == threadsByDefault ? defaultThreads() : threads));
}

void multiplyBest(ElementType type, const Product& product, int threads, Watch* watch) {
    if (type == ElementType::F32 && multiplyIfTiny([&]() -> auto& { return product; }))
        return;
    if (product.shape.isEmpty() || product.alpha == 0)
        scaleC(product);
    else if (type == ElementType::F32 && isBetterTransposed(product))
        multiplyTransposed(product, threads);
    else if (type != ElementType::F32 || product.b.columnStride == 1 ||
             !multiplyIfTinyWithCopy(product))
        planAndRun(type, product, threads, watch);
}

} // namespace gemmscope
