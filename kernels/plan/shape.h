#pragma once

#include <cstddef>
#include <cstdint>

namespace gemmscope {

using Index = std::ptrdiff_t;

// A is m×k, B is k×n and C is m×n.
struct Shape {
    Index m = 0;
    Index n = 0;
    Index k = 0;

    bool operator==(const Shape&) const = default;

    bool isEmpty() const { return m == 0 || n == 0 || k == 0; }

    // Padding is not counted. Planning keeps to integers, so that it raises no floating-point flag,
    // and this fits for any matrices that fit in memory.
    Index operations() const { return 2 * m * n * k; }
};

// The part of C that a microkernel holds in registers.
struct TileShape {
    int mr = 0;
    int nr = 0;

    bool operator==(const TileShape&) const = default;
};

// The parts of A (mc×kc) and B (kc×nc) that are meant to stay in cache.
struct Blocking {
    Index mc = 0;
    Index kc = 0;
    Index nc = 0;

    bool operator==(const Blocking&) const = default;
};

inline constexpr Index cacheLineBytes = 64;

[[gnu::always_inline]] constexpr Index ceilDiv(Index value, Index step) {
    return (value + step - 1) / step;
}

[[gnu::always_inline]] constexpr Index roundUp(Index value, Index step) {
    return ceilDiv(value, step) * step;
}

} // namespace gemmscope
