#include "kernels/os/address_space.h"

#include <sys/mman.h>

#include <new>

namespace gemmscope {

namespace {

std::byte* mapZeros(std::byte* at, std::size_t size) {
    void* const start =
        mmap(at, size, PROT_READ | PROT_WRITE,
             MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (at != nullptr ? MAP_FIXED : 0), -1, 0);
    if (start == MAP_FAILED)
        throw std::bad_alloc();
    madvise(start, size, MADV_NOHUGEPAGE); // or one element of each row would take 2 MB
    return static_cast<std::byte*>(start);
}

} // namespace

AddressSpace::AddressSpace(std::size_t size) : m_bytes(mapZeros(nullptr, size), size) {}

AddressSpace::~AddressSpace() {
    munmap(m_bytes.data(), m_bytes.size());
}

void AddressSpace::discard() const {
    mapZeros(m_bytes.data(), m_bytes.size()); // MADV_DONTNEED would keep the page tables
}

} // namespace gemmscope
