#pragma once

#include <cstddef>
#include <span>

namespace gemmscope {

// Zeros, far more of them than there is memory: only the pages that are written take any.
class AddressSpace {
public:
    explicit AddressSpace(std::size_t size); // throws std::bad_alloc
    ~AddressSpace();
    AddressSpace(const AddressSpace&) = delete;
    AddressSpace& operator=(const AddressSpace&) = delete;

    std::span<std::byte> bytes() const { return m_bytes; }

    // Makes it zeros again, and gives all its memory back.
    void discard() const;

private:
    std::span<std::byte> m_bytes;
};

} // namespace gemmscope
