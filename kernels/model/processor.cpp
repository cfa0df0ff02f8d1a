#include "kernels/model/processor.h"

#include "kernels/model/arithmetic.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace gemmscope::model {
namespace {

// Intrinsics have no argument that says which CPU runs them. Nor do the model's.
thread_local Processor* running = nullptr;

// A vector's name is in its first 32 bits: a quiet NaN, which no copy changes, with the number of
// the event and the member below.
constexpr std::uint32_t nameMark = 0x7fc00000;
constexpr std::uint32_t nameBits = 0x003fffff;
constexpr int membersMost = 4;

using Group = std::array<std::byte, membersMost * ModelLongestVector>;

template <class T> T read(const std::byte* at) {
    T value;
    std::memcpy(&value, at, sizeof value);
    return value;
}

bool isPredicate(const ModelType& type) {
    return type.kind == ModelPredicate || type.kind == ModelCounter;
}

// For x86 the lanes are those of the data, which readArgument has yet to see.
ActiveLanes lanesIn(const ModelType& type, const std::byte* at) {
    if (isPredicate(type)) {
        const auto bits = read<ModelPredicateBits>(at);
        return {.bytes = bits.bytes, .step = bits.step};
    }
    if (type.kind == ModelMaskBits)
        return {.mask = read<std::uint64_t>(at)};
    std::uint64_t signs = 0;
    for (int lane = 0; lane < type.bytes / 4; ++lane)
        signs |= std::uint64_t{read<std::uint32_t>(at + 4 * lane) >> 31U} << unsigned(lane);
    return {.mask = signs};
}

Index bytesAccessed(const Event& event) {
    if (event.op == ModelPrefetch)
        return 0;
    const char data = event.has('r') ? 'r' : 'a';
    const int size = event.has(data) ? event.typeOf(data).laneBytes : 4;
    const int stated = event.typeOf('m').bytes;
    const int whole = stated > 0        ? stated
                      : event.has(data) ? event.bytesOf(data)
                                        : event.scalableBytes;
    int lanes = (std::min(whole, event.p.bytes) + size - 1) / size;
    while (lanes > 0 && !event.p.has(lanes - 1, size))
        --lanes;
    return lanes * size;
}

ModelPredicateBits predicateFrom(const Event& event) {
    const int size = event.typeOf('r').laneBytes;
    if (event.op == ModelSelectPredicate) {
        const bool isOn = event.q.has(int(event.i % event.scalableBytes), 1);
        return {0, isOn ? event.p.bytes : 0, event.p.step};
    }
    const Index lanes = event.lanesOf('r') * std::max(event.tile, 1);
    return {0, int(std::clamp<Index>(event.j - event.i, 0, lanes)) * size, size};
}

} // namespace

Processor::Processor(Options options, Observer* observer)
    : m_options(options)
    , m_observer(observer)
    , m_outer(std::exchange(running, this))
    , m_za(std::size_t(scalableBytes() * scalableBytes())) {}

Processor::~Processor() {
    running = m_outer;
}

Processor* Processor::current() {
    return running;
}

Value Processor::valueIn(const std::byte* vector) const {
    const auto bits = read<std::uint32_t>(vector);
    const Value value{int(bits & nameBits) / membersMost, int(bits % membersMost)};
    return (bits & ~nameBits) == nameMark && value.event < m_events ? value : Value{};
}

std::span<const std::byte> Processor::argument(const Event& event, char role, int member) const {
    const auto& [type, offset] =
        event.intrinsic->arguments[std::string_view(event.intrinsic->roles).find(role)];
    return {m_arguments + offset + member * ModelLongestVector,
            std::size_t(event.vectorBytes(type))};
}

void Processor::readArgument(Event& event, char role, const ModelType& type,
                             const std::byte* at) const {
    const auto named = [&](int member) {
        return m_options.computes || type.kind == ModelScalar || type.kind == ModelMaskBits
                   ? Value{}
                   : valueIn(at + member * ModelLongestVector);
    };
    switch (role) {
    case 's': event.s = named(0); break;
    case 'b': event.b = named(0); break;
    case 'a':
        for (int member = 0; member < type.vectors; ++member)
            event.a[std::size_t(member)] = named(member);
        break;
    case 'p':
    case 'q':
        (role == 'p' ? event.p : event.q) = lanesIn(type, at);
        event.predicates[role == 'p' ? 0 : 1] = named(0);
        break;
    case 'x':
        for (int lane = 0; lane < type.bytes / 4; ++lane)
            event.picks[std::size_t(lane)] = read<std::uint8_t>(at + 4 * lane);
        break;
    case 'm': event.address = read<std::uintptr_t>(at); break;
    case 'i': event.i = read<std::int64_t>(at); break;
    case 'j': event.j = read<std::int64_t>(at); break;
    case 't': event.tile = int(read<std::int64_t>(at)); break;
    default: break;
    }
}

void Processor::execute(const ModelIntrinsic& intrinsic, const std::byte* arguments,
                        std::byte* result) {
    Event event{.op = intrinsic.op, .intrinsic = &intrinsic, .scalableBytes = scalableBytes()};
    for (int at = 0; intrinsic.roles[at] != '\0'; ++at)
        readArgument(event, intrinsic.roles[at], intrinsic.arguments[at].type,
                     arguments + intrinsic.arguments[at].offset);
    m_arguments = arguments;
    if (event.has('m'))
        event.bytes = bytesAccessed(event);
    if (m_foldedLoad) {
        event.op = ModelLoadRepeated;
        event.address = m_foldedLoad->address;
        event.bytes = m_foldedLoad->bytes;
    }
    m_folds = false;
    m_foldedLoad.reset();

    if (isPredicate(intrinsic.result)) {
        const ModelPredicateBits bits = predicateFrom(event);
        std::memcpy(result, &bits, sizeof bits);
        event.p = {.bytes = bits.bytes, .step = bits.step};
    } else if (m_options.computes) {
        return computeResult(event, arguments, result);
    }
    for (int member = 0; !m_options.computes && member < intrinsic.result.vectors; ++member) {
        const auto name = nameMark | (std::uint32_t(m_events * membersMost + member) & nameBits);
        std::memcpy(result + member * ModelLongestVector, &name, sizeof name);
    }
    announce(event, {});
}

// The vectors of a group lie ModelLongestVector apart, and compute() wants them side by side.
void Processor::computeResult(const Event& event, const std::byte* arguments, std::byte* result) {
    const ModelIntrinsic& intrinsic = *event.intrinsic;
    const int length = scalableBytes();
    Operands operands{.za = m_za.data()};
    Group groupOfA;
    for (int at = 0; intrinsic.roles[at] != '\0'; ++at) {
        const std::byte* const argument = arguments + intrinsic.arguments[at].offset;
        const int vectors = intrinsic.arguments[at].type.vectors;
        if (intrinsic.roles[at] == 's')
            operands.s = argument;
        else if (intrinsic.roles[at] == 'b')
            operands.b = argument;
        else if (intrinsic.roles[at] == 'a')
            operands.a = vectors > 1 ? groupOfA.data() : argument;
        for (int member = 0; vectors > 1 && member < vectors; ++member)
            std::copy_n(argument + member * ModelLongestVector, length,
                        &groupOfA[std::size_t(member * length)]);
    }
    if (event.bytes > 0 && m_observer != nullptr)
        m_observer->willAccess(event);
    Group made;
    compute(event, operands, made.data());
    const int size = event.vectorBytes(intrinsic.result);
    for (int member = 0; member < intrinsic.result.vectors; ++member)
        std::copy_n(&made[std::size_t(member * size)], size, result + member * ModelLongestVector);
    announce(event, std::span(made).first(std::size_t(event.bytesOf('r'))));
}

void Processor::reportInMatrices(ModelOp op, const void* at, Index bytes, const void* caller) {
    const Event event{.op = op, .caller = caller, .address = std::uintptr_t(at), .bytes = bytes};
    if (op == ModelLoad && m_folds) {
        if (const std::optional<Event> earlier = std::exchange(m_foldedLoad, event))
            announce(*earlier, {});
        return;
    }
    const bool isKnown = op == ModelLoad && m_options.computes;
    announce(event, {static_cast<const std::byte*>(at), isKnown ? std::size_t(bytes) : 0});
}

void Processor::announce(const Event& event, std::span<const std::byte> made) {
    ++m_events;
    if (m_observer != nullptr)
        m_observer->saw(event, made);
}

} // namespace gemmscope::model
