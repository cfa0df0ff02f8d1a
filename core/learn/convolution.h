#pragma once

#include "kernels/plan/shape.h"

#include <vector>

namespace gemmscope {

// A generated picture, put through four 3×3 filters by one GEMM.
struct Convolution {
    static constexpr Index side = 128;
    static constexpr Index outputSide = side - 2;
    static constexpr Index taps = 9;
    static constexpr Index filterCount = 4;

    // Blur, vertical edges, horizontal edges and outline; one column each.
    static constexpr float filters[taps][filterCount] = {
        {0.0625F, -1, -1, -1}, {0.125F, 0, -2, -1}, {0.0625F, 1, -1, -1},
        {0.125F, -2, 0, -1},   {0.25F, 0, 0, 8},    {0.125F, 2, 0, -1},
        {0.0625F, -1, 1, -1},  {0.125F, 0, 2, -1},  {0.0625F, 1, 1, -1}};

    std::vector<float> picture; // side × side, from 0 to 1
    std::vector<float> outputs; // one row for each pixel, one column for each filter

    static Convolution make();
};

} // namespace gemmscope
