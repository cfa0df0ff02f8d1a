#pragma once

#include "kernels/plan/catalogue.h"

#include <QString>

namespace gemmscope {

struct CheckReport {
    int cases = 0;
    QString failure; // the first wrong case; empty if there was none
};

// Holds one runnable kernel against a plain reference, on this CPU: every register tile, sizes
// that divide nothing, transposes, gaps, small blocks, threads, and real values.
CheckReport checkKernel(const Kernel& kernel);

} // namespace gemmscope
