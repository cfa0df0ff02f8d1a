#include "kernels/plan/catalogue.h"

#include <algorithm>

// Marks a text for the app's translation. The library itself has no Qt.
#define TRANSLATABLE(context, text) text

// Declares both builds of a family from isa/. They are weak, so one that is left out is null:
// another architecture's native code, or the model in the library.
#define FAMILY(name)                                                                               \
    namespace native {                                                                             \
    [[gnu::weak, gnu::visibility("hidden")]] extern const Family name;                             \
    }                                                                                              \
    namespace model {                                                                              \
    [[gnu::weak, gnu::visibility("hidden")]] extern const Family name;                             \
    }                                                                                              \
    constexpr Code name{&native::name, &model::name};

namespace gemmscope {

// clang-format off
FAMILY(naiveF32) FAMILY(naiveU8) FAMILY(naiveS8) FAMILY(autovec)
FAMILY(neonFourByFour) FAMILY(neonTiled) FAMILY(neonPrefetch) FAMILY(neonPacked)
FAMILY(neonU8) FAMILY(neonS8) FAMILY(neonDotU8) FAMILY(neonDotS8)
FAMILY(neonI8mmU8) FAMILY(neonI8mmS8)
FAMILY(sveF32) FAMILY(sveU8) FAMILY(sveS8) FAMILY(sme2F32) FAMILY(sme2U8) FAMILY(sme2S8)
FAMILY(avx2FourByFour) FAMILY(avx2Tiled) FAMILY(avx2Prefetch) FAMILY(avx2Packed)
FAMILY(avx2U8) FAMILY(avx2S8) FAMILY(avx512Packed) FAMILY(avx512U8) FAMILY(avx512S8)

namespace {

using enum ElementType;
using enum Feature;

constexpr Tunables fixed{};
constexpr Tunables blocks{.blocks = true};
constexpr Tunables distance{.blocks = true, .prefetch = true};
constexpr Tunables everything{.blocks = true, .prefetch = true, .tile = true};

constexpr auto naive = TRANSLATABLE("Text", "Three plain loops, one multiplication at a time");
constexpr auto vectorised = TRANSLATABLE("Text", "Loops reordered so that the compiler vectorises them");
constexpr auto fourByFour = TRANSLATABLE("Text", "A 4×4 tile of C stays in four vector registers");
constexpr auto tiled = TRANSLATABLE("Text", "The 4×4 tile, inside blocks that fit the cache");
constexpr auto prefetched = TRANSLATABLE("Text", "Cache blocks, and B is fetched ahead of its use");
constexpr auto packed = TRANSLATABLE("Text", "Packed micropanels feed a large register tile");
constexpr auto wide = TRANSLATABLE("Text", "Packed micropanels and 512-bit vectors");
constexpr auto widening = TRANSLATABLE("Text", "Bytes are widened to 16 bits, then multiplied");
constexpr auto dot = TRANSLATABLE("Text", "Each lane sums four byte products at once");
constexpr auto matrix = TRANSLATABLE("Text", "One instruction multiplies a 2×8 by an 8×2 matrix");
constexpr auto scalable = TRANSLATABLE("Text", "One code for any vector length, with predicated edges");
constexpr auto outer = TRANSLATABLE("Text", "Outer products fill the four tiles of ZA");
constexpr auto best = TRANSLATABLE("Text", "The library's own choice for each shape");
constexpr auto foreign = TRANSLATABLE("Text", "Another library's cblas_sgemm, for comparison");

constexpr Kernel rows[] = {
    {"naive",         F32, {},           naiveF32,       fixed,      naive},
    {"autovec",       F32, {},           autovec,        fixed,      vectorised},
    {"neon-4x4",      F32, {Neon},       neonFourByFour, fixed,      fourByFour},
    {"neon-tiled",    F32, {Neon},       neonTiled,      blocks,     tiled},
    {"neon-prefetch", F32, {Neon},       neonPrefetch,   distance,   prefetched},
    {"neon-packed",   F32, {Neon},       neonPacked,     everything, packed},
    {"sve-packed",    F32, {Sve},        sveF32,         distance,   scalable},
    {"sme2-packed",   F32, {Sme2},       sme2F32,        blocks,     outer},
    {"avx2-4x4",      F32, {Avx2},       avx2FourByFour, fixed,      fourByFour},
    {"avx2-tiled",    F32, {Avx2},       avx2Tiled,      blocks,     tiled},
    {"avx2-prefetch", F32, {Avx2},       avx2Prefetch,   distance,   prefetched},
    {"avx2-packed",   F32, {Avx2},       avx2Packed,     everything, packed},
    {"avx512-packed", F32, {Avx512},     avx512Packed,   everything, wide},
    {"best",          F32, {},           {},             fixed,      best, Role::Best},
    {"blas",          F32, {},           {},             fixed,      foreign, Role::Foreign},

    {"naive",         U8,  {},           naiveU8,        fixed,      naive},
    {"neon-packed",   U8,  {Neon},       neonU8,         distance,   widening},
    {"neon-dot",      U8,  {DotProduct}, neonDotU8,      everything, dot},
    {"neon-i8mm",     U8,  {I8mm},       neonI8mmU8,     distance,   matrix},
    {"sve-packed",    U8,  {Sve},        sveU8,          distance,   scalable},
    {"sme2-packed",   U8,  {Sme2},       sme2U8,         blocks,     outer},
    {"avx2-packed",   U8,  {Avx2},       avx2U8,         distance,   widening},
    {"avx512-packed", U8,  {Vnni},       avx512U8,       everything, dot},
    {"best",          U8,  {},           {},             fixed,      best, Role::Best},

    {"naive",         S8,  {},           naiveS8,        fixed,      naive},
    {"neon-packed",   S8,  {Neon},       neonS8,         distance,   widening},
    {"neon-dot",      S8,  {DotProduct}, neonDotS8,      everything, dot},
    {"neon-i8mm",     S8,  {I8mm},       neonI8mmS8,     distance,   matrix},
    {"sve-packed",    S8,  {Sve},        sveS8,          distance,   scalable},
    {"sme2-packed",   S8,  {Sme2},       sme2S8,         blocks,     outer},
    {"avx2-packed",   S8,  {Avx2},       avx2S8,         distance,   widening},
    {"avx512-packed", S8,  {Vnni},       avx512S8,       everything, dot},
    {"best",          S8,  {},           {},             fixed,      best, Role::Best},
};
    // clang-format on

} // namespace

Availability Kernel::availability(const Target& target) const {
    if (!target.features.hasAll(needs))
        return Availability::CpuLacks;
    return role != Role::Rung || code.on(target.backend) != nullptr ? Availability::Runs
                                                                    : Availability::NotBuilt;
}

std::span<const Kernel> catalogue() {
    return rows;
}

const Kernel* findKernel(std::string_view name, ElementType type) {
    const auto* found = std::ranges::find_if(
        rows, [&](const Kernel& row) { return row.name == name && row.type == type; });
    return found == std::end(rows) ? nullptr : found;
}

} // namespace gemmscope
