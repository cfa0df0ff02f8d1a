#include "kernels/model/call_site.h"

#include "kernels/model/predicates.h"
#include "kernels/model/wiring.h"

#include <algorithm>
#include <cstring>

namespace gemmscope::model {
namespace {

Event firstEventOf(const ModelIntrinsic& intrinsic, int scalableBytes) {
    Event event{.op = intrinsic.op, .intrinsic = &intrinsic, .scalableBytes = scalableBytes};
    if (event.has('m'))
        event.bytes = bytesAccessed(event);
    return event;
}

int offsetOf(const ModelIntrinsic& intrinsic, char role) {
    const std::size_t at = std::string_view(intrinsic.roles).find(role);
    return at == std::string_view::npos ? -1 : int(intrinsic.arguments[at].offset);
}

Index numberAt(const ModelType& type, const std::byte* argument) {
    if (type.laneBytes != sizeof(Index))
        return wholeLane(argument, type, 0);
    Index number = 0;
    std::memcpy(&number, argument, sizeof number);
    return number;
}

// x86 heeds only the low bits of a pick. For SVE, any that is too large gives zero.
void readPicks(Event& event, const ModelType& type, const std::byte* argument) {
    for (int lane = 0; lane < event.lanesOf('x'); ++lane) {
        const auto pick = std::uint64_t(wholeLane(argument, type, lane));
        event.picks[std::size_t(lane)] =
            std::uint8_t(type.kind == ModelScalable ? std::min<std::uint64_t>(pick, 255) : pick);
    }
}

} // namespace

CallSite::CallSite(const ModelIntrinsic& intrinsic, int scalableBytes)
    : m_event(firstEventOf(intrinsic, scalableBytes))
    , m_shortcut(m_event)
    , m_offsetOfS(offsetOf(intrinsic, 's'))
    , m_offsetOfA(offsetOf(intrinsic, 'a'))
    , m_offsetOfB(offsetOf(intrinsic, 'b'))
    , m_resultBytes(m_event.bytesOf('r'))
    , m_choicesOfI(m_event.has('i') ? std::uint64_t(choicesOfI(m_event)) : 0) {
    for (const char role : {'r', 'a', 'b'})
        m_hasScalableGroup |= m_event.typeOf(role).bytes == 0 && m_event.typeOf(role).vectors > 1;
    for (int at = 0; intrinsic.roles[at] != '\0'; ++at) {
        if (std::strchr("sab-", intrinsic.roles[at]) == nullptr)
            m_toRead.push_back(at);
    }
}

// Returns whether they have changed. An event that makes a predicate overwrites its p.
bool CallSite::readLanes(char role, const ModelType& type, const std::byte* argument) {
    auto& latest = m_latestLanes[role == 'p' ? 0 : 1];
    const std::size_t size = isPredicate(type) ? latest.size() : std::size_t(type.bytes);
    if (m_hasRead && !isPredicate(m_event.intrinsic->result) &&
        std::memcmp(latest.data(), argument, size) == 0)
        return false;
    std::memcpy(latest.data(), argument, size);
    (role == 'p' ? m_event.p : m_event.q) = lanesIn(type, argument, m_event.scalableBytes);
    return true;
}

void CallSite::read(const std::byte* arguments) {
    const ModelIntrinsic& intrinsic = *m_event.intrinsic;
    for (const int at : m_toRead) {
        const ModelType& type = intrinsic.arguments[at].type;
        const std::byte* const argument = arguments + intrinsic.arguments[at].offset;
        switch (const char role = intrinsic.roles[at]) {
        case 'm': std::memcpy(&m_event.address, argument, sizeof m_event.address); break;
        case 'i': m_event.i = numberAt(type, argument); break;
        case 'j': m_event.j = numberAt(type, argument); break;
        case 'x': readPicks(m_event, type, argument); break;
        case 't':
            m_event.tile = int(numberAt(type, argument));
            if (intrinsic.op != ModelWhileLess) // where it is the size of a group
                m_event.tile &= intrinsic.op == ModelOuterProduct ? 3 : laneBytesOf(m_event) - 1;
            break;
        case 'v':
            m_event.address +=
                std::uintptr_t(numberAt(type, argument)) * std::uintptr_t(m_event.scalableBytes);
            break;
        default:
            if (readLanes(role, type, argument) && m_event.has('m'))
                m_event.bytes = bytesAccessed(m_event);
        }
    }
    m_hasRead = true;
    if (m_choicesOfI > 0 && std::uint64_t(m_event.i) >= m_choicesOfI)
        m_event.i = Index(std::uint64_t(m_event.i) % m_choicesOfI);
}

} // namespace gemmscope::model
