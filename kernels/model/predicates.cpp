#include "kernels/model/predicates.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace gemmscope::model {
namespace {

constexpr int wordBits = 64;

// In one word of a predicate: the first bit of each lane that starts before `bytes`.
std::uint64_t lanesInWord(std::size_t word, int bytes, int laneBytes) {
    const std::uint64_t starts = ~std::uint64_t{0} / ((std::uint64_t{1} << laneBytes) - 1);
    const int count = std::max(bytes - int(word) * wordBits, 0);
    return count >= wordBits ? starts : starts & ((std::uint64_t{1} << count) - 1);
}

ActiveLanes lanesOfBits(const ModelPredicateBits& bits, int laneBytes, int scalableBytes) {
    ActiveLanes lanes{.bytes = 0};
    for (std::size_t word = 0; word < lanes.gaps.size(); ++word) {
        if (const std::uint64_t on = bits.on[word] & lanesInWord(word, scalableBytes, laneBytes))
            lanes.bytes = int(word) * wordBits + int(std::bit_width(on)) - 1 + laneBytes;
    }
    for (std::size_t word = 0; word < lanes.gaps.size(); ++word)
        lanes.gaps[word] = ~bits.on[word] & lanesInWord(word, lanes.bytes, laneBytes);
    return lanes;
}

ModelPredicateBits whileLess(const Event& event) {
    const auto first = std::uint64_t(event.i);
    const auto bound = std::uint64_t(event.j);
    const bool startsBeyond =
        event.typeOf('i').lanes == ModelSigned ? event.i > event.j : first > bound;
    const auto most = std::uint64_t(event.lanesOf('r') * std::max(event.tile, 1));
    const std::uint64_t wanted = std::min(bound - first, most) + (event.is(ModelOrEqual) ? 1 : 0);
    const int size = event.typeOf('r').laneBytes;

    ModelPredicateBits bits{};
    const int bytes = startsBeyond ? 0 : int(std::min(wanted, most)) * size;
    if (event.typeOf('r').kind == ModelCounter) {
        // One that is full is full for a larger group too.
        bits.bytes = bytes == int(most) * size ? ActiveLanes{}.bytes : bytes;
        bits.step = size;
        return bits;
    }
    for (std::size_t word = 0; word < std::size(bits.on); ++word)
        bits.on[word] = lanesInWord(word, bytes, size);
    return bits;
}

ModelPredicateBits predicateWhere(const Event& event, auto isOn) {
    const int size = event.typeOf('r').laneBytes;
    ModelPredicateBits bits{};
    for (int lane = 0, count = event.lanesOf('r'); lane < count; ++lane) {
        if (isOn(lane, size))
            bits.on[lane * size / wordBits] |= std::uint64_t{1} << lane * size % wordBits;
    }
    return bits;
}

ModelPredicateBits whereLess(const Event& event, const Operands& in) {
    return predicateWhere(event, [&](int lane, int size) {
        const double a = laneOf(in.a, event.typeOf('a'), lane % event.lanesOf('a'));
        const double b = laneOf(in.b, event.typeOf('b'), lane % event.lanesOf('b'));
        return event.p.has(lane, size) && (event.is(ModelOrEqual) ? a <= b : a < b);
    });
}

ModelPredicateBits partOfCounter(const Event& event) {
    const int first = int(event.i) * event.lanesOf('r');
    return predicateWhere(event,
                          [&](int lane, int size) { return event.p.has(first + lane, size); });
}

} // namespace

ActiveLanes lanesIn(const ModelType& type, const std::byte* argument, int scalableBytes) {
    if (isPredicate(type)) {
        ModelPredicateBits bits;
        std::memcpy(&bits, argument, sizeof bits);
        return type.kind == ModelCounter
                   ? ActiveLanes{.bytes = bits.bytes, .step = std::max(bits.step, 1)}
                   : lanesOfBits(bits, type.laneBytes, scalableBytes);
    }
    if (type.kind == ModelMaskBits)
        return {.mask = std::uint64_t(wholeLane(argument, {{}, ModelUnsigned, 8, 8, 1}, 0))};
    ActiveLanes signs{.mask = 0};
    for (int lane = 0; lane < type.bytes / 4; ++lane)
        signs.mask |= std::uint64_t(argument[4 * lane + 3] >> 7) << lane;
    return signs;
}

ModelPredicateBits predicateFrom(const Event& event, const Operands& operands) {
    if (event.op == ModelWhileLess)
        return whileLess(event);
    if (event.op == ModelLess)
        return whereLess(event, operands);
    if (event.op == ModelSelectPredicate && !event.has('q'))
        return partOfCounter(event);
    ModelPredicateBits bits{};
    if (!event.q.has(int(event.i), event.typeOf('q').laneBytes))
        return bits;
    if (event.typeOf('r').kind == ModelCounter) {
        bits.bytes = event.p.bytes;
        bits.step = event.p.step;
        return bits;
    }
    for (std::size_t word = 0; word < std::size(bits.on); ++word)
        bits.on[word] = lanesInWord(word, event.p.bytes, 1) & ~event.p.gaps[word];
    return bits;
}

std::uint64_t answerAboutLanes(const Event& event) {
    const int size = event.typeOf('p').laneBytes;
    std::uint64_t count = 0;
    bool isOn = false;
    for (int lane = 0; lane * size < event.p.bytes; ++lane) {
        if (!event.p.has(lane, size))
            continue;
        isOn = event.q.has(lane, size);
        count += isOn ? 1 : 0;
        if (event.op == ModelTestFirst || (event.op == ModelTestAny && isOn))
            break;
    }
    return event.op == ModelCountLanes ? count : std::uint64_t(isOn);
}

} // namespace gemmscope::model
