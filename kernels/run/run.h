#pragma once

#include "kernels/plan/plan.h"
#include "kernels/run/aligned_bytes.h"
#include "kernels/run/watch.h"

namespace gemmscope {

// Carries out a plan, for a product with no dimension of 0. If the watch stops it, C is left half
// done. If there is no memory to pack into, it throws std::bad_alloc before touching C.
void run(const Plan& plan, const Product& product, Watch* watch = nullptr,
         const std::byte* wholeB = nullptr);

// All of B in the plan's packed form, for any number of later runs.
AlignedBytes packWholeB(const Plan& plan, const Operand& b);

// Pins the caller and its OpenMP threads, one to each of these CPUs.
void pinTeam(std::span<const int> cpus);

// The threads that the library uses unless told otherwise.
int defaultThreads();

} // namespace gemmscope
