#include "kernels/tuned/bodies/edges.h"
#include "kernels/tuned/bodies/packed_tile.h"
#include "kernels/tuned/bodies/peak.h"
#include "kernels/tuned/isa/neon.h"

namespace gemmscope::GEMMSCOPE_CODE {
namespace {

// UMMLA and SMMLA multiply two rows of A by two columns of B, eight values of k deep, so each
// register of sums is a 2×2 square of C.
template <class Element> struct MatrixTile : PackedBody<Neon<Element, 8>, 8, 12> {
    using Isa = Neon<Element, 8>;
    using Vector = Isa::Vector;
    using Panels = PanelPair<Isa, 8, 12>;

    template <int Rows, int Vectors, bool Ragged> INLINE static void multiply(const Product& tile) {
        // Until the end, at[i][v] and at[i + 1][v] are the left and right squares of two rows.
        Sums<Isa, Rows, Vectors, Ragged> sums(tile);
        sums.prefetchC(tile);
        for (Panels panels(tile); panels.stepsLeft > 0; panels.advance()) {
            panels.prefetch();
            Vector fromA[Rows / 2];
            UNROLL
            for (int row = 0; row < Rows; row += 2)
                fromA[row / 2] = Isa::load(panels.row(row));
            UNROLL
            for (int square = 0; square < 2 * Vectors; ++square) {
                const Vector fromB = Isa::load(panels.column(2 * square));
                UNROLL
                for (int row = 0; row < Rows; row += 2)
                    Isa::multiplyAdd(sums.at[row + square % 2][square / 2], fromB, fromA[row / 2]);
            }
        }
        UNROLL
        for (int row = 0; row < Rows; row += 2) {
            UNROLL
            for (int v = 0; v < Vectors; ++v) {
                const Vector left = sums.at[row][v];
                sums.at[row][v] = Isa::template joinHalves<0>(left, sums.at[row + 1][v]);
                sums.at[row + 1][v] = Isa::template joinHalves<1>(left, sums.at[row + 1][v]);
            }
        }
        sums.writeBack(tile, tile.shape.m);
    }
};

template <class Element> constexpr Microkernel tiles[] = {microkernel<MatrixTile<Element>>()};

template <class Element>
constexpr Family family{
    .microkernels = tiles<Element>, .prefetch = 8, .peak = peakLoop<Neon<Element, 8>, 24>};

} // namespace

extern constexpr Family u8 = family<std::uint8_t>;
extern constexpr Family s8 = family<std::int8_t>;

} // namespace gemmscope::GEMMSCOPE_CODE
