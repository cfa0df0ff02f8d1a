#include "core/lab/host/traced_call.h"

#include <unistd.h>

namespace gemmscope::lab {

void TraceReport::send() {
    m_parent.answerWithBytes(m_bytes);
    m_bytes.clear();
    if (!m_parent.nextQuestion<std::byte>())
        _exit(0);
}

void TraceReport::end() {
    add(Tag::End);
    send();
    _exit(0);
}

TracedCall::TracedCall(const Errand& errand, const TraceOrder& order)
    : m_kernel(errand.library, errand.name)
    , m_lengths(order.lengths)
    , m_plan(m_kernel.adopt(order.plan, order.lengths))
    , m_stack(errand.stack) {
    constexpr std::size_t margin = 4 << 20;
    const Format& format = m_plan.format();
    const auto [m, n, k] = m_plan.shape;
    const Index sizes[] = {format.a.bytesOf(m * k), format.b.bytesOf(k * n),
                           format.c.bytesOf(m * n), m_plan.packedBytesOfA(m_plan.largestBlock()),
                           m_plan.packedBytesOfB(m_plan.largestBlock())};
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        const auto size = std::size_t(sizes[part]);
        m_parts[part] = m_spaces.emplace_back(size + 2 * margin).bytes().subspan(margin, size);
        m_starts[part] = part < order.starts.size()
                             ? order.starts[part]
                             : roundUp(m_starts[part - 1] + sizes[part - 1], cacheLineBytes);
    }
}

void TracedCall::run(model::Observer& observer) const {
    const model::Processor processor(
        {.scalableBits = m_kernel.scalableBits(m_lengths), .reportsAllMemory = true}, &observer);
    LoadedKernel::multiply(m_plan, m_parts[0].data(), m_parts[1].data(), m_parts[2].data(),
                           {.a = m_parts[3].data(), .b = m_parts[4].data()});
}

// The system places the heap and the libraries anew for each process. Counting from where each was
// first touched keeps what is near together, and gives the same places every time.
Index TracedCall::placeOfOwn(std::uintptr_t address) {
    constexpr Index neighbourhood = Index{1} << 32;
    constexpr std::uintptr_t pageBytes = 4096;
    for (std::size_t at = 0;; ++at) {
        if (at == m_anchors.size())
            m_anchors.push_back(address / pageBytes * pageBytes);
        if (const auto distance = Index(address - m_anchors[at]);
            std::abs(distance) < neighbourhood / 2)
            return Index(at + 1) * neighbourhood + distance;
    }
}

bool TracedCall::isOfLocal(const model::Event& event) {
    // A broadcast takes in the plain load of its argument.
    const bool isPlain = event.caller != nullptr || event.op != event.intrinsic->op;
    if (!isPlain || !isOnStack(event))
        return false;
    const void* const site = event.caller != nullptr ? event.caller : event.intrinsic;
    auto& [low, high] = m_reach.try_emplace(site, event.address, event.address).first->second;
    low = std::min(low, event.address);
    high = std::max(high, event.address + std::uintptr_t(event.bytes));
    return Index(high - low) <= largestLocalBytes;
}

} // namespace gemmscope::lab
