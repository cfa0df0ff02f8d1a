#pragma once

#include "kernels/plan/product.h"

#include <cmath>

// What every kernel is held against, by `gemmscope check` and by the tests: plain loops in double,
// which is exact for bytes and for small whole numbers.
namespace gemmscope::reference {

template <class Stored> double read(const void* data, Index at) {
    return double(static_cast<const Stored*>(data)[at]);
}

inline double elementOf(ElementType type, const Operand& matrix, Index row, Index column) {
    const Index at = row * matrix.rowStride + column * matrix.columnStride;
    switch (type) {
    case ElementType::U8: return read<std::uint8_t>(matrix.data, at);
    case ElementType::S8: return read<std::int8_t>(matrix.data, at);
    case ElementType::F32: break;
    }
    return read<float>(matrix.data, at);
}

inline double sumOf(ElementType type, const void* c, Index at) {
    switch (type) {
    case ElementType::U8: return read<std::uint32_t>(c, at);
    case ElementType::S8: return read<std::int32_t>(c, at);
    case ElementType::F32: break;
    }
    return read<float>(c, at);
}

struct Expected {
    double value = 0;
    double magnitude = 0; // the sum of its terms' sizes, which bounds the error of rounding
};

// One element of C, which held `before`.
inline Expected expectedAt(ElementType type, const Product& product, Index row, Index column,
                           double before) {
    const double kept = product.beta == 0 ? 0 : product.beta * before;
    Expected expected{kept, std::abs(kept)};
    for (Index p = 0; p < product.shape.k; ++p) {
        const double term = product.alpha * elementOf(type, product.a, row, p) *
                            elementOf(type, product.b, p, column);
        expected.value += term;
        expected.magnitude += std::abs(term);
    }
    return expected;
}

} // namespace gemmscope::reference
