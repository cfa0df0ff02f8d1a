#include "kernels/tuned/bodies/edges.h"
#include "kernels/tuned/bodies/packed_tile.h"
#include "kernels/tuned/bodies/peak.h"
#include "kernels/tuned/isa/neon.h"

namespace gemmscope::GEMMSCOPE_CODE {
namespace {

// 8-bit products for cores without dot products. Bytes are widened to 16 bits as they are loaded,
// and multiplied into 32-bit sums, so nothing on the way can overflow.
template <class Element> struct WideningTile : PackedBody<Neon<Element, 1>, 8, 8> {
    using Isa = Neon<Element, 1>;
    using Panels = PanelPair<Isa, 8, 8>;

    template <int Rows, int Vectors, bool Ragged> INLINE static void multiply(const Product& tile) {
        Sums<Isa, Rows, Vectors, Ragged> sums(tile);
        sums.prefetchC(tile);
        for (Panels panels(tile); panels.stepsLeft > 0; panels.advance()) {
            panels.prefetch();
            const auto fromB = Isa::loadWidened(panels.b);
            const auto fromA = Isa::loadWidened(panels.a);
            UNROLL
            for (int row = 0; row < Rows; ++row) {
                UNROLL
                for (int half = 0; half < Vectors; ++half)
                    Isa::multiplyAddLane(sums.at[row][half], fromB, fromA, row, half);
            }
        }
        sums.writeBack(tile, tile.shape.m);
    }
};

template <class Element> constexpr Microkernel tiles[] = {microkernel<WideningTile<Element>>()};

template <class Element>
constexpr Family family{
    .microkernels = tiles<Element>, .prefetch = 32, .peak = peakLoop<Neon<Element, 1>, 24>};

} // namespace

extern constexpr Family u8 = family<std::uint8_t>;
extern constexpr Family s8 = family<std::int8_t>;

} // namespace gemmscope::GEMMSCOPE_CODE
