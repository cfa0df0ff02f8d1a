#pragma once

#include "kernels/tuned/bodies/pack.h"

#include <utility>

namespace gemmscope {

template <class Body, int Rows, int Vectors, bool Ragged> void oneTile(const Product& tile) {
    Body::template multiply<Rows, Vectors, Ragged>(tile);
}

// Turns a body, which is written for a tile of one exact size, into a microkernel for any size up
// to Mr×Nr. Every smaller size gets its own copy of the body, so edges waste no multiplications.
template <TileBody Body, int Mr, int Nr> class Edges {
public:
    static void multiply(const Product& tile) {
        if (Body::readsB == Reads::Rows && tile.shape.n > Nr) [[unlikely]]
            return everyStrip(tile);
        pick(tile.shape)(tile);
    }

private:
    using Element = Body::Isa::Element;
    using Sum = Body::Isa::Sum;
    static constexpr std::size_t perVector = Body::columnsPerVector;
    static constexpr std::size_t heights = Mr / Body::rowStep + 1; // the last is a whole strip
    static constexpr std::size_t widths = Nr / perVector * 2;      // each ragged and whole

    // The jr loop, for products too small to be worth a plan.
    [[gnu::noinline]] static void everyStrip(const Product& whole) {
        Product tile = whole.copy();
        for (Index left = whole.shape.n; left > 0; left -= Nr) {
            tile.shape.n = left < Nr ? left : Nr;
            pick(tile.shape)(tile);
            tile.b.data = static_cast<const Element*>(tile.b.data) + Nr;
            tile.c = static_cast<Sum*>(tile.c) + Nr;
        }
    }

    // The ir loop, with the body inlined: shallow tiles are too short to pay for a call each.
    template <int Vectors, bool Ragged> static void strip(const Product& whole) {
        Product tile = whole.copy();
        Index left = whole.shape.m;
        for (tile.shape.m = Mr; left >= Mr; left -= Mr) {
            Body::template multiply<Mr, Vectors, Ragged>(tile);
            tile.a.data = static_cast<const Element*>(tile.a.data) + Mr * tile.a.rowStride;
            tile.c = static_cast<Sum*>(tile.c) + Mr * tile.cStride;
        }
        if (left > 0) {
            multiply(whole.rowsFrom(whole.shape.m - left, Body::Isa::format));
        }
    }

    template <std::size_t Entry> static constexpr TileFunction variant() {
        constexpr int rows = (Entry / widths + 1) * Body::rowStep;
        constexpr int vectors = Entry % widths / 2 + 1;
        constexpr bool ragged = Entry % 2 == 1 && perVector == Body::Isa::lanes;
        if constexpr (requires { Body::holdsB; })
            return oneTile<Body, 1, vectors, ragged>;
        else if constexpr (rows > Mr && Body::readsA == Reads::Packed)
            return nullptr; // never asked for: see Microkernel::multiply
        else if constexpr (rows > Mr)
            return strip<vectors, ragged>;
        else
            return oneTile<Body, rows, vectors, ragged>;
    }

    INLINE static TileFunction pick(Shape shape) {
        const std::size_t height =
            shape.m > Mr ? heights - 1 : std::size_t(shape.m - 1) / Body::rowStep;
        const auto columns = std::size_t(shape.n);
        const std::size_t width =
            (columns - 1) / perVector * 2 + (columns % perVector != 0 ? 1 : 0);
        return lookUp(height * widths + width, std::make_index_sequence<heights * widths>());
    }

    template <std::size_t... Entries>
    INLINE static TileFunction lookUp(std::size_t entry, std::index_sequence<Entries...>) {
        static constexpr TileFunction table[] = {variant<Entries>()...};
        return table[entry];
    }
};

template <TileBody Body, int Mr = Body::shape.mr, int Nr = Body::shape.nr>
constexpr Microkernel microkernel() {
    using Isa = Body::Isa;
    Microkernel result{.tile = {Mr, Nr},
                       .group = Body::group,
                       .readsA = Body::readsA,
                       .readsB = Body::readsB,
                       .multiply = Edges<Body, Mr, Nr>::multiply,
                       .packB = pack<Isa, Body::group, Nr>};
    if constexpr (Body::readsA == Reads::Packed)
        result.packA = pack<Isa, Body::group, Mr>;
    result.holdsB = requires { Body::holdsB; };
    return result;
}

} // namespace gemmscope
