#pragma once

#include "core/explain/trace.h"

#include <QString>

namespace gemmscope {

// What one step does, in one sentence.
QString meaningOf(const Trace& trace, int step);

} // namespace gemmscope
