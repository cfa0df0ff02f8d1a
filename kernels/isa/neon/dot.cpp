#include "kernels/bodies/edges.h"
#include "kernels/bodies/packed_tile.h"
#include "kernels/bodies/peak.h"
#include "kernels/isa/neon/neon.h"

namespace gemmscope::GEMMSCOPE_BACKEND {
namespace {

// The fp32 body, unchanged: UDOT and SDOT take four bytes where FMLA takes one float.
template <class Element>
constexpr Microkernel tiles[] = {microkernel<PackedTile<Neon<Element>, 8, 12>>(),
                                 microkernel<PackedTile<Neon<Element>, 8, 8>>(),
                                 microkernel<PackedTile<Neon<Element>, 4, 4>>()};

template <class Element>
constexpr Family family{
    .microkernels = tiles<Element>, .prefetch = 16, .peak = peakLoop<Neon<Element>, 24>};

} // namespace

extern constexpr Family neonDotU8 = family<std::uint8_t>;
extern constexpr Family neonDotS8 = family<std::int8_t>;

} // namespace gemmscope::GEMMSCOPE_BACKEND
