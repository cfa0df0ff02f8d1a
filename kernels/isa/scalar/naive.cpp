#include "kernels/bodies/pack.h"
#include "kernels/isa/scalar/scalar.h"
#include "kernels/plan/microkernel.h"

// Compiled with vectorising off.
namespace gemmscope::GEMMSCOPE_BACKEND {
namespace {

// The k loop of the textbook's i-j-k, for one element of C. The loop nest supplies i and j.
template <class Element> void oneElement(const Product& tile) {
    using Isa = Scalar<Element>;
    const auto* a = static_cast<const Element*>(tile.a.data);
    const auto* b = static_cast<const Element*>(tile.b.data);
    auto* c = static_cast<SumOf<Element>*>(tile.c);

    auto sum = Isa::zero();
    for (Index k = 0; k < tile.shape.k; ++k) {
        const auto fromA = Isa::load(a + k * tile.a.columnStride);
        Isa::multiplyAdd(sum, Isa::load(b + k * tile.b.rowStride), fromA);
    }

    if (tile.alpha != 1)
        Isa::scale(sum, tile.alpha);
    if (tile.beta != 0)
        Isa::addScaled(sum, Isa::load(c), tile.beta);
    Isa::store(c, sum);
}

template <class Element>
constexpr Microkernel tiles[] = {{.tile = {1, 1},
                                  .readsA = Reads::AnyStrides,
                                  .readsB = Reads::AnyStrides,
                                  .multiply = oneElement<Element>,
                                  .packB = pack<Scalar<Element>, 1, 1>}};

template <class Element>
constexpr Family family{.microkernels = tiles<Element>,
                        .order = TileOrder::RowsFirst,
                        .blocking = {unblocked, unblocked, unblocked}};

} // namespace

extern constexpr Family naiveF32 = family<float>;
extern constexpr Family naiveU8 = family<std::uint8_t>;
extern constexpr Family naiveS8 = family<std::int8_t>;

} // namespace gemmscope::GEMMSCOPE_BACKEND
