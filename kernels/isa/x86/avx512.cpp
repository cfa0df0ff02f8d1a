#include "kernels/bodies/dot_tile.h"
#include "kernels/bodies/edges.h"
#include "kernels/bodies/in_place_tile.h"
#include "kernels/bodies/packed_tile.h"
#include "kernels/bodies/peak.h"
#include "kernels/isa/x86/avx.h"

namespace gemmscope::GEMMSCOPE_BACKEND {
namespace {

using Zmm = Avx<float, 16>;

constexpr Microkernel packed[] = {
    microkernel<PackedTile<Zmm, 12, 32>>(),
    microkernel<PackedTile<Zmm, 8, 48>>(),
    microkernel<PackedTile<Zmm, 6, 64>>(),
    microkernel<PackedTile<Zmm, 4, 16>>(),
};

// Eight rows at most, since each takes a general register for its address. The narrowest use
// short vectors, whose accesses cross fewer cache lines than masked long ones.
constexpr Microkernel inPlace[] = {
    microkernel<InPlaceTile<Avx<float, 4>>, 8, 4>(),
    microkernel<InPlaceTile<Avx<float, 8>>, 8, 8>(),
    microkernel<InPlaceTile<Zmm>, 8, 16>(),
    microkernel<InPlaceTile<Zmm>, 8, 32>(),
    microkernel<InPlaceTile<Zmm>, 8, 48>(),
    microkernel<InPlaceTile<Zmm>, 6, 64>(),
};

constexpr Microkernel dots[] = {
    microkernel<DotTile<Zmm, 16, 1>, 8, 1>(),
    microkernel<DotTile<Zmm, 8, 2>, 8, 2>(),
    microkernel<DotTile<Zmm, 4, 4>, 8, 4>(),
    microkernel<DotTile<Zmm, 4, 8>, 8, 8>(),
};

} // namespace

extern constexpr Family avx512Packed{
    .microkernels = packed, .prefetch = 16, .peak = peakLoop<Zmm, 24>, .inPlace = inPlace, .dots = dots};

} // namespace gemmscope::GEMMSCOPE_BACKEND
