#pragma once

#include "kernels/os/cpu_set.h"

// What the program around us wants of parallel code. We bring no OpenMP runtime and start none,
// but read the standard variables, and ask the program's own runtime if it has one.
namespace gemmscope {

// Whether OMP_NUM_THREADS holds a number.
bool hostNamesThreadCount();

// The threads that a parallel region would get here: one, inside another.
int hostThreadLimit();

// The CPUs that work of the calling thread may run on. That is its affinity, unless OpenMP has
// bound it to one of its places: then the other places are meant for the rest of its team.
CpuSet cpusForCaller();

} // namespace gemmscope
