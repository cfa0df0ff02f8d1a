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

// Of 16 registers, the largest tiles give 12 to sums and the rest to A and B.
constexpr Microkernel packed[] = {
    microkernel<PackedTile<Ymm, 6, 16>>(),
    microkernel<PackedTile<Ymm, 4, 16>>(),
    microkernel<PackedTile<Ymm, 8, 8>>(),
    microkernel<PackedTile<Xmm, 4, 4>>(),
};

constexpr Microkernel inPlace[] = {
    microkernel<InPlaceTile<Xmm>, 8, 4>(),
    microkernel<InPlaceTile<Ymm>, 8, 8>(),
    microkernel<InPlaceTile<Ymm>, 6, 16>(),
};

constexpr Microkernel dots[] = {
    microkernel<DotTile<Ymm, Xmm, 8, 1>, 8, 1>(),
    microkernel<DotTile<Ymm, Xmm, 8, 2>, 4, 2>(),
    microkernel<DotTile<Ymm, Xmm, 4, 4>, 6, 4>(),
};

constexpr Microkernel flat[] = {
    microkernel<InPlaceTile<Ymm>, 1, 96>(),
    microkernel<InPlaceTile<Ymm>, 2, 48>(),
};

constexpr Microkernel streaming = microkernel<InPlaceTile<Ymm, InPlaceStyle::Streaming>, 6, 16>();
constexpr Microkernel shallow = microkernel<ShallowTile<Ymm>, 1, 16>();
constexpr Microkernel longDots = microkernel<DotTile<Ymm, Xmm, 8, 1, true>, 4, 1>();

template <class Element>
constexpr Microkernel bytes[] = {microkernel<PackedTile<Avx<Element, 8>, 4, 16>>()};

template <class Element>
constexpr Family byteFamily{
    .microkernels = bytes<Element>, .prefetch = 16, .peak = peakLoop<Avx<Element, 8>, 12>};

} // namespace

extern constexpr Family f32{.microkernels = packed,
                            .prefetch = 16,
                            .peak = peakLoop<Ymm, 12>,
                            .read = readLoop<Ymm>,
                            .inPlace = inPlace,
                            .dots = dots,
                            .flat = flat,
                            .shallow = &shallow,
                            .longDots = &longDots,
                            .streaming = &streaming,
                            .rowsToRepayPacking = 200};
extern constexpr Family u8 = byteFamily<std::uint8_t>;
extern constexpr Family s8 = byteFamily<std::int8_t>;

} // namespace gemmscope::GEMMSCOPE_CODE
