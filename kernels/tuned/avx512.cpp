#include "kernels/tuned/bodies/dot_tile.h"
#include "kernels/tuned/bodies/edges.h"
#include "kernels/tuned/bodies/in_place_tile.h"
#include "kernels/tuned/bodies/packed_tile.h"
#include "kernels/tuned/bodies/peak.h"
#include "kernels/tuned/bodies/shallow_tile.h"
#include "kernels/tuned/isa/avx.h"

namespace gemmscope::GEMMSCOPE_CODE {
namespace {

using Xmm = Avx<float, 4>;
using Ymm = Avx<float, 8>;
using Zmm = Avx<float, 16>;

constexpr Microkernel packed[] = {
    microkernel<PackedTile<Zmm, 12, 32>>(),
    microkernel<PackedTile<Zmm, 8, 48>>(),
    microkernel<PackedTile<Zmm, 6, 64>>(),
    microkernel<PackedTile<Zmm, 4, 16>>(),
};

// The narrowest use short vectors, whose accesses cross fewer cache lines than masked long ones.
constexpr Microkernel inPlace[] = {
    microkernel<InPlaceTile<Xmm>, 8, 4>(),   microkernel<InPlaceTile<Ymm>, 8, 8>(),
    microkernel<InPlaceTile<Zmm>, 16, 16>(), microkernel<InPlaceTile<Zmm>, 12, 32>(),
    microkernel<InPlaceTile<Zmm>, 9, 48>(),  microkernel<InPlaceTile<Zmm>, 6, 64>(),
};

constexpr Microkernel flat[] = {
    microkernel<InPlaceTile<Zmm>, 1, 256>(),
    microkernel<InPlaceTile<Zmm>, 3, 128>(),
};

constexpr Microkernel dots[] = {
    microkernel<DotTile<Zmm, Xmm, 16, 1>, 8, 1>(),
    microkernel<DotTile<Zmm, Xmm, 8, 2>, 8, 2>(),
    microkernel<DotTile<Zmm, Xmm, 8, 4>, 8, 4>(),
    microkernel<DotTile<Zmm, Ymm, 2, 8>, 8, 8>(),
};

constexpr Microkernel streaming = microkernel<InPlaceTile<Zmm, InPlaceStyle::Streaming>, 6, 64>();
constexpr Microkernel shallow = microkernel<ShallowTile<Zmm>, 1, 96>();
constexpr Microkernel longDots = microkernel<DotTile<Zmm, Xmm, 16, 1, true>, 8, 1>();

} // namespace

extern constexpr Family f32{.microkernels = packed,
                            .prefetch = 16,
                            .peak = peakLoop<Zmm, 24>,
                            .read = readLoop<Zmm>,
                            .inPlace = inPlace,
                            .dots = dots,
                            .flat = flat,
                            .shallow = &shallow,
                            .longDots = &longDots,
                            .fewDots = &inPlace[2],
                            .streaming = &streaming,
                            .rowsToRepayPacking = 400};

} // namespace gemmscope::GEMMSCOPE_CODE
