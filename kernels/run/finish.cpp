#include "kernels/run/finish.h"

#include "kernels/tuned/epilogue.h"
#include "kernels/tuned/isa/scalar.h"

#include <array>

namespace gemmscope {
namespace {

template <class Element> void finishAs(const Product& whole, const Operand& sums) {
    using Sum = SumOf<Element>;
    static_assert(Scalar<Element>::format.c.number == Scalar<Element>::format.sum,
                  "Scalar::load and store must convert for this format");
    const Product product = whole.copy(); // which no store to C can change
    const auto [data, rowStride, columnStride] = sums;
    for (Index i = 0; i < product.shape.m; ++i) {
        const Sum* const from = static_cast<const Sum*>(data) + i * rowStride;
        Sum* const c = static_cast<Sum*>(product.c) + i * product.cStride;
        for (Index j = 0; j < product.shape.n; ++j) {
            Sum sum = from[j * columnStride];
            writeC<Scalar<Element>>(product, [&](auto visit) INLINED { visit(sum, c + j); });
        }
    }
}

template <std::size_t... Type> constexpr auto finishersOf(std::index_sequence<Type...>) {
    return std::array{finishAs<Held<formats[Type].b.number>>...};
}

} // namespace

void finishFrom(ElementType type, const Product& product, const Operand& sums) {
    static constexpr auto finishers = finishersOf(std::make_index_sequence<std::size(formats)>());
    finishers[std::size_t(type)](product, sums);
}

void scaleC(ElementType type, const Product& product) {
    if (product.beta == 1 || product.shape.n == 0)
        return;
    constexpr std::uint32_t zero = 0; // zero bits are a zero of every type
    Product withoutAlpha = product.copy();
    withoutAlpha.alpha = 1;
    finishFrom(type, withoutAlpha, {&zero, 0, 0});
}

} // namespace gemmscope
