#pragma once

#include "kernels/plan/shape.h"

#include <string>
#include <string_view>

namespace gemmscope {

struct Cache {
    Index bytes = 0; // 0: there is none
    int ways = 0;    // 0: unknown
    int sharedBy = 1;

    bool operator==(const Cache&) const = default;
};

struct Caches {
    Cache l1;
    Cache l2;
    Cache l3;
    bool fromTable = false; // the system did not report them

    bool operator==(const Caches&) const = default;
};

// Whether the hardware has SME2, which Linux may still not offer.
enum class Sme2Unit : std::uint8_t { Absent, Possible, Present };

// What is known of a design of core. The caches are the smallest that common boards give it.
struct CoreDesign {
    std::uint32_t part = 0;
    std::string_view name;
    bool inOrder = false;
    Caches caches;
    Sme2Unit sme2 = Sme2Unit::Absent;
};

// For an unknown core: no name, and modest caches.
const CoreDesign& coreDesign(std::uint32_t midr);

// "Cortex-A76", or for an unknown core its maker and part, "Arm 0xd99". Empty if `midr` is 0.
std::string coreName(std::uint32_t midr);

constexpr std::uint32_t midrOf(std::uint32_t implementer, std::uint32_t part) {
    return implementer << 24U | part << 4U;
}

} // namespace gemmscope
