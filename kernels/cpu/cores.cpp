#include "kernels/cpu/cores.h"

#include <algorithm>

namespace gemmscope {
namespace {

constexpr Caches typical(Index l1KiB, int l1Ways, Index l2KiB, int l2Ways, int l2SharedBy) {
    return {.l1 = {l1KiB * 1024, l1Ways},
            .l2 = {l2KiB * 1024, l2Ways, l2SharedBy},
            .l3 = {},
            .fromTable = true};
}

constexpr CoreDesign unknown{0, "", false, typical(32, 4, 256, 8, 1)};

constexpr CoreDesign designedByArm[] = {
    {0xd03, "Cortex-A53", true, typical(32, 4, 256, 16, 4)},
    {0xd05, "Cortex-A55", true, typical(32, 4, 128, 4, 1)},
    {0xd08, "Cortex-A72", false, typical(32, 2, 1024, 16, 4)},
    {0xd09, "Cortex-A73", false, typical(32, 8, 1024, 16, 4)},
    {0xd0b, "Cortex-A76", false, typical(64, 4, 512, 8, 1)},
};

} // namespace

const CoreDesign& coreDesign(std::uint32_t midr) {
    constexpr std::uint32_t arm = 0x41;
    const auto* found = std::ranges::find(designedByArm, midr >> 4U & 0xfffU, &CoreDesign::part);
    return midr >> 24U == arm && found != std::end(designedByArm) ? *found : unknown;
}

} // namespace gemmscope
