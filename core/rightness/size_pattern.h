#pragma once

#include "kernels/plan/loop_nest.h"

#include <QString>

#include <vector>

namespace gemmscope::rightness {

inline constexpr Axis allAxes[] = {Axis::M, Axis::N, Axis::K};

Index sizeAlong(Shape shape, Axis axis);
Shape withSize(Shape shape, Axis axis, Index size);
inline Index volumeOf(Shape shape) {
    return shape.m * shape.n * shape.k;
}

// Something that is true of some sizes, such as "4 does not divide N".
struct SizeTest {
    enum class Kind : std::uint8_t {
        MultipleOf, // the number
        Above,      // the number
        EqualTo,    // the other axis
        LongerThan, // the other axis
    };

    Axis axis = Axis::M;
    Kind kind = Kind::MultipleOf;
    Index number = 0;
    Axis other = Axis::M;
    bool isNegated = false;

    bool operator==(const SizeTest&) const = default;
    bool holdsAt(Shape shape) const;
    QString text() const;
};

// Tests that must all hold. Without any, it holds at every size.
using Clause = std::vector<SizeTest>;
bool holdsAt(const Clause& clause, Shape shape);

// The sizes at which a kernel is wrong: those at which any of the clauses holds.
struct SizePattern {
    std::vector<Clause> clauses;

    bool holdsAt(Shape shape) const;
    bool holdsAlways() const { return clauses.size() == 1 && clauses.front().empty(); }
    std::size_t tests() const;
    QString text() const; // such as "4 does not divide N, or K > 256"
};

} // namespace gemmscope::rightness
