#include "kernels/tuned/isa/neon.h"

#include "kernels/tuned/bodies/dot_tile.h"
#include "kernels/tuned/bodies/edges.h"
#include "kernels/tuned/bodies/in_order_tile.h"
#include "kernels/tuned/bodies/peak.h"
#include "kernels/tuned/bodies/shallow_tile.h"
#include "kernels/tuned/isa/neon_in_order.h"

namespace gemmscope::GEMMSCOPE_CODE {
namespace {

using Isa = Neon<float>;
using ByElement = InPlaceTile<Isa, InPlaceStyle::ByElement>;

// 24 of the 32 registers hold sums, two A and three B.
constexpr Microkernel eightByTwelve() {
    Microkernel result = microkernel<PackedTile<Isa, 8, 12>>();
    result.multiplyInOrder = Edges<InOrderTile<NeonInOrder>, 8, 12>::multiply;
    return result;
}

constexpr Microkernel packed[] = {
    eightByTwelve(),
    microkernel<PackedTile<Isa, 8, 8>>(),
    microkernel<PackedTile<Isa, 4, 16>>(),
    microkernel<PackedTile<Isa, 4, 4>>(),
};

constexpr Microkernel inPlace[] = {
    microkernel<ByElement, 8, 4>(),
    microkernel<ByElement, 8, 8>(),
    microkernel<ByElement, 6, 12>(),
    microkernel<ByElement, 4, 16>(),
};

constexpr Microkernel dots[] = {
    microkernel<DotTile<Isa, Isa, 4, 1>, 8, 1>(),
    microkernel<DotTile<Isa, Isa, 4, 2>, 8, 2>(),
};

constexpr Microkernel flat[] = {
    microkernel<ByElement, 1, 64>(),
    microkernel<ByElement, 2, 32>(),
};

constexpr Microkernel shallow = microkernel<ShallowTile<Isa>, 1, 16>();

} // namespace

extern constexpr Family f32{.microkernels = packed,
                            .prefetch = 16,
                            .peak = peakLoop<Isa, 24>,
                            .read = readLoop<Isa>,
                            .inPlace = inPlace,
                            .dots = dots,
                            .flat = flat,
                            .shallow = &shallow,
                            .rowsToRepayPacking = 32};

} // namespace gemmscope::GEMMSCOPE_CODE
