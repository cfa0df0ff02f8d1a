#pragma once

#include "core/rightness/pattern_fit.h"

#include <functional>

namespace gemmscope::rightness {

// Whether the kernel is wrong at a size. Nothing if that would take too long to learn.
using Oracle = std::function<std::optional<bool>(Shape)>;

// Fits a pattern, tries the sizes that are likeliest to refute it, and fits again if one does. What
// it returns is true of every observation, to which it adds its own. One must be wrong already.
std::optional<SizePattern> searchForPattern(std::vector<Observation>& observations,
                                            const Oracle& isWrongAt);

} // namespace gemmscope::rightness
