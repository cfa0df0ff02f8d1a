#pragma once

#include "kernels/plan/best.h"
#include "kernels/run/watch.h"

namespace gemmscope {

inline constexpr int threadsByDefault = 0;

// The planner for this machine. Its single calls do not depend on any vector length.
template <ElementType Type> const Planner& hostPlanner() {
    static const Planner planner(Type, Target::host());
    return planner;
}

// C = beta·C, which is all that is left when alpha or K is 0. A and B are not read.
void scaleC(const Product& product);

void planAndMultiply(ElementType type, const Product& product, int threads, Watch* watch);

// What the library does with a checked product, and what `best` times. Throws std::bad_alloc.
[[gnu::always_inline]] inline void multiplyBest(ElementType type, const Product& product, int threads, Watch* watch = nullptr) {
    if (product.shape.isEmpty() || product.alpha == 0) [[unlikely]]
        return scaleC(product);
    if (type == ElementType::F32) {
        if (const Microkernel* microkernel = hostPlanner<ElementType::F32>().singleCall(product))
            return microkernel->multiply(product);
    }
    planAndMultiply(type, product, threads, watch);
}

// Shares a plan out among as many of these threads as are worth waking.
void addThreads(Plan& plan, int threads);

} // namespace gemmscope
