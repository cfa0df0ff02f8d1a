#pragma once

#include "core/lab/builder.h"
#include "core/lab/user_kernel.h"

namespace gemmscope {

// See UserKernel::assembly().
UserKernel::Assembly compileToAssembly(const Workshop& workshop, const Builder::Built& built,
                                       bool isX86);

} // namespace gemmscope
