#pragma once

#include "core/explain/subject.h"

namespace gemmscope {

// Whether a subject's timeline, which runs one part at a time, has the loads and stores of its
// whole run, in their order. It takes time in proportion to that run.
bool timelineFollowsTheCode(const Subject& subject);

} // namespace gemmscope
