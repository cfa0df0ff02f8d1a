#pragma once

#include "kernels/plan/shape.h"

#include <sys/mman.h>
#include <unistd.h>

#include <span>

namespace gemmscope {

enum class Guard : std::uint8_t { Before, After };

// Memory that touches an unmapped page at one end, so that a stray access there is a crash.
template <class T> class GuardedBuffer {
public:
    GuardedBuffer(Index count, Guard guard) {
        const Index page = sysconf(_SC_PAGESIZE);
        const Index bytes = count * Index{sizeof(T)};
        const Index usable = roundUp(bytes, page);
        const auto size = std::size_t(usable + 2 * page);
        m_mapping = {
            static_cast<char*>(mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)),
            size};
        char* const first = m_mapping.data() + page;
        mprotect(first, std::size_t(usable), PROT_READ | PROT_WRITE);
        m_elements = {reinterpret_cast<T*>(guard == Guard::Before ? first : first + usable - bytes),
                      std::size_t(count)};
    }
    ~GuardedBuffer() { munmap(m_mapping.data(), m_mapping.size()); }
    GuardedBuffer(const GuardedBuffer&) = delete;
    GuardedBuffer& operator=(const GuardedBuffer&) = delete;

    std::span<T> all() const { return m_elements; }
    T* data() const { return m_elements.data(); }

private:
    std::span<char> m_mapping;
    std::span<T> m_elements;
};

} // namespace gemmscope
