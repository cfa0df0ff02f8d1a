#pragma once

#include "core/explain/trace.h"

#include <QString>

namespace gemmscope {

// What one step does, in one sentence.
QString meaningOf(const Trace& trace, int step);

// Whether it only sets a register, or a part of ZA, to zero.
bool makesZeros(const Instruction& instruction);

} // namespace gemmscope
