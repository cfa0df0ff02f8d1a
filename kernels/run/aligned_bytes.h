#pragma once

#include "kernels/plan/shape.h"

#include <memory>

namespace gemmscope {

// Uninitialised memory that starts on a cache line. Throws std::bad_alloc.
class AlignedBytes {
public:
    // Aligned by hand: glibc's aligned allocation skips its per-thread cache, and is slower.
    explicit AlignedBytes(Index size = 0)
        : m_memory(size > 0 ? std::make_unique_for_overwrite<std::byte[]>(
                                  std::size_t(size + cacheLineBytes))
                            : nullptr) {}

    std::byte* data() const {
        return m_memory.get() + -reinterpret_cast<std::uintptr_t>(m_memory.get()) % cacheLineBytes;
    }

private:
    std::unique_ptr<std::byte[]> m_memory;
};

} // namespace gemmscope
