#pragma once

#include "core/request/request.h"

namespace gemmscope {

// The names in the values of --kernel. They are separated by commas, but a file's may have some
// too.
QStringList splitKernelNames(const QStringList& values);

// A request with nothing but these kernels. Files among them are built, and their warnings printed.
// Without a type it has theirs, or else f32.
//
// Throws one Refusal for all that do not compile. One that fails while it is loaded is left out,
// with a note, unless it is the last.
Request requestForKernels(const QStringList& names, std::optional<ElementType> type,
                          const QStringList& flags);

} // namespace gemmscope
