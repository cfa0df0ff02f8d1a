#pragma once

#include "core/code/k_loop.h"

namespace gemmscope {

// One turn of the first tile's K loop, as the model runs it, so without address arithmetic or a
// branch. Where K is too short for anything to repeat, it is all that leads to the products.
QList<MachineInstruction> tracedLoopOf(const Stage& stage);
QList<MachineInstruction> tracedLoopOf(const Trace& trace);

} // namespace gemmscope
