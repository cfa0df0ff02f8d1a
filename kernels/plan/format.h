#pragma once

#include "kernels/plan/shape.h"

#include <algorithm>
#include <cstring>
#include <string_view>
#include <tuple>

namespace gemmscope {

// A kind of number in memory or in a lane.
enum class Number : std::uint8_t { F32, U8, S8, U32, S32 };

template <Number Kind>
using Held =
    std::tuple_element_t<std::size_t(Kind),
                         std::tuple<float, std::uint8_t, std::int8_t, std::uint32_t, std::int32_t>>;

// Calls `use` with a zero of the C++ type that holds such a number.
constexpr auto withHeld(Number number, auto use) {
    switch (number) {
    case Number::U8: return use(Held<Number::U8>{});
    case Number::S8: return use(Held<Number::S8>{});
    case Number::U32: return use(Held<Number::U32>{});
    case Number::S32: return use(Held<Number::S32>{});
    case Number::F32: break;
    }
    return use(Held<Number::F32>{});
}

// How the values of a matrix, or of its packed form, lie in memory: in blocks of 2^blockShift
// values, which may share a scale. Loops and planners only ever ask how many bytes some values
// take.
struct Storage {
    Number number;
    Index blockBytes; // with the scale
    unsigned blockShift = 0;

    [[gnu::always_inline]] constexpr Index bytesOf(Index values) const {
        return (values >> blockShift) * blockBytes;
    }
    constexpr Index valuesIn(Index bytes) const { return bytes / blockBytes << blockShift; }

    double valueAt(const void* data, Index index) const {
        return withHeld(number, [&](auto held) {
            std::memcpy(&held, static_cast<const std::byte*>(data) + bytesOf(index), sizeof held);
            return double(held);
        });
    }

    void setValue(void* data, Index index, double value) const {
        withHeld(number, [&](auto held) {
            held = decltype(held)(value);
            std::memcpy(static_cast<std::byte*>(data) + bytesOf(index), &held, sizeof held);
        });
    }
};

constexpr Storage plain(Number number) {
    return {number, withHeld(number, [](auto held) { return Index{sizeof held}; })};
}

// The name by which requests, results and kernels refer to a Format.
enum class ElementType : std::uint8_t { F32, U8, S8 };

// All that differs between the types of multiplication, but for their kernels.
struct Format {
    ElementType type;
    std::string_view name;
    Storage a;
    Storage b;
    Storage packedA = a;
    Storage packedB = b;
    Storage c;
    Number sum = c.number;        // in registers
    int group = 1;                // the values of k that fill a 32-bit lane
    bool isExact = false;         // whole numbers throughout; then alpha is 1, and beta 0 or 1
    Index maxDepth = PTRDIFF_MAX; // the largest K at which no sum can overflow

    constexpr Index bytesOf(Shape shape) const {
        return a.bytesOf(shape.m * shape.k) + b.bytesOf(shape.k * shape.n) +
               c.bytesOf(shape.m * shape.n);
    }
};

inline constexpr Format formats[] = {
    {.type = ElementType::F32,
     .name = "f32",
     .a = plain(Number::F32),
     .b = plain(Number::F32),
     .c = plain(Number::F32)},
    {.type = ElementType::U8,
     .name = "u8",
     .a = plain(Number::U8),
     .b = plain(Number::U8),
     .c = plain(Number::U32),
     .group = 4,
     .isExact = true,
     .maxDepth = UINT32_MAX / (255 * 255)},
    {.type = ElementType::S8,
     .name = "s8",
     .a = plain(Number::S8),
     .b = plain(Number::S8),
     .c = plain(Number::S32),
     .group = 4,
     .isExact = true,
     .maxDepth = INT32_MAX / (128 * 128)},
};

[[gnu::always_inline]] constexpr const Format& formatOf(ElementType type) {
    return formats[std::size_t(type)];
}

// The type whose B holds these.
template <class Element>
inline constexpr ElementType typeOf = [] {
    constexpr auto holdsThem = [](const Format& format) {
        return withHeld(format.b.number,
                        [](auto held) { return std::is_same_v<decltype(held), Element>; });
    };
    static_assert(std::ranges::count_if(formats, holdsThem) == 1,
                  "each format needs a Number of its own for B");
    return std::ranges::find_if(formats, holdsThem)->type;
}();

template <class Element> using SumOf = Held<formatOf(typeOf<Element>).sum>;

} // namespace gemmscope
