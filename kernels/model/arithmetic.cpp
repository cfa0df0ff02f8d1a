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
    const bool intoZa = event.op == ModelLoadZaRow || event.op == ModelWriteZaRows;
    for (int byte = 0, count = bytesMoved(event); byte < count; ++byte) {
        const std::optional<Wire> wire = wireTo(event, byte);
        std::byte moved{};
        if (wire) {
            const char role = wire->role;
            moved = (role == 'm'   ? memory
                     : role == 'z' ? in.za
                     : role == 's' ? in.s
                     : role == 'a' ? in.a
                                   : in.b)[wire->byte];
        }
        if (intoZa)
            in.za[placeInZa(event, byte)] = moved;
        else if (!event.stores())
            result[byte] = moved;
        else if (wire)
            memory[byte] = moved;
    }
}

void multiplyAdd(const Event& event, const Operands& in, std::byte* result) {
    const ModelType& ofA = event.typeOf('a');
    const ModelType& ofB = event.typeOf('b');
    const bool outer = event.op == ModelOuterProduct;
    const int side = event.scalableBytes / 4;
    for (int lane = 0, count = sumsOf(event); lane < count; ++lane) {
        std::byte* const sum =
            outer ? in.za + zaByteOf(event.tile, lane / side, lane % side, event.scalableBytes)
                  : result + 4 * lane;
        if (!outer)
            set(sum, 0, in.s != nullptr ? get<std::uint32_t>(in.s, lane) : 0);
        const Terms terms = termsOf(event, lane);
        for (int a = terms.a, b = terms.b; a < terms.a + terms.count; ++a, ++b) {
            if (outer && !(event.p.has(a, ofA.laneBytes) && event.q.has(b, ofB.laneBytes)))
                continue;
            if (ofA.lanes == ModelFloat)
                set(sum, 0, std::fma(get<float>(in.a, a), get<float>(in.b, b), get<float>(sum, 0)));
            else
                set(sum, 0,
                    get<std::uint32_t>(sum, 0) +
                        std::uint32_t(wholeLane(in.a, ofA, a) * wholeLane(in.b, ofB, b)));
        }
    }
}

float floatLane(const Event& event, const Operands& in, int lane) {
    if (event.op == ModelAddPairs) {
        const Wire pair = pairOf(event, lane);
        const std::byte* const first = (pair.role == 'a' ? in.a : in.b) + pair.byte;
        return get<float>(first, 0) + get<float>(first, 1);
    }
    const auto a = get<float>(in.a, lane);
    const auto b = get<float>(in.b, event.typeOf('b').kind == ModelScalar ? 0 : lane);
    return event.op == ModelAdd ? a + b : event.op == ModelSubtract ? a - b : a * b;
}

std::int64_t bitsOfLane(const Event& event, const Operands& in, int lane) {
    const std::int64_t a = wholeLane(in.a, event.typeOf('a'), lane);
    const std::int64_t b = in.b != nullptr ? wholeLane(in.b, event.typeOf('b'), lane) : 0;
    switch (event.op) {
    case ModelAdd: return a + b;
    case ModelSubtract: return a - b;
    case ModelScale: return a * b;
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
    else if (event.multiplies())
        multiplyAdd(event, operands, result);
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
