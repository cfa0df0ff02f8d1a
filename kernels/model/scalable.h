#pragma once

#include "kernels/model/simd.h"

// Models of the instruction sets whose vector length is known only at run time: the twins of
// isa/sve/sve.h and isa/sme2/sme2.h.
namespace gemmscope::model {

template <Dialect Spelling, class Of> struct Scalable : IsaFacts<Of, 4> {
    using Vector = Register;
    using Predicate = model::Predicate;
    using Chunks = ByteChunks<16>;
    using WideChunks = Chunks;

    static Form form() { return {Spelling, typeOf<Of>, cpu().scalableBytes(), Scalable::group}; }
    static Vector zero() { return cpu().constant(form(), 0); }
    static Vector load(const void* at) { return cpu().load(form(), at, cpu().scalableBytes()); }
    static Vector load(const void* at, Predicate inside) {
        return cpu().load(form(), at, inside.bytes);
    }
    static void scale(Vector& sum, float alpha) { cpu().scale(form(), sum, alpha); }
    static void addScaled(Vector& sum, const Vector& c, float beta) {
        cpu().addScaled(form(), sum, c, beta);
    }
};

template <class Of> struct Sve : Scalable<Dialect::Sve, Of> {
    using Scalable<Dialect::Sve, Of>::form;

    static Index vectorLanes() { return form().lanes(); }
    static Predicate whileLess(Index first, Index end) {
        return cpu().predicate(form(), (end - first) * sumBytes);
    }
    static void prefetch(const void* at) { cpu().prefetch(form(), at); }
    static void hide(Register& /*value*/) {}
    static Register loadSegment(const void* at) { return cpu().broadcast(form(), at, 16, 16); }
    static void store(void* at, const Register& value, Predicate inside) {
        cpu().store(form(), at, {&value, 1}, inside.bytes);
    }
    template <int Lane>
    static void multiplyAddLane(Register& sum, const Register& b, const Register& a) {
        cpu().multiply(Op::MultiplyAddLane, form(), sum, b, a, Lane);
    }
};

template <class Of> struct Sme2 : Scalable<Dialect::Sme, Of> {
    using Scalable<Dialect::Sme, Of>::form;
    using Pair = Registers<2>;
    using Quad = Registers<4>;
    using Count = Predicate;

    static void callStreaming(void (*body)(const void*), const void* argument) { body(argument); }
    static Index lanesOutsideStreaming() { return form().lanes(); }
    static Index vectorBytes() { return cpu().scalableBytes(); }

    static Predicate firstBytes(Index count) { return cpu().predicate(form(), count); }
    template <int Vectors> static Count firstBytesOf(Index count) {
        return cpu().predicate(form(), count, Vectors);
    }
    static Count onlyIf(Count bytes, Predicate choice, Index byte) {
        return firstBytesOf<2>(byte < choice.bytes ? bytes.bytes : 0);
    }

    static Pair loadPair(const void* at, Count inside = {2 * vectorBytes()}) {
        return loadGroup<2>(at, inside);
    }
    static Quad loadQuad(const void* at, Count inside = {4 * vectorBytes()}) {
        return loadGroup<4>(at, inside);
    }
    static void store(void* at, std::span<const Register> group, Count inside) {
        cpu().store(form(), at, group, inside.bytes);
    }

    template <int I> static Register get(std::span<const Register> group) { return group[I]; }
    template <int I> static Pair half(const Quad& quad) { return {quad[2 * I], quad[2 * I + 1]}; }

    static Quad zip(const Register& a, const Register& b, const Register& c, const Register& d) {
        Quad result;
        cpu().zip(form(), result, Quad{a, b, c, d}, 1, 0);
        return result;
    }

    static void zeroZa() { cpu().zeroZa(form()); }
    template <int Tile>
    static void addOuterProduct(Predicate rows, Predicate columns, const Register& a,
                                const Register& b) {
        cpu().addOuterProduct(form(), Tile, rows, columns, a, b);
    }
    static void writeRow(Index row, const Quad& quad) { cpu().writeZaRow(form(), row, quad); }
    static Quad readRow(Index row) { return cpu().readZaRow(form(), row); }
    template <int Tile> static Quad readColumns(Index first) {
        return cpu().readZaColumns(form(), Tile, first);
    }

    static Pair scaled(Pair sums, float alpha) {
        for (Register& sum : sums)
            Sme2::scale(sum, alpha);
        return sums;
    }
    static Pair plusScaled(Pair sums, const Pair& c, float beta) {
        Sme2::addScaled(sums[0], c[0], beta);
        Sme2::addScaled(sums[1], c[1], beta);
        return sums;
    }

private:
    template <std::size_t Vectors>
    static Registers<Vectors> loadGroup(const void* at, Count inside) {
        Registers<Vectors> result;
        cpu().load(form(), result, at, inside.bytes);
        return result;
    }
};

} // namespace gemmscope::model
