#include "kernels/run/multiply.h"

#include "kernels/run/run.h"

#include <climits>
#include <cstring>

namespace gemmscope {
namespace {

Plan planOnHost(ElementType type, const Product& product) {
    using enum ElementType;
    const Planner& usual = type == F32 ? hostPlanner<F32>() : type == U8 ? hostPlanner<U8>() : hostPlanner<S8>();
    return usual.target().lengths == threadVectorLengths() ? usual.plan(product) : Planner(type, Target::host()).plan(product);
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

void scaleC(const Product& product) {
    if (product.beta == 1 || product.shape.n == 0)
        return;
    for (Index i = 0; i < product.shape.m; ++i) {
        const std::span row(static_cast<float*>(product.c) + i * product.cStride, std::size_t(product.shape.n));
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

void planAndMultiply(ElementType type, const Product& product, int threads, Watch* watch) {
    if (type == ElementType::F32 && isBetterTransposed(product))
        multiplyTransposed(product, threads);
    else
        planAndRun(type, product, threads, watch);
}

} // namespace gemmscope
