#pragma once

#include "kernels/plan/shape.h"

#include <algorithm>
#include <array>

namespace gemmscope {

enum class Axis : std::uint8_t { M, N, K };

struct Range {
    Index begin = 0;
    Index size = 0;

    bool operator==(const Range&) const = default;
    Index end() const { return begin + size; }
    bool contains(Index at) const { return at >= begin && at < end(); }
};

// A part of the work: these rows of C, these columns of C, these terms of their sums.
struct Box {
    std::array<Range, 3> ranges;

    static Box of(Shape shape) { return {{{{0, shape.m}, {0, shape.n}, {0, shape.k}}}}; }

    bool operator==(const Box&) const = default;
    Range& operator[](Axis axis) { return ranges[std::size_t(axis)]; }
    const Range& operator[](Axis axis) const { return ranges[std::size_t(axis)]; }
    const Range& rows() const { return (*this)[Axis::M]; }
    const Range& columns() const { return (*this)[Axis::N]; }
    const Range& depth() const { return (*this)[Axis::K]; }
    Shape shape() const { return {rows().size, columns().size, depth().size}; }
};

// Cuts a box into slices along one axis.
struct Loop {
    Axis axis;
    Index step;
};

// The five loops around a microkernel, outermost first: jc, pc and ic, then jr and ir in either
// order. Running, drawing and stepping all follow this one description.
using LoopNest = std::array<Loop, 5>;

inline constexpr std::size_t levelOfBlockB = 1; // inside pc, a block of B is fixed
inline constexpr std::size_t levelOfBlockA = 2; // inside ic, a block of A is fixed
inline constexpr std::size_t levelOfTile = 4;

// Calls visitor.enter<Level>(slice) at the top of every iteration of every loop, and gives up as
// soon as one such call returns false.
template <std::size_t Level = 0, class Visitor>
[[gnu::always_inline]] inline bool walk(const LoopNest& nest, Box box, Visitor& visitor) {
    const auto [axis, step] = nest[Level];
    const Range whole = box[axis];
    for (Index at = whole.begin; at < whole.end(); at += step) {
        box[axis] = {at, std::min(step, whole.end() - at)};
        if (!visitor.template enter<Level>(box))
            return false;
        if constexpr (Level < levelOfTile) {
            if (!walk<Level + 1>(nest, box, visitor))
                return false;
        }
    }
    return true;
}

} // namespace gemmscope
