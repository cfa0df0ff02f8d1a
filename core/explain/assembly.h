#pragma once

#include "core/explain/register_numbers.h"

namespace gemmscope {

// One step as an assembler takes it, on x86 in Intel's syntax. A comment names the element that it
// loads or stores.
QString assemblyOf(const Trace& trace, const RegisterNumbers& numbers, int step);

} // namespace gemmscope
