#pragma once

#include "kernels/plan/product.h"
#include "kernels/tuned/contracts.h"

namespace gemmscope {

// C = alpha·sums + beta·C: the one place that applies the two factors.
//
// forEachSum(visit) must call visit(sum, c) for each vector of sums and its place in C, or
// visit(sum, c, lanes) for one of which only some lanes belong to C.
template <Arithmetic Isa> INLINE void writeC(const Product& product, auto forEachSum) STREAMING {
    if (!product.isPlain()) [[unlikely]] {
        if constexpr (!Isa::format.isExact) {
            if (product.alpha != 1)
                forEachSum([&](auto& sum, auto*, const auto&...) INLINED
                           STREAMING { Isa::scale(sum, product.alpha); });
        }
        if (product.beta != 0)
            forEachSum([&](auto& sum, auto* c, const auto&... lanes) INLINED STREAMING {
                if constexpr (Isa::format.isExact)
                    Isa::add(sum, Isa::load(c, lanes...));
                else
                    Isa::addScaled(sum, Isa::load(c, lanes...), product.beta);
            });
    }
    forEachSum([](auto& sum, auto* c, const auto&... lanes) INLINED
               STREAMING { Isa::store(c, sum, lanes...); });
}

} // namespace gemmscope
