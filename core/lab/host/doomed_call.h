#pragma once

#include "core/lab/host/guarded_matrix.h"

#include <deque>

// A call of the check has a process to itself. However that ends, it leaves a Report of how and
// where. This is global, as signals are.
namespace gemmscope::lab {

struct CallScene {
    rightness::Report* report = nullptr; // in memory that the parent shares
    const char* library = nullptr;
    std::span<const std::byte> stack;
    const std::deque<GuardedMatrix>* matrices = nullptr;
};

// Once, before any fork.
void prepareToLocateEndings();

// From now on, a crash, exit() and the limits of time, memory and output are reported.
void watchForEndings(const CallScene& scene, const rightness::Call& call);

[[noreturn]] void endCall(rightness::Ending ending);
[[noreturn]] void endCallAt(const rightness::BadAccess& access);

} // namespace gemmscope::lab
