#pragma once

#include <functional>
#include <span>

// What keeps a user's mistakes from hurting the machine. The limits on time, memory and output are
// the parent's.
namespace gemmscope::lab {

// A fork ends it with SIGSYS, and it is the first to go if memory runs out.
void confineThisProcess();

inline constexpr std::size_t bytesGuardingStack = 1 << 30; // a huge array must not reach past them

// Tutorials put megabytes of packed blocks on the stack. The work gets a thread of its own, and is
// waited for.
void runOnLargeStack(const std::function<void(std::span<const std::byte> stack)>& work);

} // namespace gemmscope::lab
