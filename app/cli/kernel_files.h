#pragma once

#include "app/system/signals.h"
#include "core/lab/user_kernel.h"
#include "core/request/request.h"

namespace gemmscope {

// The names in the values of --kernel. They are separated by commas, but a file's may have some
// too.
QStringList splitKernelNames(const QStringList& values);

// What becomes of files that do not compile, if others do.
enum class BadFiles : std::uint8_t { Refused, LeftOut };

// A request with nothing but these kernels. Files among them are built, and their warnings printed.
// Without a type it has theirs, or else f32.
//
// Throws one Refusal for all that are refused. One that fails while it is loaded is left out,
// with a note, unless it is the last.
Request requestForKernels(const QStringList& names, std::optional<ElementType> type,
                          const QStringList& flags, BadFiles badFiles);

// Ctrl-C stops the watch, and ends the program once the work has cleared up after itself.
void untilInterrupted(const std::function<void(const Watch&)>& work);

// For work that cannot be stopped. While the result exists, Ctrl-C removes these kernels' temporary
// files before it ends the program.
Interruption removingFilesIfInterrupted(const QList<UserKernel::Shared>& kernels);

void printWarnings(const UserKernel& kernel); // the first few

} // namespace gemmscope
