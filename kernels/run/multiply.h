#pragma once

#include "kernels/plan/best.h"
#include "kernels/run/watch.h"

namespace gemmscope {

inline constexpr int threadsByDefault = 0;

// C = beta·C, which is all that is left when alpha or K is 0. A and B are not read.
void scaleC(const Product& product);

// What the library does with a checked product, and what `best` times. Throws std::bad_alloc.
void multiplyBest(ElementType type, const Product& product, int threads, Watch* watch = nullptr);

// This machine's fp32 planner, once multiplyBest has made it. Its single calls do not depend on
// any vector length, so every thread can use them.
[[gnu::visibility("hidden")]] extern std::atomic<const Planner*> floatPlanner;

// The way past all planning for a tiny fp32 product. Returns whether it was one. The product is
// made only after the atomic load, across which the compiler would forget all that it knew of it.
[[gnu::always_inline]] inline bool multiplyIfTiny(auto makeProduct) {
    const Planner* planner = floatPlanner.load(std::memory_order_acquire);
    const Product& product = makeProduct();
    const Microkernel* microkernel =
        planner != nullptr && product.alpha != 0 ? planner->singleCall(product) : nullptr;
    if (microkernel != nullptr)
        microkernel->multiply(product);
    return microkernel != nullptr;
}

// Shares a plan out among as many of these threads as are worth waking.
void addThreads(Plan& plan, int threads);

} // namespace gemmscope
