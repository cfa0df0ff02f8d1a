#pragma once

#include "core/lab/compilation.h"
#include "core/lab/survey.h"
#include "core/lab/user_kernel.h"

namespace gemmscope {

// Has a user's file compiled into text, with the real intrinsics. `compiler` is the one that it is
// built with. Nothing if no compiler here will do.
std::optional<Compilation> listingFor(const Workshop& workshop, Survey survey, QStringList compiler,
                                      bool isX86, const Watch& watch);

// What that has made, once it has succeeded.
UserKernel::Assembly assemblyMadeBy(const Workshop& workshop, const Compilation& listing,
                                    const Watch& watch);

// Both in turn. See UserKernel::assembly().
UserKernel::Assembly compileToAssembly(const Workshop& workshop, const Survey& survey,
                                       const QStringList& compiler, bool isX86);

} // namespace gemmscope
