#include "core/learn/convolution.h"

#include "kernels/run/multiply.h"

#include <cmath>

namespace gemmscope {
namespace {

// A sun over hills, behind a house: edges in every direction.
float brightnessAt(double x, double y) {
    const bool wall = std::abs(x - 0.36) < 0.17 && y > 0.52 && y < 0.84;
    const bool window = std::abs(std::abs(x - 0.36) - 0.08) < 0.04 && std::abs(y - 0.64) < 0.05;
    const bool roof = y <= 0.52 && y > 0.3 + std::abs(x - 0.36);
    if (wall || roof)
        return roof || window ? 0.1F : 0.9F;
    if (y > 0.68 + 0.07 * std::sin(8 * x))
        return 0.25F;
    return std::hypot(x - 0.76, y - 0.22) < 0.12 ? 1 : float(0.45 + 0.3 * y);
}

} // namespace

Convolution Convolution::make() {
    Convolution result;
    for (Index y = 0; y < side; ++y) {
        for (Index x = 0; x < side; ++x)
            result.picture.push_back(brightnessAt(double(x) / side, double(y) / side));
    }

    // im2col: each pixel's 3×3 neighbourhood becomes one row of A.
    constexpr Index pixels = outputSide * outputSide;
    std::vector<float> patches;
    for (Index pixel = 0; pixel < pixels; ++pixel) {
        for (Index tap = 0; tap < taps; ++tap)
            patches.push_back(result.picture[std::size_t((pixel / outputSide + tap / 3) * side +
                                                         pixel % outputSide + tap % 3)]);
    }
    result.outputs.resize(pixels * filterCount);
    multiplyBest(
        ElementType::F32,
        denseProduct({pixels, filterCount, taps}, patches.data(), filters, result.outputs.data()),
        1);
    return result;
}

} // namespace gemmscope
