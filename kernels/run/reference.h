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
    for (Index p = 0; p < product.shape.k; ++p) {
        const double term = product.alpha * format.a.valueAt(product.a.at(format.a, row, p), 0) *
                            format.b.valueAt(product.b.at(format.b, p, column), 0);
        expected.value += term;
        expected.magnitude += std::abs(term);
    }
    return expected;
}

} // namespace gemmscope::reference
