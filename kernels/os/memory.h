#pragma once

#include <cstddef>
#include <span>

namespace gemmscope {

// Streaming a large buffer from memory otherwise misses the TLB every 4 KB. It is only advice.
void adviseHugePages(std::span<std::byte> buffer);

} // namespace gemmscope
