#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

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

// The type of A and B. C is float, uint32 or int32.
enum class ElementType : std::uint8_t { F32, U8, S8 };

template <class Element>
inline constexpr ElementType typeOf = std::is_floating_point_v<Element> ? ElementType::F32
                                      : std::is_signed_v<Element>       ? ElementType::S8
                                                                        : ElementType::U8;

inline constexpr Index sumBytes = 4;
inline constexpr Index cacheLineBytes = 64;

constexpr Index bytesOf(ElementType type) {
    return type == ElementType::F32 ? 4 : 1;
}

// The largest K at which a sum of 8-bit products is sure to fit in 32 bits.
constexpr Index maxDepth(ElementType type) {
    switch (type) {
    case ElementType::U8: return UINT32_MAX / (255 * 255);
    case ElementType::S8: return INT32_MAX / (128 * 128);
    case ElementType::F32: break;
    }
    return PTRDIFF_MAX;
}

[[gnu::always_inline]] constexpr Index ceilDiv(Index value, Index step) {
    return (value + step - 1) / step;
}

[[gnu::always_inline]] constexpr Index roundUp(Index value, Index step) {
    return ceilDiv(value, step) * step;
}

} // namespace gemmscope
