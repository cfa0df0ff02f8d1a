#include "kernels/os/address_space.h"

#include <sys/mman.h>

#include <new>

namespace gemmscope {

AddressSpace::AddressSpace(std::size_t size) {
    void* const start = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                             MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED)
        throw std::bad_alloc();
    madvise(start, size, MADV_NOHUGEPAGE); // or one element of each row would take 2 MB
    m_bytes = {static_cast<std::byte*>(start), size};
}

AddressSpace::~AddressSpace() {
    munmap(m_bytes.data(), m_bytes.size());
}

void AddressSpace::discard() const {
    madvise(m_bytes.data(), m_bytes.size(), MADV_DONTNEED);
}

} // namespace gemmscope
