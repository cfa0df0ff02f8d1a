#pragma once

#include "kernels/plan/format.h"

#include <bit>

namespace gemmscope {

// A matrix that is read. Strides count elements, and one of the two is 1.
//
// For a packed operand they lead from micropanel to micropanel: the one that starts at row i of A
// is at i·rowStride, and the one that starts at column j of B is at j·columnStride.
struct Operand {
    const void* data = nullptr;
    Index rowStride = 0;
    Index columnStride = 1;

    Operand transposed() const { return {data, columnStride, rowStride}; }

    [[gnu::always_inline]] const std::byte* at(const Storage& storage, Index row,
                                               Index column) const {
        return static_cast<const std::byte*>(data) +
               storage.bytesOf(row * rowStride + column * columnStride);
    }
};

// C = alpha·A·B + beta·C, with C in rows. It describes a whole problem and equally one tile of
// it, so a microkernel is simply a GEMM for problems that fit in registers.
struct Product {
    Shape shape;
    Operand a;
    Operand b;
    void* c = nullptr;
    Index cStride = 0;
    float alpha = 1;
    float beta = 0; // when it is 0, C is not read

    Index prefetch = 0;               // in steps of the K loop
    const void* columnBias = nullptr; // see Microkernel::biased

    // C = A·B. Compared as bits, which takes fewer instructions than comparing floats.
    [[gnu::always_inline]] bool isPlain() const {
        return std::bit_cast<std::uint32_t>(alpha) == std::bit_cast<std::uint32_t>(1.0F) &&
               std::bit_cast<std::uint32_t>(beta) == 0;
    }

    // Field by field, since copying in wide pieces what was just written in narrow ones stalls the
    // processor.
    [[gnu::always_inline]] Product copy() const {
        return {{shape.m, shape.n, shape.k},
                {a.data, a.rowStride, a.columnStride},
                {b.data, b.rowStride, b.columnStride},
                c,
                cStride,
                alpha,
                beta,
                prefetch,
                columnBias};
    }

    // The product of A's rows from `first` on.
    [[gnu::always_inline]] Product rowsFrom(Index first, const Format& format) const {
        Product rest = copy();
        rest.shape.m -= first;
        rest.a.data = a.at(format.a, first, 0);
        rest.c = cAt(format.c, first, 0);
        return rest;
    }

    [[gnu::always_inline]] std::byte* cAt(const Storage& storage, Index row, Index column) const {
        return static_cast<std::byte*>(c) + storage.bytesOf(row * cStride + column);
    }

    // Cᵀ = Bᵀ·Aᵀ. A matrix in columns is its transpose in rows, so this serves a C in columns.
    Product transposed() const {
        return {
            {shape.n, shape.m, shape.k}, b.transposed(), a.transposed(), c, cStride, alpha, beta};
    }
};

// A product of three matrices in rows, with no gaps between the rows.
inline Product denseProduct(Shape shape, const void* a, const void* b, void* c) {
    return {.shape = shape, .a = {a, shape.k, 1}, .b = {b, shape.n, 1}, .c = c, .cStride = shape.n};
}

} // namespace gemmscope
