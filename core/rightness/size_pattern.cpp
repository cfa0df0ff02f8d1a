#include "core/rightness/size_pattern.h"

#include "core/text/text.h"

namespace gemmscope::rightness {
namespace {

Index Shape::* memberAlong(Axis axis) {
    return axis == Axis::M ? &Shape::m : axis == Axis::N ? &Shape::n : &Shape::k;
}

QString letterOf(Axis axis) {
    return axis == Axis::M ? "M" : axis == Axis::N ? "N" : "K";
}

// With the rounder of the two numbers: N ≥ 8 rather than N > 7.
QString limitText(const SizeTest& test) {
    const QString axis = letterOf(test.axis);
    if (test.number == 1)
        return axis + (test.isNegated ? " = 1" : " > 1");
    if (test.number % 2 == 1)
        return axis + (test.isNegated ? " < " : " ≥ ") + QString::number(test.number + 1);
    return axis + (test.isNegated ? " ≤ " : " > ") + QString::number(test.number);
}

} // namespace

Index sizeAlong(Shape shape, Axis axis) {
    return shape.*memberAlong(axis);
}

Shape withSize(Shape shape, Axis axis, Index size) {
    shape.*memberAlong(axis) = size;
    return shape;
}

bool SizeTest::holdsAt(Shape shape) const {
    const Index size = sizeAlong(shape, axis);
    switch (kind) {
    case Kind::MultipleOf: return (size % number == 0) != isNegated;
    case Kind::Above: return (size > number) != isNegated;
    case Kind::EqualTo: return (size == sizeAlong(shape, other)) != isNegated;
    case Kind::LongerThan: break;
    }
    return (size > sizeAlong(shape, other)) != isNegated;
}

QString SizeTest::text() const {
    switch (kind) {
    case Kind::MultipleOf:
        return (isNegated ? Text::tr("%1 does not divide %2") : Text::tr("%1 divides %2"))
            .arg(number)
            .arg(letterOf(axis));
    case Kind::Above: return limitText(*this);
    case Kind::EqualTo: return letterOf(axis) + (isNegated ? " ≠ " : " = ") + letterOf(other);
    case Kind::LongerThan: break;
    }
    return letterOf(axis) + (isNegated ? " ≤ " : " > ") + letterOf(other);
}

bool holdsAt(const Clause& clause, Shape shape) {
    return std::ranges::all_of(clause, [&](const SizeTest& test) { return test.holdsAt(shape); });
}

bool SizePattern::holdsAt(Shape shape) const {
    return std::ranges::any_of(
        clauses, [&](const Clause& clause) { return rightness::holdsAt(clause, shape); });
}

std::size_t SizePattern::tests() const {
    std::size_t count = 0;
    for (const Clause& clause : clauses)
        count += clause.size();
    return count;
}

QString SizePattern::text() const {
    QString any;
    for (const Clause& clause : clauses) {
        QStringList tests;
        for (const SizeTest& test : clause)
            tests << test.text();
        //: Between conditions that all hold.
        const QString all = tests.join(Text::tr(" and "));
        any = any.isEmpty() ? all : Text::tr("%1, or %2").arg(any, all);
    }
    return any;
}

} // namespace gemmscope::rightness
