#pragma once

#include "core/child/parent_link.h"

#include <string>

// gemmscope-lab JOB LIBRARY NAME [MORE...], as UserKernel::start() starts it. Each job answers its
// parent's questions until there are no more.
namespace gemmscope::lab {

struct Errand {
    const ParentLink& parent;
    const char* library;
    std::string name; // of the kernel
    std::span<char* const> more;
    // The job runs on this, which is large and has the same alignment every time. Below it is a
    // guard.
    std::span<const std::byte> stack;
};

void describe(const Errand& errand);
void check(const Errand& errand);
void timeKernel(const Errand& errand); // for a Rival
void countMisses(const Errand& errand);
void recordSteps(const Errand& errand);

} // namespace gemmscope::lab
