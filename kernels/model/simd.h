#pragma once

#include "kernels/isa/element.h"
#include "kernels/model/chunks.h"

#include <algorithm>

// Models of the instruction sets with vectors of fixed length: the twins of isa/neon/neon.h,
// isa/x86/avx.h and isa/scalar/scalar.h.
namespace gemmscope::model {

inline Processor& cpu() {
    return Processor::current();
}

template <Dialect Spelling, class Of, int Lanes, int Group = int(4 / sizeof(Of))>
struct Simd : IsaFacts<Of, Lanes, Group> {
    using Vector = Register;
    using Mask = Index;
    using Chunks = ByteChunks<16>;
    using WideChunks = ByteChunks<std::max(4 * Lanes, 16)>;
    static constexpr bool multipliesByElement = Spelling == Dialect::Neon;
    static constexpr Form form{Spelling, typeOf<Of>, 4 * Lanes, Group};

    static Mask firstLanes(Index count) { return std::clamp<Index>(count, 0, Lanes); }
    static Vector zero() { return cpu().constant(form, 0); }
    static Vector repeatByte(std::uint8_t byte) { return cpu().constant(form, byte); }
    static void prefetch(const void* at) { cpu().prefetch(form, at); }
    static void hide(Vector& /*value*/) {}

    static Vector load(const void* at, Mask lanes = Lanes) {
        return cpu().load(form, at, lanes * sumBytes);
    }
    static Vector broadcast(const void* at) {
        return cpu().broadcast(form, at, sumBytes, sumBytes);
    }
    static void store(void* at, const Vector& value, Mask lanes = Lanes) {
        cpu().store(form, at, {&value, 1}, lanes * sumBytes);
    }

    template <int Count> static Vector loadRepeated(const float* at, Mask lanes = Count) {
        return Count == Lanes ? load(at, lanes)
                              : cpu().broadcast(form, at, lanes * sumBytes, Count * sumBytes);
    }

    static Vector loadFourRows(const float* at, Index stride, Mask lanes) {
        const Registers<4> rows{load(at, lanes), load(at + stride, lanes),
                                load(at + 2 * stride, lanes), load(at + 3 * stride, lanes)};
        Vector result;
        cpu().zip(form, {&result, 1}, rows, sumBytes, 0);
        return result;
    }

    static Vector loadWidened(const Of* at) {
        Vector value = cpu().load(form, at, 8);
        cpu().widen(form, value);
        return value;
    }

    static void multiplyAdd(Vector& sum, const Vector& b, const Vector& a) {
        cpu().multiply(Group == 8 ? Op::MatrixMultiplyAdd : Op::MultiplyAdd, form, sum, b, a);
    }
    static void multiplyAddLane(Vector& sum, const Vector& b, const Vector& a, int lane,
                                int half = 0) {
        cpu().multiply(Op::MultiplyAddLane, form, sum, b, a, lane, half);
    }

    static void scale(Vector& sum, float alpha) { cpu().scale(form, sum, alpha); }
    static void addScaled(Vector& sum, const Vector& c, float beta) {
        cpu().addScaled(form, sum, c, beta);
    }
    static Vector negate(const Vector& sum) { return cpu().negate(form, sum); }
    static Vector addPairs(const Vector& a, const Vector& b) { return cpu().addPairs(form, a, b); }
    template <class> static Vector fromLane(const Vector& value, int first) {
        return cpu().rotate(form, value, first);
    }

    template <int Half> static Vector joinHalves(const Vector& a, const Vector& b) {
        Vector result;
        cpu().zip(form, {&result, 1}, Registers<2>{a, b}, 8, Half);
        return result;
    }
};

template <class Element> struct Scalar : Simd<Dialect::Scalar, Element, 1, 1> {
    template <class Stored> static Register load(const Stored* at) {
        return cpu().load(Scalar::form, at, sizeof(Stored));
    }
};

struct NeonInOrder : Simd<Dialect::Neon, float, 4> {
    using Half = std::uint64_t;

    static void loadLow(Vector& into, const float* base, int at) {
        into = {};
        into = load(base + at, 2);
    }
    static void loadHigh(Half& high, const float* base, int at) {
        high = cpu().loadHigh(form, base + at + 2);
    }
    static void insertHigh(Vector& into, Half high) { cpu().insertHigh(form, into, high); }
    template <int Lane>
    static void multiplyAddInOrder(Vector& sum, const Vector& b, const Vector& a) {
        multiplyAddLane(sum, b, a, Lane);
    }
};

} // namespace gemmscope::model
