#pragma once

#include "core/rightness/messages.h"

#include <cmath>
#include <random>
#include <vector>

namespace gemmscope::rightness {

// The values of A and B in a call, row by row. Both processes make them, so they are never sent.
struct Inputs {
    std::vector<float> a;
    std::vector<float> b;

    Inputs(const Format& format, Shape shape, Values values, unsigned seed)
        : a(std::size_t(shape.m * shape.k))
        , b(std::size_t(shape.k * shape.n)) {
        const std::array<Scale, 2> scales = scalesFor(format.a.number, values, shape.k);
        std::mt19937 random(seed + 1);
        // Never 0, which would hide a term that is missing.
        const auto next = [&] {
            const auto bits = std::uint32_t(random());
            const Scale& scale = scales[bits % 2];
            return scale.step * float(1 + bits / 2 % scale.steps);
        };
        std::ranges::generate(a, next);
        std::ranges::generate(b, next);
    }

private:
    struct Scale {
        float step;
        std::uint32_t steps;
    };

    // Each value is on one of the two. A branch in their place would be mispredicted half the time.
    static std::array<Scale, 2> scalesFor(Number number, Values values, Index k) {
        if (values == Values::Small)
            return {{{1, 9}, {1, 9}}};
        if (values == Values::Real)
            return {{{0x1p-24F, 1 << 24}, {-0x1p-24F, 1 << 24}}};
        if (number == Number::U8)
            return {{{1, 255}, {1, 255}}};
        if (number == Number::S8)
            return {{{1, 127}, {-1, 128}}};
        // A float holds whole numbers up to 2²⁴. Some room is left for sums such as Strassen's.
        const auto most = std::uint32_t(std::min(127.0, std::sqrt(0x1p21 / double(k))));
        return {{{1, most}, {-1, most}}};
    }
};

} // namespace gemmscope::rightness
