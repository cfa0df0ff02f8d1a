#include "kernels/model/arithmetic.h"

#include "kernels/model/wiring.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace gemmscope::model {
namespace {

template <class Lane> Lane get(const std::byte* vector, int lane) {
    Lane value;
    std::memcpy(&value, vector + std::size_t(lane) * sizeof value, sizeof value);
    return value;
}

template <class Lane> void set(std::byte* vector, int lane, Lane value) {
    std::memcpy(vector + std::size_t(lane) * sizeof value, &value, sizeof value);
}

// The bits of a lane, extended as its type says. Like the CPUs that it models, it is little-endian.
std::int64_t wholeLane(const std::byte* vector, const ModelType& type, int lane) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, vector + lane * type.laneBytes, std::size_t(type.laneBytes));
    const auto spare = unsigned(64 - 8 * type.laneBytes);
    return type.lanes == ModelSigned ? std::int64_t(bits << spare) >> spare : std::int64_t(bits);
}

void move(const Event& event, const Operands& in, std::byte* result) {
    auto* const memory = reinterpret_cast<std::byte*>(event.address); // NOLINT(*-no-int-to-ptr)
    // Most moves are of whole vectors, which need not be followed byte by byte.
    if (event.op == ModelLoad && event.p.hasNoGaps(event.typeOf('r').laneBytes) && event.i < 0 &&
        event.bytes == event.bytesOf('r')) {
        std::copy_n(memory, event.bytes, result);
        return;
    }
    const bool intoZa = event.op == ModelLoadZaRow || event.op == ModelWriteZaRows;
    const int size = laneBytesOf(event);
    for (int byte = 0, count = bytesMoved(event); byte < count; byte += size) {
        const std::optional<Wire> wire = wireTo(event, byte);
        std::byte* const to =
            intoZa ? in.za + placeInZa(event, byte) : (event.stores() ? memory : result) + byte;
        if (wire) {
            const char role = wire->role;
            const std::byte* const from = role == 'm'   ? memory
                                          : role == 'z' ? in.za
                                          : role == 's' ? in.s
                                          : role == 'a' ? in.a
                                                        : in.b;
            std::memmove(to, from + wire->byte, std::size_t(size));
        } else if (!event.stores()) {
            std::fill_n(to, size, std::byte{});
        }
    }
}

// Fused for floats, and wrapping around for whole numbers.
float plusProduct(float sum, float a, float b) {
    return std::fma(a, b, sum);
}
std::uint32_t plusProduct(std::uint32_t sum, std::uint32_t a, std::uint32_t b) {
    return sum + a * b;
}

// An operand's lanes, each as wide as a sum.
template <class Sum> using Factors = std::array<Sum, ModelLongestVector>;

template <class Sum>
Factors<Sum> factorsIn(const Event& event, char role, const std::byte* vector) {
    const ModelType& type = event.typeOf(role);
    Factors<Sum> factors;
    for (int lane = 0, count = event.lanesOf(role); lane < count; ++lane) {
        if constexpr (std::is_floating_point_v<Sum>)
            factors[std::size_t(lane)] = get<Sum>(vector, lane);
        else
            factors[std::size_t(lane)] = Sum(wholeLane(vector, type, lane));
    }
    return factors;
}

template <class Sum> void multiplyAdd(const Event& event, const Operands& in, std::byte* result) {
    const Factors<Sum> a = factorsIn<Sum>(event, 'a', in.a);
    const Factors<Sum> b = factorsIn<Sum>(event, 'b', in.b);
    for (int lane = 0, count = sumsOf(event); lane < count; ++lane) {
        const Terms terms = termsOf(event, lane);
        Sum sum = in.s != nullptr ? get<Sum>(in.s, lane) : -Sum{}; // −0 changes no product
        for (int term = 0; term < terms.count; ++term)
            sum = plusProduct(sum, a[std::size_t(terms.a + term)], b[std::size_t(terms.b + term)]);
        set(result, lane, sum);
    }
}

// Up to 16,384 products, so all that can be is worked out once for a row.
template <class Sum> void addOuterProduct(const Event& event, const Operands& in) {
    const Factors<Sum> a = factorsIn<Sum>(event, 'a', in.a);
    const Factors<Sum> b = factorsIn<Sum>(event, 'b', in.b);
    const int size = event.typeOf('a').laneBytes;
    const int group = termsOf(event, 0).count;
    const int side = event.scalableBytes / 4;
    for (int term = 0; term < group; ++term) {
        Factors<Sum> row; // of B, as far as its predicate is on
        int columns = 0;
        for (; columns < side && event.q.has(columns * group + term, size); ++columns)
            row[std::size_t(columns)] = b[std::size_t(columns * group + term)];
        for (int i = 0; i < side && event.p.has(i * group + term, size); ++i) {
            std::byte* const sums = in.za + zaByteOf(event.tile, i, 0, event.scalableBytes);
            const Sum fromA = a[std::size_t(i * group + term)];
            for (int j = 0; j < columns; ++j)
                set(sums, j, plusProduct(get<Sum>(sums, j), fromA, row[std::size_t(j)]));
        }
    }
}

template <class Sum> void multiply(const Event& event, const Operands& in, std::byte* result) {
    if (event.op == ModelOuterProduct)
        addOuterProduct<Sum>(event, in);
    else
        multiplyAdd<Sum>(event, in, result);
}

float floatLane(const Event& event, const Operands& in, int lane) {
    if (event.op == ModelAddPairs) {
        const Wire pair = pairOf(event, lane);
        const std::byte* const first = (pair.role == 'a' ? in.a : in.b) + pair.byte;
        return get<float>(first, 0) + get<float>(first, 1);
    }
    const auto a = get<float>(in.a, lane);
    const auto b = get<float>(in.b, lane);
    return event.op == ModelAdd ? a + b : a - b;
}

std::int64_t bitsOfLane(const Event& event, const Operands& in, int lane) {
    const std::int64_t a = wholeLane(in.a, event.typeOf('a'), lane);
    const std::int64_t b = in.b != nullptr ? wholeLane(in.b, event.typeOf('b'), lane) : 0;
    switch (event.op) {
    case ModelAdd: return a + b;
    case ModelSubtract: return a - b;
    case ModelOr: return a | b;
    case ModelXor: return a ^ b;
    case ModelShiftLeft: return a << event.i;
    case ModelShiftRight: return a >> event.i;
    default: return a; // widened
    }
}

void laneByLane(const Event& event, const Operands& in, std::byte* result) {
    const ModelType& type = event.typeOf('r');
    const bool isFloat = type.lanes == ModelFloat && event.op != ModelOr && event.op != ModelXor;
    for (int lane = 0, count = event.lanesOf('r'); lane < count; ++lane) {
        if (isFloat) {
            set(result, lane, floatLane(event, in, lane));
        } else {
            const std::int64_t bits = bitsOfLane(event, in, lane);
            std::memcpy(result + lane * type.laneBytes, &bits, std::size_t(type.laneBytes));
        }
    }
}

} // namespace

void compute(const Event& event, const Operands& operands, std::byte* result) {
    if (onlyMoves(event))
        move(event, operands, result);
    else if (event.multiplies() && event.typeOf('a').lanes == ModelFloat)
        multiply<float>(event, operands, result);
    else if (event.multiplies())
        multiply<std::uint32_t>(event, operands, result);
    else if (event.op == ModelZeroZa)
        std::fill_n(operands.za, event.scalableBytes * event.scalableBytes, std::byte{});
    else if (event.op == ModelZero)
        std::fill_n(result, event.bytesOf('r'), std::byte{});
    else if (event.op >= ModelAdd && event.op <= ModelAddPairs)
        laneByLane(event, operands, result);
}

double laneOf(const std::byte* vector, const ModelType& type, int lane) {
    return type.lanes == ModelFloat ? double(get<float>(vector, lane))
                                    : double(wholeLane(vector, type, lane));
}

} // namespace gemmscope::model
