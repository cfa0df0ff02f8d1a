#include "kernels/os/memory.h"

#include <sys/mman.h>

#include <cstdint>

namespace gemmscope {

void adviseHugePages(std::span<std::byte> buffer) {
    constexpr std::size_t hugePage = 2 << 20;
    const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(buffer.data()) % hugePage;
    if (buffer.size() >= skipped + hugePage)
        madvise(&buffer[skipped], (buffer.size() - skipped) / hugePage * hugePage, MADV_HUGEPAGE);
}

} // namespace gemmscope
