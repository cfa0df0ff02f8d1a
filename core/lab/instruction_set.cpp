#include "core/lab/instruction_set.h"

#include <QRegularExpression>

namespace gemmscope {
namespace {

#define SSE_MACROS "__x86_64__ __SSE__ __SSE2__ __SSE3__ __SSSE3__ __SSE4_1__ __SSE4_2__"
#define AVX2_MACROS SSE_MACROS " __AVX__ __AVX2__ __FMA__"
#define AVX512_MACROS AVX2_MACROS " __AVX512F__ __AVX512BW__ __AVX512DQ__ __AVX512VL__"
#define AVX512_FLAGS "-mfma -mbmi2 -mavx512f -mavx512bw -mavx512dq -mavx512vl"
#define NEON_MACROS "__aarch64__ __ARM_NEON __ARM_FEATURE_FMA"

using Architecture = InstructionSet::Architecture;

// clang-format off
constexpr InstructionSet instructionSets[] = {
    {},
    {Architecture::X86, {},                    "intrin", "",                              "",                                 SSE_MACROS},
    {Architecture::X86, {Feature::Avx2},       "intrin", R"(\b_mm256_|\b__m256|\b_mm_fn?m(add|sub)|\b_mm_broadcast)", "-mavx2 -mfma", AVX2_MACROS},
    {Architecture::X86, {Feature::Avx512},     "intrin", R"(\b_mm512_|\b__m512|\b__mmask|\b_mm(256)?_maskz?_(?!i\d\dgather))", AVX512_FLAGS, AVX512_MACROS},
    {Architecture::X86, {Feature::Vnni},       "intrin", R"(\b_mm512_\w*dp(bus|wss)d)",   AVX512_FLAGS " -mavx512vnni",       AVX512_MACROS " __AVX512VNNI__"},
    {Architecture::Arm, {Feature::Neon},       "arm_neon", "",                            "-march=armv8-a",                   NEON_MACROS},
    {Architecture::Arm, {Feature::DotProduct}, "arm_neon", R"(\bvdotq?_)",                "-march=armv8.2-a+dotprod",         NEON_MACROS " __ARM_FEATURE_DOTPROD"},
    {Architecture::Arm, {Feature::I8mm},       "arm_neon", R"(\bv(us)?mmlaq_|\bv(us|su)dotq?_)", "-march=armv8.2-a+i8mm",     NEON_MACROS " __ARM_FEATURE_MATMUL_INT8"},
    {Architecture::Arm, {Feature::Sve},        "arm_sve", "",                             "-march=armv8.2-a+sve",             NEON_MACROS " __ARM_FEATURE_SVE"},
    {Architecture::Arm, {Feature::Sme2},       "arm_sme", "",                             "-march=armv8-a+sme2",              NEON_MACROS " __ARM_FEATURE_SME __ARM_FEATURE_SME2"},
};
// clang-format on

} // namespace

std::span<const InstructionSet> InstructionSet::all() {
    return instructionSets;
}

const InstructionSet& InstructionSet::of(const QStringList& headers, const QString& code) {
    const QString included = headers.join(' ');
    const InstructionSet* richest = instructionSets;
    for (const InstructionSet& set : instructionSets) {
        // SSE has no Feature. It counts as AVX2, unless this is a CPU that has only SSE.
        const bool takesSse =
            set.needs == Features{Feature::Avx2} && (set.runsHere() || !isThisMachineX86);
        if (included.contains(set.header) &&
            (takesSse || code.contains(QRegularExpression(set.names))))
            richest = &set;
    }
    return *richest;
}

Scaling InstructionSet::scaling() const {
    return needs.has(Feature::Sme2)  ? Scaling::Sme
           : needs.has(Feature::Sve) ? Scaling::Sve
                                     : Scaling::Fixed;
}

QStringList InstructionSet::flagsToPretend() const {
    QStringList definitions;
    for (const QString& macro : QString(macros).split(' ', Qt::SkipEmptyParts))
        definitions << "-D" + macro + "=1";
    return definitions;
}

QStringList flagsForThisCpu() {
    const Features features = hostFeatures();
    if (isThisMachineX86) {
        QStringList flags{"-march=native"};
        if (!features.has(Feature::Avx512)) // it may only be switched off
            flags << "-mno-avx512f";
        return flags;
    }
    // A compiler that does not know the core would enable nothing for it.
    const std::pair<Feature, const char*> extensions[] = {
        {Feature::DotProduct, "+dotprod"}, {Feature::I8mm, "+i8mm"}, {Feature::Sve, "+sve"}};
    QString architecture = features.has(Feature::DotProduct) ? "armv8.2-a+fp16" : "armv8-a";
    for (const auto& [feature, extension] : extensions)
        architecture += features.has(feature) ? extension : "";
    // Under an emulator, it is a cross compiler, for which `native` means nothing.
    if (qEnvironmentVariableIsSet("GEMMSCOPE_EMULATOR"))
        return {"-march=" + architecture};
    return {"-march=" + architecture, "-mtune=native"};
}

bool isHeaderOfIntrinsics(const QString& header) {
    return header.endsWith("intrin.h") || header.startsWith("arm_");
}

bool looksLikeIntrinsic(const QString& name) {
    static const QRegularExpression spelling(
        R"(^(_mm\w+|_MM_\w+|_CMP_\w+|__m\d+\w*|__mmask\d+|_(k|cvt|tile_)\w+|sv\w+|SV_\w+|__arm_\w+)"
        R"(|v\w+_(bf|[fsup])\d+(_x\d)?|[a-z]+\d+x\d+(x\d)?_t)$)");
    return spelling.match(name).hasMatch();
}

} // namespace gemmscope
