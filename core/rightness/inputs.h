#pragma once

#include "core/rightness/messages.h"

#include <cmath>
#include <random>
#include <vector>

namespace gemmscope::rightness {

// The values of A and B in a call, row by row. Both processes make them, so they are never sent.
struct Inputs {
    std::vector<double> a;
    std::vector<double> b;

    Inputs(const Format& format, Shape shape, Values values, unsigned seed) {
        std::mt19937 random(seed + 1);
        const auto next = [&] { return valueFrom(random(), format.a.number, values, shape.k); };
        a.resize(std::size_t(shape.m * shape.k));
        b.resize(std::size_t(shape.k * shape.n));
        std::ranges::generate(a, next);
        std::ranges::generate(b, next);
    }

private:
    // Never 0, which would hide a term that is missing.
    static double valueFrom(std::uint64_t bits, Number number, Values values, Index k) {
        const auto upTo = [&](double most) { return double(1 + bits / 2 % std::uint64_t(most)); };
        const double sign = bits % 2 == 0 ? 1 : -1;
        if (values == Values::Small)
            return upTo(9);
        if (values == Values::Real)
            return sign * upTo(0x1p24) / 0x1p24;
        if (number == Number::U8)
            return upTo(255);
        if (number == Number::S8)
            return sign * upTo(sign < 0 ? 128 : 127);
        // A float holds whole numbers up to 2²⁴. Some room is left for sums such as Strassen's.
        return sign * upTo(std::min(127.0, std::sqrt(0x1p21 / double(k))));
    }
};

} // namespace gemmscope::rightness
