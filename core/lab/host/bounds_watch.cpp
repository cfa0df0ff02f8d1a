#include "core/lab/host/bounds_watch.h"

#include "core/lab/host/doomed_call.h"

namespace gemmscope::lab {
namespace {

using rightness::BadAccess;

int laneBytesIn(const model::Event& event) {
    const char data = event.has('r') ? 'r' : 'a';
    return event.has(data) ? event.typeOf(data).laneBytes : int{sizeof(float)};
}

// A mask may switch off the first lanes, which then touch nothing.
Index bytesSkipped(const model::Event& event) {
    if (event.p.has(0, 1))
        return 0;
    const int size = laneBytesIn(event);
    int lanes = 0;
    while (lanes * size < event.bytes && !event.p.has(lanes, size))
        ++lanes;
    return lanes * size;
}

[[noreturn]] void stopAt(const model::Event& event, BadAccess access) {
    const model::SourceLine source = event.source();
    access.way = event.stores() ? BadAccess::Way::Write : BadAccess::Way::Read;
    access.bytes = event.bytes;
    access.alignment = event.alignment();
    access.line = source.line;
    source.file.copy(access.file.data(), access.file.size() - 1);
    if (event.intrinsic != nullptr)
        std::string_view(event.intrinsic->name)
            .copy(access.intrinsic.data(), access.intrinsic.size() - 1);
    endCallAt(access);
}

} // namespace

void BoundsWatch::saw(const model::Event& event, std::span<const std::byte> /*made*/) {
    if (event.intrinsic == nullptr && event.bytes > 0)
        willAccess(event);
}

void BoundsWatch::willAccess(const model::Event& event) {
    const auto matrix = std::ranges::find_if(
        m_matrices, [&](const GuardedMatrix& each) { return each.isNear(event.address); });
    const bool isMisaligned =
        event.alignment() > 1 && event.address % std::uintptr_t(event.alignment()) != 0;
    if (matrix == m_matrices.end()) {
        if (isMisaligned)
            stopAt(event, {.fault = BadAccess::Fault::Misaligned});
        return;
    }
    const Index offset = matrix->offsetOf(event.address);
    const Index skipped = bytesSkipped(event);
    const auto stop = [&](BadAccess::Fault fault, Index badOffset) {
        stopAt(
            event,
            {.fault = fault, .bounds = matrix->bounds(), .offset = offset, .badOffset = badOffset});
    };
    if (isMisaligned)
        stop(BadAccess::Fault::Misaligned, offset);
    if (const auto outside = matrix->firstOutside(offset + skipped, event.bytes - skipped))
        stop(BadAccess::Fault::Outside, *outside);
    if (event.stores() && matrix->isInput())
        stop(BadAccess::Fault::ChangesInput, offset + skipped);
    if (event.stores() && matrix->bounds().place == rightness::Place::C) {
        const Index size = matrix->bounds().valueBytes;
        noteWritten(event, (offset + skipped) / size, ceilDiv(offset + event.bytes, size));
    }
}

void BoundsWatch::noteWritten(const model::Event& event, Index first, Index end) {
    const model::SourceLine source = event.source();
    for (Index at = first; at < std::min(end, std::ssize(m_elementsOfC)); ++at) {
        rightness::Found& element = m_elementsOfC[std::size_t(at)];
        element.isWritten = true;
        element.line = source.file == m_file ? source.line : 0;
    }
}

} // namespace gemmscope::lab
