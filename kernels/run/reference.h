#pragma once

#include "kernels/plan/product.h"

#include <cmath>

// What every kernel is held against, by `gemmscope check` and by the tests: plain loops in double,
// which is exact for bytes and for small whole numbers.
namespace gemmscope::reference {

struct Expected {
    double value = 0;
    double magnitude = 0; // the sum of its terms' sizes, which bounds the error of rounding
};

// One element of C, which held `before`.
inline Expected expectedAt(ElementType type, const Product& product, Index row, Index column,
                           double before) {
    const Format& format = formatOf(type);
    const double kept = product.beta == 0 ? 0 : product.beta * before;
    Expected expected{kept, std::abs(kept)};
    withHeld(format.a.number, [&]<class A>(A) {
        withHeld(format.b.number, [&]<class B>(B) {
            const A* const a = static_cast<const A*>(product.a.data) + row * product.a.rowStride;
            const B* const b =
                static_cast<const B*>(product.b.data) + column * product.b.columnStride;
            for (Index p = 0; p < product.shape.k; ++p) {
                const double term = product.alpha * double(a[p * product.a.columnStride]) *
                                    double(b[p * product.b.rowStride]);
                expected.value += term;
                expected.magnitude += std::abs(term);
            }
        });
    });
    return expected;
}

} // namespace gemmscope::reference
