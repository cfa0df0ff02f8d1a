#include "kernels/tuned/isa/scalar.h"

#include "kernels/plan/loop_nest.h"
#include "kernels/tuned/bodies/pack.h"
#include "kernels/tuned/epilogue.h"

// For CPUs with none of the vector extensions: i-k-j loops, which the compiler vectorises for the
// architecture's baseline.
namespace gemmscope::GEMMSCOPE_CODE {
namespace {

// Far beyond any cache, so not a form of tiling: it only keeps one call short enough to stop.
constexpr int longestLoop = 4096;

// Adds the row's products to the sums of some columns. It is quick only for a B in rows, but right
// for any, which serves when there is no memory to pack into.
template <class Element>
INLINE void addProducts(const Product& row, Range columns, SumOf<Element>* __restrict sums) {
    const Index step = row.b.rowStride == 1 ? row.b.columnStride : 1; // see Operand
    const auto* a = static_cast<const Element*>(row.a.data);
    const auto* b = static_cast<const Element*>(row.b.data) + columns.begin * step;
    for (Index k = 0; k < row.shape.k; ++k, b += row.b.rowStride) {
        const Element fromA = a[k * row.a.columnStride];
        for (Index j = 0; j < columns.size; ++j)
            sums[j] += fromA * b[j * step];
    }
}

template <class Element> void oneRow(const Product& tile) {
    using Sum = SumOf<Element>;
    const Product row = tile.copy();
    auto* const c = static_cast<Sum*>(row.c);
    // With C itself for the sums, B is read in long runs.
    if (row.alpha == 1) {
        for (Index j = 0; row.beta != 1 && j < row.shape.n; ++j) {
            Sum none = 0;
            writeC<Scalar<Element>>(row, [&](auto visit) INLINED { visit(none, c + j); });
        }
        return addProducts<Element>(row, {0, row.shape.n}, c);
    }
    constexpr Index atOnce = 512;
    for (Index first = 0; first < row.shape.n; first += atOnce) {
        const Range columns{first, std::min(atOnce, row.shape.n - first)};
        Sum sums[atOnce] = {};
        addProducts<Element>(row, columns, sums);
        writeC<Scalar<Element>>(row, [&](auto visit) INLINED {
            for (Index j = 0; j < columns.size; ++j)
                visit(sums[j], c + first + j);
        });
    }
}

template <class Element>
constexpr Microkernel tiles[] = {{.tile = {1, longestLoop},
                                  .readsA = Reads::AnyStrides,
                                  .readsB = Reads::Rows,
                                  .multiply = oneRow<Element>,
                                  .packB = pack<Scalar<Element>, 1>}};

template <class Element>
constexpr Family family{.microkernels = tiles<Element>,
                        .order = TileOrder::RowsFirst,
                        .blocking = {unblocked, longestLoop, unblocked}};

} // namespace

extern constexpr Family f32 = family<float>;
extern constexpr Family u8 = family<std::uint8_t>;
extern constexpr Family s8 = family<std::int8_t>;

} // namespace gemmscope::GEMMSCOPE_CODE
