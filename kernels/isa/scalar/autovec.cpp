#include "kernels/bodies/pack.h"
#include "kernels/isa/scalar/scalar.h"
#include "kernels/plan/microkernel.h"

namespace gemmscope::GEMMSCOPE_BACKEND {
namespace {

using Isa = Scalar<float>;

// The k and j loops of i-k-j, for one row of C. The j loop walks along rows of B and C, and its
// iterations do not depend on each other, so the compiler can vectorise it.
void oneRow(const Product& tile) {
    const auto* a = static_cast<const float*>(tile.a.data);
    const auto* b = static_cast<const float*>(tile.b.data);
    auto* __restrict c = static_cast<float*>(tile.c);
    const Index columns = tile.shape.n;

    if (const float beta = tile.beta; beta != 1) {
        for (Index j = 0; j < columns; ++j) {
            auto sum = Isa::zero();
            if (beta != 0)
                Isa::addScaled(sum, Isa::load(c + j), beta);
            Isa::store(c + j, sum);
        }
    }
    for (Index k = 0; k < tile.shape.k; ++k, b += tile.b.rowStride) {
        auto fromA = Isa::load(a + k * tile.a.columnStride);
        if (tile.alpha != 1)
            Isa::scale(fromA, tile.alpha);
        for (Index j = 0; j < columns; ++j) {
            auto sum = Isa::load(c + j);
            Isa::multiplyAdd(sum, Isa::load(b + j), fromA);
            Isa::store(c + j, sum);
        }
    }
}

// Far beyond any cache, so not a form of tiling: it only keeps one call short enough to stop.
constexpr int longestLoop = 4096;

constexpr Microkernel tiles[] = {{.tile = {1, longestLoop},
                                  .readsA = Reads::AnyStrides,
                                  .readsB = Reads::Rows,
                                  .multiply = oneRow,
                                  .packB = pack<Isa, 1>}};

} // namespace

extern constexpr Family autovec{.microkernels = tiles,
                                .order = TileOrder::RowsFirst,
                                .blocking = {unblocked, longestLoop, unblocked}};

} // namespace gemmscope::GEMMSCOPE_BACKEND
