#include "kernels/cpu/cores.h"

#include <algorithm>
#include <span>

namespace gemmscope {
namespace {

constexpr Caches typical(Index l1KiB, int l1Ways, Index l2KiB, int l2Ways, int l2SharedBy) {
    return {.l1 = {l1KiB * 1024, l1Ways},
            .l2 = {l2KiB * 1024, l2Ways, l2SharedBy},
            .l3 = {},
            .fromTable = true};
}

constexpr Caches modest = typical(32, 4, 256, 8, 1);

constexpr CoreDesign inOrder(std::uint32_t part, std::string_view name,
                             Sme2Unit sme2 = Sme2Unit::Absent) {
    return {.part = part, .name = name, .inOrder = true, .caches = modest, .sme2 = sme2};
}

constexpr CoreDesign outOfOrder(std::uint32_t part, std::string_view name,
                                Sme2Unit sme2 = Sme2Unit::Absent) {
    return {.part = part, .name = name, .inOrder = false, .caches = modest, .sme2 = sme2};
}

constexpr CoreDesign unknown = outOfOrder(0, "", Sme2Unit::Possible);

// Part numbers are those of Linux's cputype.h, util-linux's lscpu and Asahi Linux's m1n1.
constexpr CoreDesign designedByArm[] = {
    {0xd03, "Cortex-A53", true, typical(32, 4, 256, 16, 4)},
    {0xd05, "Cortex-A55", true, typical(32, 4, 128, 4, 1)},
    {0xd08, "Cortex-A72", false, typical(32, 2, 1024, 16, 4)},
    {0xd09, "Cortex-A73", false, typical(32, 8, 1024, 16, 4)},
    {0xd0b, "Cortex-A76", false, typical(64, 4, 512, 8, 1)},
    inOrder(0xd02, "Cortex-A34"),
    inOrder(0xd04, "Cortex-A35"),
    outOfOrder(0xd07, "Cortex-A57"),
    outOfOrder(0xd0a, "Cortex-A75"),
    outOfOrder(0xd0c, "Neoverse-N1"),
    outOfOrder(0xd0d, "Cortex-A77"),
    outOfOrder(0xd0e, "Cortex-A76AE"),
    outOfOrder(0xd40, "Neoverse-V1"),
    outOfOrder(0xd41, "Cortex-A78"),
    outOfOrder(0xd42, "Cortex-A78AE"),
    outOfOrder(0xd44, "Cortex-X1"),
    inOrder(0xd46, "Cortex-A510"),
    outOfOrder(0xd47, "Cortex-A710"),
    outOfOrder(0xd48, "Cortex-X2"),
    outOfOrder(0xd49, "Neoverse-N2"),
    outOfOrder(0xd4b, "Cortex-A78C"),
    outOfOrder(0xd4c, "Cortex-X1C"),
    outOfOrder(0xd4d, "Cortex-A715"),
    outOfOrder(0xd4e, "Cortex-X3"),
    outOfOrder(0xd4f, "Neoverse-V2"),
    inOrder(0xd80, "Cortex-A520"),
    outOfOrder(0xd81, "Cortex-A720"),
    outOfOrder(0xd82, "Cortex-X4"),
    outOfOrder(0xd83, "Neoverse-V3AE"),
    outOfOrder(0xd84, "Neoverse-V3"),
    outOfOrder(0xd85, "Cortex-X925"),
    outOfOrder(0xd87, "Cortex-A725"),
    inOrder(0xd88, "Cortex-A520AE"),
    outOfOrder(0xd89, "Cortex-A720AE"),
    outOfOrder(0xd8e, "Neoverse-N3"),
    inOrder(0xd8f, "Cortex-A320"),
    // Their SME2 unit belongs to the cluster, and a chip's maker may leave it out.
    inOrder(0xd8a, "C1-Nano", Sme2Unit::Possible),
    outOfOrder(0xd8b, "C1-Pro", Sme2Unit::Possible),
    outOfOrder(0xd8c, "C1-Ultra", Sme2Unit::Possible),
    outOfOrder(0xd90, "C1-Premium", Sme2Unit::Possible),
};

constexpr CoreDesign designedByApple[] = {
    outOfOrder(0x022, "Apple M1 E-core"),
    outOfOrder(0x023, "Apple M1 P-core"),
    outOfOrder(0x024, "Apple M1 Pro E-core"),
    outOfOrder(0x025, "Apple M1 Pro P-core"),
    outOfOrder(0x028, "Apple M1 Max E-core"),
    outOfOrder(0x029, "Apple M1 Max P-core"),
    outOfOrder(0x032, "Apple M2 E-core"),
    outOfOrder(0x033, "Apple M2 P-core"),
    outOfOrder(0x034, "Apple M2 Pro E-core"),
    outOfOrder(0x035, "Apple M2 Pro P-core"),
    outOfOrder(0x038, "Apple M2 Max E-core"),
    outOfOrder(0x039, "Apple M2 Max P-core"),
    outOfOrder(0x042, "Apple M3 E-core"),
    outOfOrder(0x043, "Apple M3 P-core"),
    outOfOrder(0x044, "Apple M3 Pro E-core"),
    outOfOrder(0x045, "Apple M3 Pro P-core"),
    outOfOrder(0x048, "Apple M3 Max E-core"),
    outOfOrder(0x049, "Apple M3 Max P-core"),
    outOfOrder(0x052, "Apple M4 E-core", Sme2Unit::Present),
    outOfOrder(0x053, "Apple M4 P-core", Sme2Unit::Present),
    outOfOrder(0x054, "Apple M4 Pro E-core", Sme2Unit::Present),
    outOfOrder(0x055, "Apple M4 Pro P-core", Sme2Unit::Present),
    outOfOrder(0x058, "Apple M4 Max E-core", Sme2Unit::Present),
    outOfOrder(0x059, "Apple M4 Max P-core", Sme2Unit::Present),
    outOfOrder(0x062, "Apple M5 E-core", Sme2Unit::Present),
    outOfOrder(0x063, "Apple M5 P-core", Sme2Unit::Present),
};

constexpr CoreDesign designedByQualcomm[] = {
    outOfOrder(0x001, "Oryon", Sme2Unit::Possible),
    // The Silver ones are Cortex-A53s and A55s.
    outOfOrder(0x800, "Kryo 2xx Gold"),
    inOrder(0x801, "Kryo 2xx Silver"),
    outOfOrder(0x802, "Kryo 3xx Gold"),
    inOrder(0x803, "Kryo 3xx Silver"),
    outOfOrder(0x804, "Kryo 4xx Gold"),
    inOrder(0x805, "Kryo 4xx Silver"),
};

struct Implementer {
    std::uint32_t code = 0;
    std::string_view name;
    std::span<const CoreDesign> designs = {};
};

constexpr Implementer implementers[] = {
    {0x41, "Arm", designedByArm},
    {0x42, "Broadcom"},
    {0x43, "Cavium"},
    {0x46, "Fujitsu"},
    {0x48, "HiSilicon"},
    {0x4e, "Nvidia"},
    {0x51, "Qualcomm", designedByQualcomm},
    {0x53, "Samsung"},
    {0x61, "Apple", designedByApple},
    {0x6d, "Microsoft"},
    {0xc0, "Ampere"},
};

constexpr std::uint32_t implementerOf(std::uint32_t midr) {
    return midr >> 24U;
}

constexpr std::uint32_t partOf(std::uint32_t midr) {
    return midr >> 4U & 0xfffU;
}

const Implementer* findImplementer(std::uint32_t midr) {
    const auto* found = std::ranges::find(implementers, implementerOf(midr), &Implementer::code);
    return found != std::end(implementers) ? found : nullptr;
}

// As /proc/cpuinfo writes it. Streams and printf would bring the locale and its locks.
std::string hexadecimal(std::uint32_t value, int digits) {
    std::string text = "0x";
    for (int digit = digits - 1; digit >= 0; --digit)
        text += "0123456789abcdef"[value >> (4 * digit) & 0xfU];
    return text;
}

} // namespace

const CoreDesign& coreDesign(std::uint32_t midr) {
    const Implementer* maker = findImplementer(midr);
    if (maker == nullptr)
        return unknown;
    const auto found = std::ranges::find(maker->designs, partOf(midr), &CoreDesign::part);
    return found != maker->designs.end() ? *found : unknown;
}

std::string coreName(std::uint32_t midr) {
    if (midr == 0)
        return {};
    if (const std::string_view name = coreDesign(midr).name; !name.empty())
        return std::string(name);
    const Implementer* maker = findImplementer(midr);
    const std::string makerName =
        maker != nullptr ? std::string(maker->name) : "CPU " + hexadecimal(implementerOf(midr), 2);
    return makerName + ' ' + hexadecimal(partOf(midr), 3);
}

} // namespace gemmscope
