#pragma once

#include "kernels/plan/microkernel.h"
#include "kernels/tuned/unroll.h"

#include <concepts>

// The tuned kernels are bodies, each written once, applied to ISA types, which name an instruction
// set's intrinsics. This is what the two must provide.
//
// Both stay in unnamed namespaces, or depend on a type that does. They are compiled with
// instructions that not every CPU has, and the linker must never keep them for everybody.
namespace gemmscope {

// What the epilogue needs. Vector is whatever sums are written from: one, a register, or a pair.
template <class Isa>
concept Arithmetic = requires {
    { Isa::format } -> std::same_as<const Format&>;
    typename Isa::Element; // of A and B
    typename Isa::Sum;     // of C
    typename Isa::Vector;
    &Isa::scale;     // (Vector& sum, float alpha)
    &Isa::addScaled; // (Vector& sum, Vector c, float beta)
    &Isa::add;       // (Vector& sum, Vector c), for whole numbers; it wraps around
};

// Vectors of plain bytes, in which the packers work.
template <class Chunks>
concept ByteMover =
    requires(typename Chunks::Chunk chunk, void* at, Index count, std::uint8_t fill) {
        { Chunks::bytes } -> std::convertible_to<int>;
        chunk = Chunks::filled(fill);
        chunk = Chunks::load(at);
        chunk = Chunks::load(at, count, fill); // touches only `count` bytes, and fills the rest
        Chunks::store(at, chunk, count);
        chunk = Chunks::template zip<1, 0>(chunk, chunk); // <bytes in a piece, which half>
    };

template <class Isa>
concept Packing = ByteMover<typename Isa::Chunks> &&   // 128 bits
                  ByteMover<typename Isa::WideChunks>; // the widest that it has

// An instruction set whose vectors have a fixed length. A body that needs more says so.
template <class Isa>
concept VectorIsa =
    Arithmetic<Isa> && Packing<Isa> &&
    requires(typename Isa::Vector v, typename Isa::Mask lanes, typename Isa::Sum* at, Index count) {
        { Isa::lanes } -> std::convertible_to<int>; // 32-bit sums in a vector
        {
            Isa::group
        } -> std::convertible_to<int>; // values of k that one instruction adds to a sum
        { Isa::biased } -> std::convertible_to<bool>; // see Microkernel::biased
        v = Isa::zero();
        lanes = Isa::firstLanes(count);
        v = Isa::load(at);
        v = Isa::load(at, lanes); // touches only those lanes; the others become idle
        Isa::store(at, v);
        Isa::store(at, v, lanes);
        Isa::multiplyAdd(v, v, v); // (sum, from B, from A)
        Isa::prefetch(at);         // any address: it never faults
        Isa::hide(v);              // keeps the optimiser from removing what made it
    };

// One value of A can multiply a vector of B in either of two ways.
template <class Isa>
concept MultipliesByLane = VectorIsa<Isa> && requires(typename Isa::Vector v, int lane) {
    Isa::multiplyAddLane(v, v, v, lane); // (sum, from B, from A, which lane of A)
};
template <class Isa>
concept Broadcasts = VectorIsa<Isa> && requires(typename Isa::Vector v, const float* at) {
    v = Isa::broadcast(at); // 32 bits, into every lane
};

// For filling the lanes along k.
template <class Isa>
concept AddsLanes =
    VectorIsa<Isa> && requires(typename Isa::Vector v, typename Isa::Mask lanes, const float* at) {
        v = Isa::template loadRepeated<4>(at);        // four values, over and over
        v = Isa::template loadRepeated<4>(at, lanes); // with zeros for those beyond the lanes
        v = Isa::addPairs(v, v);                      // a0+a1, a2+a3, ..., b0+b1, ...
        v = Isa::template fromLane<Isa>(v, 1); // the lanes from one on, as a vector of that type
    };

// A microkernel for tiles of one exact size. Edges makes one for any size from it.
template <class Body>
concept TileBody = VectorIsa<typename Body::Isa> && requires(const Product& tile) {
    { Body::readsA } -> std::convertible_to<Reads>;
    { Body::readsB } -> std::convertible_to<Reads>;
    { Body::group } -> std::convertible_to<int>;            // of what it reads packed
    { Body::columnsPerVector } -> std::convertible_to<int>; // widths are made in these steps
    { Body::rowStep } -> std::convertible_to<int>;          // and heights in these
    // <rows, vectors in a row, whether the last is ragged>. K is at least 1. It ends with writeC,
    // and touches nothing beyond tile.shape but a packed operand's padding.
    Body::template multiply<Body::rowStep, 1, false>(tile);
};

} // namespace gemmscope
