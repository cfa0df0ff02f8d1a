#include "core/lab/host/guarded_matrix.h"

#include <sys/mman.h>
#include <unistd.h>

#include <new>

namespace gemmscope::lab {
namespace {

constexpr Index guardBytes = 64 << 20;

// Four of them are the float 0.747…, which spoils any sum of whole numbers. A NaN would come back
// unchanged from a stray +=.
constexpr std::byte besideMatrix{0x3f};

} // namespace

GuardedMatrix::GuardedMatrix(const rightness::Bounds& bounds, bool guardsStart) : m_bounds(bounds) {
    const Index lines = roundUp(bounds.bytes(), cacheLineBytes);
    const Index pages = roundUp(lines, sysconf(_SC_PAGESIZE));
    const auto size = std::size_t(pages + 2 * guardBytes);
    void* const start =
        mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED)
        throw std::bad_alloc();
    m_addresses = {static_cast<std::byte*>(start), size};
    m_pages = m_addresses.subspan(guardBytes, std::size_t(pages));
    m_data = m_pages.data() + (guardsStart ? 0 : pages - lines);
    mprotect(m_pages.data(), m_pages.size(), PROT_READ | PROT_WRITE);
    std::ranges::fill(m_pages, besideMatrix);
}

GuardedMatrix::~GuardedMatrix() {
    munmap(m_addresses.data(), m_addresses.size());
}

void GuardedMatrix::fill(const Storage& storage, std::span<const float> values) const {
    mprotect(m_pages.data(), m_pages.size(), PROT_READ | PROT_WRITE);
    for (std::size_t at = 0; at < values.size(); ++at)
        storage.setValue(m_data, Index(at), double{values[at]});
    mprotect(m_pages.data(), m_pages.size(), PROT_READ);
}

void GuardedMatrix::clear() const {
    std::fill_n(m_data, m_bounds.bytes(), std::byte{});
}

std::optional<Index> GuardedMatrix::firstOutside(Index offset, Index bytes) const {
    if (offset < 0)
        return offset;
    Index end = m_bounds.bytes();
    if (m_bounds.stride != m_bounds.columns) {
        const Index rowBytes = m_bounds.stride * m_bounds.valueBytes;
        end = std::min(end, offset / rowBytes * rowBytes + m_bounds.columns * m_bounds.valueBytes);
    }
    return offset + bytes > end ? std::optional(std::max(offset, end)) : std::nullopt;
}

std::optional<Index> GuardedMatrix::firstScribble() const {
    std::byte* const end = m_data + m_bounds.bytes();
    for (const std::span<std::byte> beside :
         {std::span(m_pages.data(), m_data), std::span(end, m_pages.data() + m_pages.size())}) {
        for (const std::byte& each : beside) {
            if (each != besideMatrix)
                return &each - m_data;
        }
    }
    return std::nullopt;
}

} // namespace gemmscope::lab
