#include "kernels/tuned/isa/sve.h"

#include "kernels/tuned/bodies/pack.h"
#include "kernels/tuned/epilogue.h"

#include <utility>

namespace gemmscope::GEMMSCOPE_CODE {
namespace {

// Eight rows by three vectors, however long a vector is. A predicate switches off the lanes beyond
// C's last column, so there is no code for edges.
//
// A vector of unknown size cannot be in an array. So the 24 sums are a pack of parameters, in which
// number I belongs to row I / 3 and vector I % 3, and `(..., ...)` is the loop over them.
template <class Element> struct ScalableTile {
    using Isa = Sve<Element>;
    using Vector = Isa::Vector;
    static constexpr int mr = 8;
    static constexpr int vectors = 3;
    static constexpr auto everySum = std::make_integer_sequence<int, mr * vectors>();

    static void multiply(const Product& tile) { multiplyTile(tile, everySum); }

    static double peak(Index rounds) {
        spin(rounds, everySum);
        return 2.0 * double(rounds * mr * vectors * Isa::vectorLanes() * Isa::group);
    }

private:
    template <int... I>
    INLINE static void multiplyTile(const Product& tile, std::integer_sequence<int, I...>) {
        addProducts<I...>(tile, (void(I), Isa::zero())...);
    }

    template <int... I> INLINE static void addProducts(const Product& tile, auto... sums) {
        const Index perVector = Isa::vectorLanes() * Isa::group;
        const auto* a = static_cast<const Element*>(tile.a.data);
        const auto* b = static_cast<const Element*>(tile.b.data);
        for (Index k = 0; k < tile.shape.k; k += Isa::group) {
            Isa::prefetch(a + tile.prefetch * mr * Isa::group);
            const Vector left = Isa::load(b);
            const Vector middle = Isa::load(b + perVector);
            const Vector right = Isa::load(b + 2 * perVector);
            const Vector top = Isa::loadSegment(a);
            const Vector bottom = Isa::loadSegment(a + 4 * Isa::group);
            (Isa::template multiplyAddLane<I / vectors % 4>(sums,
                                                            I % vectors == 0   ? left
                                                            : I % vectors == 1 ? middle
                                                                               : right,
                                                            I / vectors < 4 ? top : bottom),
             ...);
            a += mr * Isa::group;
            b += vectors * perVector;
        }
        (writeBack(tile, I / vectors, I % vectors * Isa::vectorLanes(), sums), ...);
    }

    INLINE static void writeBack(const Product& tile, Index row, Index column, Vector& sum) {
        if (row >= tile.shape.m)
            return;
        auto* const c = static_cast<Isa::Sum*>(tile.c) + row * tile.cStride + column;
        const auto inside = Isa::whileLess(column, tile.shape.n);
        writeC<Isa>(tile, [&](auto visit) INLINED { visit(sum, c, inside); });
    }

    template <int... I> INLINE static void spin(Index rounds, std::integer_sequence<int, I...>) {
        spinOn(rounds, (void(I), Isa::zero())...);
    }

    INLINE static void spinOn(Index rounds, auto... sums) {
        Vector factor = Isa::zero();
        Isa::hide(factor);
        for (Index round = 0; round < rounds; ++round)
            ((Isa::template multiplyAddLane<0>(sums, factor, factor), Isa::hide(sums)), ...);
    }
};

template <class Element>
constexpr Microkernel tiles[] = {{.tile = {8, 12},
                                  .group = Sve<Element>::group,
                                  .scaling = Scaling::Sve,
                                  .multiply = ScalableTile<Element>::multiply,
                                  .packA = pack<Sve<Element>, Sve<Element>::group, 8>,
                                  .packB = pack<Sve<Element>, Sve<Element>::group>}};

template <class Element>
constexpr Family family{
    .microkernels = tiles<Element>, .prefetch = 16, .peak = ScalableTile<Element>::peak};

} // namespace

extern constexpr Family f32 = family<float>;
extern constexpr Family u8 = family<std::uint8_t>;
extern constexpr Family s8 = family<std::int8_t>;

} // namespace gemmscope::GEMMSCOPE_CODE
