#include "kernels/model/processor.h"

#include "kernels/model/call_site.h"
#include "kernels/model/predicates.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <optional>
#include <unordered_map>
#include <utility>

namespace gemmscope::model {
namespace {

// Intrinsics have no argument that says which CPU runs them. Nor do the model's.
thread_local Processor* running = nullptr;

// A thread that a kernel starts must have the vector length of the one that started it.
std::atomic<int> latestScalableBits = Processor::Options{}.scalableBits;

// A vector's name is in its first 32 bits: a quiet NaN, which no copy changes, with the number of
// the event and the member below.
constexpr std::uint32_t nameMark = 0x7fc00000;
constexpr std::uint32_t nameBits = 0x003fffff;
constexpr int membersMost = 4;

using Group = std::array<std::byte, membersMost * ModelLongestVector>;

// The vectors of a group lie ModelLongestVector apart, and compute() wants them side by side.
const std::byte* sideBySide(const Event& event, char role, const std::byte* vectors, Group& room) {
    const int count = event.typeOf(role).vectors;
    if (count <= 1)
        return vectors;
    for (int member = 0; member < count; ++member)
        std::copy_n(vectors + member * ModelLongestVector, event.scalableBytes,
                    &room[std::size_t(member * event.scalableBytes)]);
    return room.data();
}

// The model's groups are so large that a compiler copies them through the stack, where real ones
// would stay in registers.
bool isGroupOnStack(const void* at, Index bytes) {
    constexpr std::uintptr_t largestFrames = 1 << 16;
    return bytes > ModelLongestVector && bytes <= Index(sizeof(Group)) &&
           bytes % ModelLongestVector == 0 &&
           std::uintptr_t(at) - std::uintptr_t(__builtin_frame_address(0)) < largestFrames;
}

} // namespace

struct Processor::CallSites {
    std::unordered_map<const ModelIntrinsic*, CallSite> all;
    std::array<CallSite*, 256> recent = {}; // quicker than the map
    bool haveGroups = false;                // of scalable vectors
};

Processor::Processor(Options options, Observer* observer)
    : m_options(options)
    , m_observer(observer)
    , m_outer(std::exchange(running, this))
    , m_za(std::size_t(scalableBytes() * scalableBytes()))
    , m_sites(std::make_unique<CallSites>()) {
    latestScalableBits.store(options.scalableBits, std::memory_order_relaxed);
}

Processor::~Processor() {
    if (running == this)
        running = m_outer;
}

Processor* Processor::current() {
    return running;
}

Processor& Processor::forThisThread() {
    if (running != nullptr) [[likely]]
        return *running;
    thread_local std::optional<Processor> unobserved;
    const int bits = latestScalableBits.load(std::memory_order_relaxed);
    if (!unobserved || unobserved->m_options.scalableBits != bits) {
        unobserved.emplace(Options{.scalableBits = bits});
        running = nullptr;
    }
    return *unobserved;
}

CallSite& Processor::siteOf(const ModelIntrinsic& intrinsic) {
    const std::size_t number = std::uintptr_t(&intrinsic) / sizeof intrinsic;
    CallSite*& site = m_sites->recent[number % m_sites->recent.size()];
    if (site == nullptr || site->event().intrinsic != &intrinsic) [[unlikely]] {
        site = &m_sites->all.try_emplace(&intrinsic, intrinsic, scalableBytes()).first->second;
        m_sites->haveGroups |= site->hasScalableGroup();
    }
    return *site;
}

Value Processor::valueIn(const std::byte* vector) const {
    std::uint32_t bits = 0;
    std::memcpy(&bits, vector, sizeof bits);
    const Value value{int(bits & nameBits) / membersMost, int(bits % membersMost)};
    return (bits & ~nameBits) == nameMark && value.event < m_events ? value : Value{};
}

std::span<const std::byte> Processor::argument(const Event& event, char role, int member) const {
    const auto& [type, offset] =
        event.intrinsic->arguments[std::string_view(event.intrinsic->roles).find(role)];
    const std::byte* const first =
        role == 's' && event.intrinsic->op == ModelGather ? m_gathered : m_arguments + offset;
    return {first + member * strideOf(type),
            isPredicate(type) ? sizeof(ModelPredicateBits) : std::size_t(event.vectorBytes(type))};
}

void Processor::execute(const ModelIntrinsic& intrinsic, const std::byte* arguments,
                        std::byte* result) {
    CallSite& site = siteOf(intrinsic);
    Event& event = site.event();
    Operands operands = site.operandsIn(arguments);
    operands.za = m_za.data();
    site.read(arguments);
    if (intrinsic.op == ModelRepeat)
        foldLoadInto(event, operands.a);
    if (m_folds) {
        m_folds = false;
        releaseHeldLoad();
    }
    m_arguments = arguments;

    if (intrinsic.op == ModelGather || intrinsic.op == ModelScatter) {
        accessLaneByLane(site, operands, result);
    } else if (isPredicate(intrinsic.result)) {
        const ModelPredicateBits bits = predicateFrom(event, operands);
        std::memcpy(result, &bits, sizeof bits);
        event.p = lanesIn(intrinsic.result, result, scalableBytes());
        if (!m_options.computes)
            giveNames(event, result);
        announce(event, {});
    } else if (!m_options.computes) {
        giveNames(event, result);
        announce(event, {});
    } else if (site.hasScalableGroup()) {
        computeGroups(site, operands, result);
    } else {
        if (intrinsic.op != ModelRepeat) // whose load has been made
            warnOfAccess(event);
        site.compute(operands, result);
        announce(event, {result, std::size_t(site.resultBytes())});
    }
}

// Reads the names of the operands, and leaves the event's own in its result.
void Processor::giveNames(Event& event, std::byte* result) const {
    const ModelIntrinsic& intrinsic = *event.intrinsic;
    for (int at = 0; intrinsic.roles[at] != '\0'; ++at) {
        const ModelType& type = intrinsic.arguments[at].type;
        if (type.kind == ModelScalar || type.kind == ModelMaskBits)
            continue;
        const std::byte* const argument = m_arguments + intrinsic.arguments[at].offset;
        switch (intrinsic.roles[at]) {
        case 's': event.s = valueIn(argument); break;
        case 'b': event.b = valueIn(argument); break;
        case 'p': event.predicates[0] = valueIn(argument); break;
        case 'q': event.predicates[1] = valueIn(argument); break;
        case 'a':
            for (int member = 0; member < type.vectors; ++member)
                event.a[std::size_t(member)] = valueIn(argument + member * strideOf(type));
            break;
        default: break;
        }
    }
    for (int member = 0; member < intrinsic.result.vectors; ++member) {
        const auto name = nameMark | (std::uint32_t(m_events * membersMost + member) & nameBits);
        std::memcpy(result + member * strideOf(intrinsic.result), &name, sizeof name);
    }
}

void Processor::computeGroups(CallSite& site, Operands operands, std::byte* result) {
    const Event& event = site.event();
    Group groupOfA;
    Group groupOfB;
    Group made;
    operands.a = sideBySide(event, 'a', operands.a, groupOfA);
    operands.b = sideBySide(event, 'b', operands.b, groupOfB);
    warnOfAccess(event);
    site.compute(operands, made.data());
    for (int member = 0; member < event.intrinsic->result.vectors; ++member)
        std::copy_n(&made[std::size_t(member * scalableBytes())], scalableBytes(),
                    result + member * ModelLongestVector);
    announce(event, std::span(made).first(std::size_t(site.resultBytes())));
}

void Processor::accessLaneByLane(CallSite& site, const Operands& operands, std::byte* result) {
    constexpr int laneBytes = sizeof(float);
    const Event& whole = site.event();
    const auto size = std::size_t(site.resultBytes());
    const std::byte* const indices = argument(whole, 'x').data();
    const bool gathers = whole.op == ModelGather;
    std::array<std::byte, ModelLongestVector> gathered;
    m_gathered = gathered.data();
    std::copy_n(operands.s, size, result);

    Event one = whole;
    one.op = gathers ? ModelLoad : ModelStore;
    one.bytes = laneBytes;
    for (int lane = 0, count = whole.lanesOf('x'); lane < count; ++lane) {
        if (!whole.p.has(lane, laneBytes))
            continue;
        one.i = lane;
        one.address =
            whole.address + std::uintptr_t(wholeLane(indices, whole.typeOf('x'), lane) * whole.j);
        if (!m_options.computes) {
            giveNames(one, result);
            announce(one, {});
            continue;
        }
        std::copy_n(result, size, gathered.data());
        warnOfAccess(one);
        if (gathers)
            std::copy_n(memoryOf(one), laneBytes, result + lane * laneBytes);
        else
            std::copy_n(operands.a + lane * laneBytes, laneBytes, memoryOf(one));
        announce(one, {result, size});
    }
    m_gathered = nullptr;
}

// The last load in the argument is the instruction's own, unless something was worked out from it.
void Processor::foldLoadInto(Event& event, const std::byte* argument) {
    const bool folds =
        m_holdsLoad && (!m_options.computes ||
                        (m_plain.bytes == event.bytesOf('a') &&
                         std::equal(argument, argument + m_plain.bytes, memoryOf(m_plain))));
    event.op = folds ? ModelLoadRepeated : ModelRepeat;
    event.address = folds ? m_plain.address : 0;
    event.bytes = folds ? m_plain.bytes : 0;
    m_holdsLoad = m_holdsLoad && !folds;
}

void Processor::releaseHeldLoad() {
    if (std::exchange(m_holdsLoad, false))
        announcePlain();
}

void Processor::reportInMatrices(ModelOp op, const void* at, Index bytes, const void* caller) {
    if (m_sites->haveGroups && isGroupOnStack(at, bytes))
        return;
    releaseHeldLoad();
    m_plain.op = op;
    m_plain.caller = caller;
    m_plain.address = std::uintptr_t(at);
    m_plain.bytes = bytes;
    m_holdsLoad = op == ModelLoad && m_folds;
    if (!m_holdsLoad)
        announcePlain();
    else if (m_options.computes)
        warnOfAccess(m_plain);
}

void Processor::warnOfAccess(const Event& event) {
    if (event.bytes > 0 && m_observer != nullptr)
        m_observer->willAccess(event);
}

void Processor::announce(const Event& event, std::span<const std::byte> made) {
    ++m_events;
    if (m_observer != nullptr)
        m_observer->saw(event, made);
}

void Processor::announcePlain() {
    const bool isKnown = m_plain.op == ModelLoad && m_options.computes;
    announce(m_plain, {memoryOf(m_plain), isKnown ? std::size_t(m_plain.bytes) : 0});
}

} // namespace gemmscope::model
