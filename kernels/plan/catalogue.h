#pragma once

#include "kernels/plan/microkernel.h"
#include "kernels/plan/target.h"

#include <string_view>

namespace gemmscope {

enum class Role : std::uint8_t {
    Rung,    // a file of kernels/ladder, run as it is written
    Tuned,   // a file of kernels/tuned, with the parameters that it is given
    Best,    // whatever the planner chooses among the tuned kernels
    Foreign, // another library's
    User,    // a user's file, which runs in a process of its own and is in no catalogue
};

// What the build made of one file, in one type. It declares these in built_code.h.
struct Code {
    Role role;
    ElementType type;
    Features needs = {};
    std::string_view file = {};
    const Family* native = nullptr; // null for another architecture, and for a rung in the library
    const Family* model = nullptr;  // null in the library

    const Family* on(Backend backend) const { return backend == Backend::Native ? native : model; }
};

enum class Availability : std::uint8_t { Runs, CpuLacks, NotBuilt };

struct Kernel {
    std::string_view name;
    Code code;
    const char* idea; // one line, in English

    constexpr Role role() const { return code.role; }
    constexpr ElementType type() const { return code.type; }
    constexpr Features needs() const { return code.needs; }
    bool isForX86() const {
        return needs().has(Feature::Avx2) || needs().has(Feature::Avx512) ||
               needs().has(Feature::Vnni);
    }
    constexpr bool hasOwnCode() const { return !code.file.empty(); }
    Tunables tunables() const {
        return code.model != nullptr ? code.model->tunables() : Tunables{};
    }

    Availability availability(const Target& target) const;
    bool runsOn(const Target& target) const { return availability(target) == Availability::Runs; }
};

// Every kernel: the ladder, the tuned kernels, `best` and `blas`.
std::span<const Kernel> catalogue();

const Kernel* findKernel(std::string_view name, ElementType type);

// What the library runs under a kernel's name: the tuned kernel of the same instruction set and
// type. Null if there is none, or no kernel.
const Kernel* tunedFor(const Kernel* kernel);

} // namespace gemmscope
