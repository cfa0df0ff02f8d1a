#include "kernels/cpu/features.h"

#include "kernels/os/arm_features.h"

#include <atomic>
#include <cstdlib>

namespace gemmscope {

std::string_view nameOf(Feature feature) {
    constexpr std::string_view names[] = {"NEON", "DotProd", "I8MM",    "SVE",
                                          "SME2", "AVX2",    "AVX-512", "AVX-512 VNNI"};
    return names[std::size_t(feature)];
}

#ifdef __aarch64__

namespace {

Features detect() {
    return armFeatures();
}

} // namespace

// The two instructions are given as numbers, since this file is built for a CPU without them.
VectorLengths threadVectorLengths() {
    const Features features = hostFeatures();
    VectorLengths lengths;
    if (features.has(Feature::Sve))
        asm volatile(".inst 0x04bf5109 /* rdvl x9, #8 */\n mov %w0, w9"
                     : "=r"(lengths.sve)
                     :
                     : "x9");
    if (features.has(Feature::Sme2))
        asm volatile(".inst 0x04bf5909 /* rdsvl x9, #8 */\n mov %w0, w9"
                     : "=r"(lengths.sme)
                     :
                     : "x9");
    return lengths;
}

std::uint32_t currentMidr() {
    std::uint64_t midr = 0;
    if (mayReadMidr())
        asm volatile("mrs %0, midr_el1" : "=r"(midr));
    return std::uint32_t(midr);
}

#else

namespace {

Features detect() {
    Features features;
#ifdef __x86_64__
    __builtin_cpu_init(); // a caller's static constructor may run before the compiler's own
    features.set(Feature::Avx2, __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"));
    // To see how a CPU without AVX-512 would be served.
    const bool wide =
        std::getenv("GEMMSCOPE_NO_AVX512") == nullptr; // NOLINT(concurrency-mt-unsafe)
    features.set(Feature::Avx512,
                 wide && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                     __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
                     __builtin_cpu_supports("bmi2"));
    features.set(Feature::Vnni,
                 features.has(Feature::Avx512) && __builtin_cpu_supports("avx512vnni"));
#endif
    return features;
}

} // namespace

VectorLengths threadVectorLengths() {
    return {};
}

std::uint32_t currentMidr() {
    return 0;
}

#endif

Features hostFeatures() {
    // Not a static with a lock, which a fork could leave held. A CPU with none of the features is
    // asked each time.
    static constinit std::atomic<Features> known{Features()};
    if (const Features features = known.load(std::memory_order_relaxed); features != Features())
        return features;
    known = detect();
    return known;
}

} // namespace gemmscope
