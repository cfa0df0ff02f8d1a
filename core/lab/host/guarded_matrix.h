#pragma once

#include "core/rightness/messages.h"

#include <optional>
#include <span>

namespace gemmscope::lab {

// A matrix that starts on a cache line, in the middle of many addresses that are nothing else's. So
// a stray access is known to be meant for it, and faults unless it lands in the same pages.
class GuardedMatrix {
public:
    GuardedMatrix(const rightness::Bounds& bounds, bool guardsStart);
    ~GuardedMatrix();
    GuardedMatrix(const GuardedMatrix&) = delete;
    GuardedMatrix& operator=(const GuardedMatrix&) = delete;

    const rightness::Bounds& bounds() const { return m_bounds; }
    std::byte* data() const { return m_data; }
    bool isInput() const {
        return m_bounds.place == rightness::Place::A || m_bounds.place == rightness::Place::B;
    }

    // An input can be changed only through this.
    void fill(const Storage& storage, std::span<const float> values) const;
    void clear() const;

    bool isNear(std::uintptr_t address) const {
        return address - std::uintptr_t(m_addresses.data()) < m_addresses.size();
    }
    Index offsetOf(std::uintptr_t address) const { return Index(address - std::uintptr_t(m_data)); }
    // Of so many bytes from an offset on.
    std::optional<Index> firstOutside(Index offset, Index bytes) const;
    // The offset of something that was written beside it, where no guard page is.
    std::optional<Index> firstScribble() const;

private:
    rightness::Bounds m_bounds;
    std::span<std::byte> m_addresses;
    std::span<std::byte> m_pages;
    std::byte* m_data;
};

} // namespace gemmscope::lab
