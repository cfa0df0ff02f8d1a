#include "kernels/tuned/bodies/edges.h"
#include "kernels/tuned/bodies/packed_tile.h"
#include "kernels/tuned/bodies/peak.h"
#include "kernels/tuned/isa/neon.h"

namespace gemmscope::GEMMSCOPE_CODE {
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

extern constexpr Family u8 = family<std::uint8_t>;
extern constexpr Family s8 = family<std::int8_t>;

} // namespace gemmscope::GEMMSCOPE_CODE
