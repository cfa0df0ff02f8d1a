#pragma once

#include "core/rightness/size_pattern.h"

#include <optional>

namespace gemmscope::rightness {

struct Observation {
    Shape shape;
    bool isWrong = false;
};

inline constexpr std::size_t mostObservations = 384;

// A short pattern that holds at each wrong size and at no right one, if there is one. It is only a
// guess until other sizes have borne it out.
std::optional<SizePattern> fitPattern(const std::vector<Observation>& observations);

} // namespace gemmscope::rightness
