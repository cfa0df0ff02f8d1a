#include "kernels/bodies/dot_tile.h"
#include "kernels/bodies/ladder.h"
#include "kernels/bodies/packed_tile.h"
#include "kernels/bodies/peak.h"
#include "kernels/isa/x86/avx.h"

namespace gemmscope::GEMMSCOPE_BACKEND {
namespace {

using Xmm = Avx<float, 4>;
using Ymm = Avx<float, 8>;

// Of 16 registers, the largest tiles give 12 to sums and the rest to A and B.
constexpr Microkernel packed[] = {
    microkernel<PackedTile<Ymm, 6, 16>>(),
    microkernel<PackedTile<Ymm, 4, 24>>(),
    microkernel<PackedTile<Ymm, 8, 8>>(),
    microkernel<PackedTile<Xmm, 4, 4>>(),
};

constexpr Microkernel inPlace[] = {
    microkernel<InPlaceTile<Xmm>, 8, 4>(),
    microkernel<InPlaceTile<Ymm>, 8, 8>(),
    microkernel<InPlaceTile<Ymm>, 6, 16>(),
    microkernel<InPlaceTile<Ymm>, 4, 24>(),
};

constexpr Microkernel dots[] = {
    microkernel<DotTile<Ymm, 8, 1>, 8, 1>(),
    microkernel<DotTile<Ymm, 8, 2>, 4, 2>(),
    microkernel<DotTile<Ymm, 4, 4>, 6, 4>(),
};

template <class Element> constexpr Microkernel bytes[] = {microkernel<PackedTile<Avx<Element, 8>, 4, 16>>()};

template <class Element>
constexpr Family byteFamily{.microkernels = bytes<Element>, .prefetch = 16, .peak = peakLoop<Avx<Element, 8>, 12>};

} // namespace

extern constexpr Family avx2FourByFour = Ladder<Xmm>::fourByFour;
extern constexpr Family avx2Tiled = Ladder<Xmm>::tiled;
extern constexpr Family avx2Prefetch = Ladder<Xmm>::prefetch;
extern constexpr Family avx2Packed{
    .microkernels = packed, .prefetch = 16, .peak = peakLoop<Ymm, 12>, .inPlace = inPlace, .dots = dots};
extern constexpr Family avx2U8 = byteFamily<std::uint8_t>;
extern constexpr Family avx2S8 = byteFamily<std::int8_t>;

} // namespace gemmscope::GEMMSCOPE_BACKEND
