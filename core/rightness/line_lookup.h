#pragma once

#include <QString>

#include <span>

namespace gemmscope::rightness {

// The innermost line of the user's own file among these offsets in a library of theirs, up to the
// first zero. 0 if there is none, or no addr2line.
int lineOfCalls(const QString& library, std::span<const std::uintptr_t> calls);

} // namespace gemmscope::rightness
