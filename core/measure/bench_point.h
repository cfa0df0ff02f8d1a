#pragma once

#include "core/results/result.h"

namespace gemmscope {

class Rival;

// One kernel at one shape, to be measured.
struct BenchPoint {
    const Kernel* kernel = nullptr;
    NamedShape problem;
    Tuning tuning = {};
    Purpose purpose = Purpose::Race;
    Rival* rival = nullptr; // the library behind `blas`

    bool runsElsewhere() const { return rival != nullptr || kernel->role() == Role::User; }
};

} // namespace gemmscope
