#pragma once

#include "core/explain/trace.h"
#include "core/recorded/passages.h"

namespace gemmscope {

// Makes a Trace of a passage, by finding for each operand the step that made the same bytes.
std::shared_ptr<const Trace> linkedTraceOf(const Recording& recording, const Passage& passage,
                                           const Setting& setting, const Moment& moment);

} // namespace gemmscope
