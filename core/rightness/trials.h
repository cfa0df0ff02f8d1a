#pragma once

#include "core/rightness/messages.h"

#include <vector>

// Which sizes a kernel is tried at, and under which conditions.
namespace gemmscope::rightness {

struct Series {
    Conditions conditions;
    std::vector<Shape> sizes;
};

struct Candidate {
    bool runsHere = true;
    bool isScalable = false; // SVE or SME2
    bool hasFractions = true;
    int tiles = 1;
};

inline constexpr int vectorLengthsTried[] = {128, 256, 512, 2048};

// In the order in which they are tried.
std::vector<Series> seriesFor(const Candidate& kernel);

// A few, with and without edges. Those that show best as a map come first.
std::vector<Shape> fewSizes(const Conditions& conditions);
// Those, and many more.
std::vector<Shape> allSizes(const Conditions& conditions);

} // namespace gemmscope::rightness
