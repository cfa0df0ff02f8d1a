#include "kernels/model/arithmetic.h"

#include "kernels/model/predicates.h"
#include "kernels/model/wiring.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <concepts>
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

const std::byte* follow(const Wire& wire, const Event& event, const Operands& in) {
    switch (wire.role) {
    case 'm': return memoryOf(event) + wire.byte;
    case 'z': return in.za + wire.byte;
    case 's': return in.s + wire.byte;
    case 'a': return in.a + wire.byte;
    default: return in.b + wire.byte;
    }
}

void move(const Event& event, const Operands& in, std::byte* result) {
    const int size = laneBytesOf(event);
    const bool intoZa = movesIntoZa(event);
    std::byte* const whole = event.stores() ? memoryOf(event) : result;
    for (int byte = 0, count = bytesMoved(event); byte < count; byte += size) {
        std::byte* const to = intoZa ? in.za + placeInZa(event, byte) : whole + byte;
        if (const std::optional<Wire> wire = wireTo(event, byte))
            std::memmove(to, follow(*wire, event, in), std::size_t(size));
        else if (!event.stores())
            std::fill_n(to, size, std::byte{});
    }
}

void zeroZa(const Event& event, std::byte* za) {
    const int length = event.scalableBytes;
    for (int row = 0; row < length; ++row) {
        if ((event.i >> row % 8 & 1) != 0) // all bits, if there is no i
            std::fill_n(za + row * length, length, std::byte{});
    }
}

// Fused for floats, and wrapping around for whole numbers.
template <std::floating_point Real> Real plusProduct(Real sum, Real a, Real b) {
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
    const bool negates = role == 'a' && event.is(ModelNegatesProduct);
    for (int lane = 0, count = event.lanesOf(role); lane < count; ++lane) {
        Sum& factor = factors[std::size_t(lane)];
        if constexpr (std::is_floating_point_v<Sum>)
            factor = get<Sum>(vector, lane);
        else
            factor = Sum(wholeLane(vector, type, lane));
        factor = negates ? -factor : factor;
    }
    return factors;
}

template <class Sum> void multiplyAdd(const Event& event, const Operands& in, std::byte* result) {
    const Factors<Sum> a = factorsIn<Sum>(event, 'a', in.a);
    const Factors<Sum> b = factorsIn<Sum>(event, 'b', in.b);
    const bool inZa = event.op == ModelMultiplyAddInZa;
    for (int lane = 0, count = sumsOf(event); lane < count; ++lane) {
        const int byte = lane * int(sizeof(Sum));
        std::byte* const to = inZa ? in.za + placeInZa(event, byte) : result + byte;
        Sum sum = inZa              ? get<Sum>(to, 0)
                  : in.s != nullptr ? get<Sum>(in.s, lane)
                                    : -Sum{}; // −0 changes no product
        sum = event.is(ModelNegatesSum) ? -sum : sum;
        const Terms terms = termsOf(event, lane);
        for (int term = 0; term < terms.count; ++term)
            sum = plusProduct(sum, a[std::size_t(terms.a + term)], b[std::size_t(terms.b + term)]);
        set(to, 0, sum);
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
        std::array<int, ModelLongestVector / 4> columns; // those that are on
        std::size_t count = 0;
        for (int j = 0; j < side; ++j) {
            if (event.q.has(j * group + term, size))
                columns[count++] = j;
        }
        for (int i = 0; i < side; ++i) {
            if (!event.p.has(i * group + term, size))
                continue;
            std::byte* const sums = in.za + zaByteOf(event.tile, i, 0, event.scalableBytes);
            const Sum fromA = a[std::size_t(i * group + term)];
            for (const int j : std::span(columns).first(count))
                set(sums, j,
                    plusProduct(get<Sum>(sums, j), fromA, b[std::size_t(j * group + term)]));
        }
    }
}

// Its products are rounded, and added in pairs.
void dotProduct(const Event& event, const Operands& in, std::byte* result) {
    for (int lane = 0, count = sumsOf(event); lane < count; ++lane) {
        const int first = termsOf(event, lane).a;
        const auto product = [&](int term) {
            const bool isChosen = (event.i >> (4 + term) & 1) != 0;
            return isChosen ? get<float>(in.a, first + term) * get<float>(in.b, first + term) : 0;
        };
        set(result, lane, (product(0) + product(1)) + (product(2) + product(3)));
    }
}

void multiply(const Event& event, const Operands& in, std::byte* result) {
    const ModelType& type = event.typeOf('a');
    const bool isFloat = type.lanes == ModelFloat;
    if (event.op == ModelDotProduct)
        dotProduct(event, in, result);
    else if (event.op == ModelOuterProduct)
        (isFloat ? addOuterProduct<float> : addOuterProduct<std::uint32_t>)(event, in);
    else if (isFloat && type.laneBytes == sizeof(double))
        multiplyAdd<double>(event, in, result);
    else
        (isFloat ? multiplyAdd<float> : multiplyAdd<std::uint32_t>)(event, in, result);
}

// The order decides the rounding. x86 adds one half to the other, and Arm adds neighbours.
float sumAcross(const Event& event, const Operands& in) {
    const int lanes = event.lanesOf('a');
    if (in.s != nullptr) {
        auto sum = get<float>(in.s, 0);
        for (int lane = 0; lane < lanes; ++lane)
            sum = event.p.has(lane, 4) ? sum + get<float>(in.a, lane) : sum;
        return sum;
    }
    std::array<float, ModelLongestVector / 4> sums{};
    for (int lane = 0; lane < lanes; ++lane)
        sums[std::size_t(lane)] = event.p.has(lane, 4) ? get<float>(in.a, lane) : 0;
    const bool addsHalves = event.typeOf('a').kind == ModelAvx;
    for (std::size_t half = std::bit_ceil(std::size_t(lanes)) / 2; half > 0; half /= 2) {
        for (std::size_t at = 0; at < half; ++at)
            sums[at] = addsHalves ? sums[at] + sums[at + half] : sums[2 * at] + sums[2 * at + 1];
    }
    return sums[0];
}

// x86 gives b unless a wins. On Arm a NaN always wins, and −0 is less than 0.
template <class Real> Real extremeOf(const Event& event, Real a, Real b) {
    const bool wantsLarger = event.op == ModelMaximum;
    if (event.typeOf('r').kind != ModelAvx && std::isunordered(a, b))
        return a + b;
    if (event.typeOf('r').kind != ModelAvx && a == b)
        return std::signbit(a) == wantsLarger ? b : a;
    return (wantsLarger ? a > b : a < b) ? a : b;
}

// A scalar serves every lane.
int laneOfB(const Event& event, int lane) {
    return event.typeOf('b').kind == ModelScalar ? 0 : lane;
}

template <class Real> Real realLane(const Event& event, const Operands& in, int lane) {
    if (event.op == ModelAddPairs) {
        const std::byte* const first = follow(pairOf(event, lane), event, in);
        return get<Real>(first, 0) + get<Real>(first, 1);
    }
    const auto a = get<Real>(in.a, lane);
    const Real b = in.b != nullptr ? get<Real>(in.b, laneOfB(event, lane)) : 0;
    switch (event.op) {
    case ModelAdd: return a + b;
    case ModelSubtract: return a - b;
    case ModelDivide: return a / b;
    case ModelNegate: return -a;
    case ModelAbsolute: return std::fabs(a);
    default: return extremeOf(event, a, b);
    }
}

std::int64_t bitsOfLane(const Event& event, const Operands& in, int lane) {
    const std::int64_t a = wholeLane(in.a, event.typeOf('a'), lane);
    const std::int64_t b =
        in.b != nullptr ? wholeLane(in.b, event.typeOf('b'), laneOfB(event, lane)) : 0;
    const std::uint64_t shift = std::min<std::uint64_t>(std::uint64_t(event.i), 63);
    switch (event.op) {
    case ModelAdd: return a + b;
    case ModelSubtract: return a - b;
    case ModelAnd: return a & b;
    case ModelAndNot: return ~a & b;
    case ModelOr: return a | b;
    case ModelXor: return a ^ b;
    case ModelShiftLeft: return a << shift;
    case ModelShiftRight: return a >> shift;
    default: return a; // widened
    }
}

void laneByLane(const Event& event, const Operands& in, std::byte* result) {
    const ModelType& type = event.typeOf('r');
    const bool isReal = type.lanes == ModelFloat && (event.op < ModelAnd || event.op > ModelXor);
    for (int lane = 0, count = event.lanesOf('r'); lane < count; ++lane) {
        if (isReal && type.laneBytes == sizeof(double)) {
            set(result, lane, realLane<double>(event, in, lane));
        } else if (isReal) {
            set(result, lane, realLane<float>(event, in, lane));
        } else {
            const std::int64_t bits = bitsOfLane(event, in, lane);
            std::memcpy(result + lane * type.laneBytes, &bits, std::size_t(type.laneBytes));
        }
    }
}

} // namespace

void compute(const Event& event, const Operands& operands, std::byte* result) {
    if (onlyMoves(event)) {
        move(event, operands, result);
    } else if (event.multiplies()) {
        multiply(event, operands, result);
        fillIdleLanes(event, operands, result);
    } else if (event.op == ModelZeroZa) {
        zeroZa(event, operands.za);
    } else if (event.op == ModelZero) {
        std::fill_n(result, event.bytesOf('r'), std::byte{});
    } else if (event.op == ModelAddAcross) {
        set(result, 0, sumAcross(event, operands));
    } else if (event.op >= ModelAdd && event.op <= ModelAddPairs) {
        laneByLane(event, operands, result);
        fillIdleLanes(event, operands, result);
    } else if (event.op >= ModelCountLanes && event.op <= ModelTestLast) {
        set(result, 0, answerAboutLanes(event));
    }
}

void fillIdleLanes(const Event& event, const Operands& operands, std::byte* result) {
    const int size = event.typeOf('r').laneBytes;
    for (int lane = 0, count = event.lanesOf('r'); lane < count; ++lane) {
        if (worksOn(event, lane))
            continue;
        if (const std::optional<Wire> wire = wireToIdleLane(event, lane))
            std::copy_n(follow(*wire, event, operands), size, result + lane * size);
        else
            std::fill_n(result + lane * size, size, std::byte{});
    }
}

// Like the CPUs that it models, it is little-endian.
std::int64_t wholeLane(const std::byte* vector, const ModelType& type, int lane) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, vector + lane * type.laneBytes, std::size_t(type.laneBytes));
    const auto spare = unsigned(64 - 8 * type.laneBytes);
    return type.lanes == ModelSigned ? std::int64_t(bits << spare) >> spare : std::int64_t(bits);
}

double laneOf(const std::byte* vector, const ModelType& type, int lane) {
    if (type.lanes != ModelFloat)
        return double(wholeLane(vector, type, lane));
    return type.laneBytes == sizeof(double) ? get<double>(vector, lane) : get<float>(vector, lane);
}

} // namespace gemmscope::model
