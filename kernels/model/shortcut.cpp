#include "kernels/model/shortcut.h"

#include "kernels/model/wiring.h"

#include <cmath>
#include <cstring>

namespace gemmscope::model {
namespace {

using Routine = decltype(&compute);
using Segment [[gnu::vector_size(16)]] = float;
constexpr int floatBytes = sizeof(float);
constexpr int segmentBytes = sizeof(Segment);
constexpr std::string_view routeSources = "sabm"; // and then zeros

template <class Value> [[gnu::always_inline]] inline Value valueAt(const std::byte* at) {
    Value value;
    std::memcpy(&value, at, sizeof value);
    return value;
}

int resultBytes(const Event& event) {
    return event.vectorBytes(event.intrinsic->result) * event.intrinsic->result.vectors;
}

template <int LaneBytes> void loadLanes(const Event& event, const Operands& in, std::byte* result) {
    const int size = resultBytes(event);
    if (event.bytes == size && event.p.hasNoGaps(LaneBytes)) {
        std::memcpy(result, memoryOf(event), std::size_t(size));
        return;
    }
    for (int byte = 0; byte < size; byte += LaneBytes) {
        if (byte < event.bytes && event.p.has(byte / LaneBytes, LaneBytes))
            std::memcpy(result + byte, memoryOf(event) + byte, LaneBytes);
        else if (in.s != nullptr)
            std::memcpy(result + byte, in.s + byte, LaneBytes);
        else
            std::memset(result + byte, 0, LaneBytes);
    }
}

void storeFloats(const Event& event, const Operands& in, std::byte* /*result*/) {
    if (event.bytes > 0 && event.p.hasNoGaps(floatBytes)) {
        std::memcpy(memoryOf(event), in.a, std::size_t(event.bytes));
        return;
    }
    for (int byte = 0; byte < event.bytes; byte += floatBytes) {
        if (event.p.has(byte / floatBytes, floatBytes))
            std::memcpy(memoryOf(event) + byte, in.a + byte, floatBytes);
    }
}

[[gnu::always_inline]] inline Segment repeatedFloat(const std::byte* at) {
    const auto value = valueAt<float>(at);
    return Segment{value, value, value, value};
}

void repeatFloat(const Event& event, const Operands& in, std::byte* result) {
    const Segment four = repeatedFloat(in.a != nullptr ? in.a : memoryOf(event));
    for (int byte = 0, size = resultBytes(event); byte < size; byte += segmentBytes)
        std::memcpy(result + byte, &four, segmentBytes);
}

enum class Work : std::uint8_t { Add, Multiply, MultiplyAdd };

template <Work Kind, bool BIsScalar>
[[gnu::always_inline]] inline void onSegments(const Event& event, const Operands& in,
                                              std::byte* result) {
    const int size = resultBytes(event);
    for (int byte = 0; byte < size; byte += segmentBytes) {
        const auto a = valueAt<Segment>(in.a + byte);
        const Segment b = BIsScalar      ? repeatedFloat(in.b)
                          : event.i >= 0 ? repeatedFloat(in.b + byte + event.i * floatBytes)
                                         : valueAt<Segment>(in.b + byte);
        Segment made;
        if constexpr (Kind == Work::MultiplyAdd) {
            const auto s = valueAt<Segment>(in.s + byte);
            made = Segment{std::fma(a[0], b[0], s[0]), std::fma(a[1], b[1], s[1]),
                           std::fma(a[2], b[2], s[2]), std::fma(a[3], b[3], s[3])};
        } else {
            made = Kind == Work::Add ? a + b : a * b;
        }
        std::memcpy(result + byte, &made, segmentBytes);
    }
    const bool allAreOn = event.p.bytes >= size && event.p.hasNoGaps(floatBytes);
    if (event.intrinsic->manner != 0 && (!allAreOn || event.is(ModelLowestLane)))
        fillIdleLanes(event, in, result);
}

template <Work Kind, bool BIsScalar>
void onAnyCpu(const Event& event, const Operands& in, std::byte* result) {
    onSegments<Kind, BIsScalar>(event, in, result);
}

#ifdef __x86_64__
// Without this, each lane's fma() is a call.
template <Work Kind, bool BIsScalar>
[[gnu::target("fma")]] void withFma(const Event& event, const Operands& in, std::byte* result) {
    onSegments<Kind, BIsScalar>(event, in, result);
}
#endif

template <Work Kind> Routine arithmeticFor(const Event& event) {
    const bool bIsScalar = event.typeOf('b').kind == ModelScalar;
#ifdef __x86_64__
    if (Kind == Work::MultiplyAdd && __builtin_cpu_supports("fma"))
        return bIsScalar ? withFma<Kind, true> : withFma<Kind, false>;
#endif
    return bIsScalar ? onAnyCpu<Kind, true> : onAnyCpu<Kind, false>;
}

Routine moveFor(const Event& event) {
    const int laneBytes = laneBytesOf(event);
    const bool isStraight = !event.has('i') && !event.is(ModelInterleaved);
    if (event.op == ModelLoad && isStraight && laneBytes == 1)
        return loadLanes<1>;
    if (laneBytes != floatBytes || event.op > ModelZeroZa)
        return compute;
    if (event.op == ModelLoad && isStraight)
        return loadLanes<floatBytes>;
    if (event.op == ModelStore)
        return isStraight ? storeFloats : compute;
    if (event.has('p') || event.has('x'))
        return compute;
    const bool repeatsOne = (event.op == ModelRepeat && event.bytesOf('a') == floatBytes) ||
                            (event.op == ModelLoadRepeated && event.bytes == floatBytes);
    return repeatsOne && resultBytes(event) % segmentBytes == 0 ? repeatFloat : nullptr;
}

Routine routineFor(const Event& event) {
    if (onlyMoves(event))
        return moveFor(event);
    const ModelType& result = event.typeOf('r');
    const bool isOnFloats = result.lanes == ModelFloat && result.laneBytes == floatBytes &&
                            resultBytes(event) % segmentBytes == 0;
    if (!isOnFloats || event.is(ModelNegatesProduct) || event.is(ModelNegatesSum))
        return compute;
    if (event.op == ModelMultiplyAdd)
        return event.has('s') ? arithmeticFor<Work::MultiplyAdd>(event)
                              : arithmeticFor<Work::Multiply>(event);
    return event.op == ModelAdd ? arithmeticFor<Work::Add>(event) : compute;
}

} // namespace

Shortcut::Shortcut(const Event& event) : m_routine(routineFor(event)) {}

void Shortcut::findRoutes(const Event& event) {
    Event unfolded = event; // a load is folded into some calls, and not into others
    unfolded.op = event.intrinsic->op;
    m_routes.clear();
    for (int byte = 0; byte < resultBytes(event); byte += floatBytes) {
        const std::optional<Wire> wire = wireTo(unfolded, byte);
        m_routes.push_back(wire ? Route{routeSources.find(wire->role), wire->byte}
                                : Route{routeSources.size(), 0});
    }
    m_routedFor = event.i;
}

void Shortcut::followRoutes(const Event& event, const Operands& in, std::byte* result) {
    if (m_routes.empty() || event.i != m_routedFor)
        findRoutes(event);
    static constexpr std::byte zeros[floatBytes] = {};
    const std::byte* const sources[] = {in.s, in.a, in.b, memoryOf(event), zeros};
    for (const Route& route : m_routes) {
        std::memcpy(result, sources[route.source] + route.byte, floatBytes);
        result += floatBytes;
    }
}

} // namespace gemmscope::model
