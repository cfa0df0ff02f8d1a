#pragma once

#include "kernels/plan/microkernel.h"
#include "kernels/plan/target.h"

#include <string_view>

namespace gemmscope {

// The two builds of a family. One that is not linked in is null.
struct Code {
    const Family* native = nullptr;
    const Family* model = nullptr;

    const Family* on(Backend backend) const { return backend == Backend::Native ? native : model; }
};

enum class Role : std::uint8_t {
    Rung,    // one family, run as it is
    Best,    // whatever the planner chooses
    Foreign, // another library's
};

// Which parameters a user may set.
struct Tunables {
    bool blocks = false;
    bool prefetch = false;
    bool tile = false;
};

enum class Availability : std::uint8_t { Runs, CpuLacks, NotBuilt };

struct Kernel {
    std::string_view name;
    ElementType type;
    Features needs;
    Code code;
    Tunables tunables;
    const char* idea; // one line, in English
    Role role = Role::Rung;

    Availability availability(const Target& target) const;
    bool runsOn(const Target& target) const { return availability(target) == Availability::Runs; }
};

// Every kernel. Within a type and an architecture, each row can do more than those before it.
std::span<const Kernel> catalogue();

const Kernel* findKernel(std::string_view name, ElementType type);

} // namespace gemmscope
