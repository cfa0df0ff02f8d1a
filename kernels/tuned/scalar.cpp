#include "kernels/tuned/isa/scalar.h"

#include "kernels/tuned/bodies/pack.h"
#include "kernels/tuned/epilogue.h"

// For CPUs with none of the vector extensions: i-k-j loops, which the compiler vectorises for the
// architecture's baseline.
namespace gemmscope::GEMMSCOPE_CODE {
namespace {

constexpr int widest = 512; // the sums of a row take 2 KB of the stack

// It is quick only for a B in rows, but right for any, which serves when there is no memory to
// pack into.
template <class Element> void oneRow(const Product& whole) {
    using Sum = SumOf<Element>;
    const Product tile = whole.copy();
    const auto* a = static_cast<const Element*>(tile.a.data);
    const auto* b = static_cast<const Element*>(tile.b.data);
    const Index columns = tile.shape.n;
    const Index columnStep = tile.b.rowStride == 1 ? tile.b.columnStride : 1; // see Operand

    Sum sums[widest];
    for (Index j = 0; j < columns; ++j)
        sums[j] = 0;
    for (Index k = 0; k < tile.shape.k; ++k, b += tile.b.rowStride) {
        const Element fromA = a[k * tile.a.columnStride];
        for (Index j = 0; j < columns; ++j)
            sums[j] += fromA * b[j * columnStep];
    }
    writeC<Scalar<Element>>(tile, [&](auto visit) INLINED {
        for (Index j = 0; j < columns; ++j)
            visit(sums[j], static_cast<Sum*>(tile.c) + j);
    });
}

template <class Element>
constexpr Microkernel tiles[] = {{.tile = {1, widest},
                                  .readsA = Reads::AnyStrides,
                                  .readsB = Reads::Rows,
                                  .multiply = oneRow<Element>,
                                  .packB = pack<Scalar<Element>, 1>}};

template <class Element>
constexpr Family family{.microkernels = tiles<Element>,
                        .order = TileOrder::RowsFirst,
                        .blocking = {unblocked, 256, widest}};

} // namespace

extern constexpr Family f32 = family<float>;
extern constexpr Family u8 = family<std::uint8_t>;
extern constexpr Family s8 = family<std::int8_t>;

} // namespace gemmscope::GEMMSCOPE_CODE
