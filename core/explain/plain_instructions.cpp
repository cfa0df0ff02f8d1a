#include "core/explain/plain_instructions.h"

namespace gemmscope {
namespace {

// Each instruction in each Dialect. x86 makes a product in a spare register.
struct ScalarSpellings {
    using Each = std::array<const char*, 3>;
    Number operands;
    Each loadOperand;
    Each loadSum;
    Each multiply;
    Each multiplyAdd;
    Each add;
    Each store;
};

// clang-format off
constexpr ScalarSpellings forFloats{Number::F32,
    {"ldr $r, $m",           "movss $r, $m",                                       "vmovss $r, $m"},
    {"ldr $r, $m",           "movss $r, $m",                                       "vmovss $r, $m"},
    {"fmul $r, $a, $b",      "movaps $r, $a; mulss $r, $b",                        "vmulss $r, $a, $b"},
    {"fmadd $r, $a, $b, $r", "movaps xmm15, $a; mulss xmm15, $b; addss $r, xmm15", "vmulss xmm15, $a, $b; vaddss $r, $r, xmm15"},
    {"fadd $r, $a, $b",      "addss $r, $o",                                       "vaddss $r, $a, $b"},
    {"str $a, $m",           "movss $m, $a",                                       "vmovss $m, $a"}};

constexpr ScalarSpellings forBytes(Number number, const char* loadOnArm, const char* loadOnX86) {
    const auto each = [](const char* onArm, const char* onX86) { return ScalarSpellings::Each{onArm, onX86, onX86}; };
    return {number,
        each(loadOnArm,             loadOnX86),
        each("ldr $r, $m",          "mov $r, $m"),
        each("mul $r, $a, $b",      "mov $r, $a; imul $r, $b"),
        each("madd $r, $a, $b, $r", "mov eax, $a; imul eax, $b; add $r, eax"),
        each("add $r, $a, $b",      "add $r, $o"),
        each("str $a, $m",          "mov $m, $a")};
}
// clang-format on

constexpr ScalarSpellings scalarSpellings[] = {
    forFloats, forBytes(Number::U8, "ldrb $r, $m", "movzx $r, byte ptr $m"),
    forBytes(Number::S8, "ldrsb $r, $m", "movsx $r, byte ptr $m")};

ModelType registerType(Number number, int lanes, bool isX86) {
    ModelType type = laneTypeOf(number);
    type.kind = type.lanes != ModelFloat && lanes == 1 ? ModelGeneral
                : isX86                                ? ModelAvx
                                                       : ModelNeon;
    type.bytes *= lanes;
    return type;
}

} // namespace

const ModelIntrinsic& PlainInstructions::of(Kind kind, int lanes, int lanesOfB) const {
    const auto [entry, isNew] = m_known.try_emplace({kind, lanes, lanesOfB});
    if (isNew)
        entry->second = describe(kind, lanes, lanesOfB);
    return entry->second;
}

ModelIntrinsic PlainInstructions::describe(Kind kind, int lanes, int lanesOfB) const {
    const bool isX86 = m_dialect != Dialect::Arm;
    const ScalarSpellings& spellings =
        *std::ranges::find(scalarSpellings, m_format.a.number, &ScalarSpellings::operands);
    const ModelType operand = registerType(m_format.a.number, lanes, isX86);
    const ModelType other = registerType(m_format.a.number, lanesOfB, isX86);
    const ModelType sum = registerType(m_format.sum, lanes, isX86);
    const ModelType pointer{ModelPointer, ModelUnsigned, 1, 0, 1};
    const ModelType nothing{ModelNothing, ModelUnsigned, 1, 0, 0};
    const ScalarSpellings::Each unspelled{"", "", ""};

    const auto row = [&](ModelOp op, const ScalarSpellings::Each& assembly, ModelType result,
                         const char* roles, std::initializer_list<ModelType> arguments) {
        const char* const text = lanes * lanesOfB == 1 ? assembly[std::size_t(m_dialect)] : "";
        ModelIntrinsic made{"", "", "", 0, op, text, roles, result, {}};
        for (std::size_t at = 0; const ModelType& type : arguments)
            made.arguments[at++].type = type;
        return made;
    };
    switch (kind) {
    case Kind::LoadOperand: return row(ModelLoad, spellings.loadOperand, operand, "m", {pointer});
    case Kind::LoadSum: return row(ModelLoad, spellings.loadSum, sum, "m", {pointer});
    case Kind::Multiply:
        return row(ModelMultiplyAddLow, spellings.multiply, sum, "sab", {sum, operand, other});
    case Kind::MultiplyAdd:
        return row(ModelMultiplyAddLow, spellings.multiplyAdd, sum, "sab", {sum, operand, other});
    case Kind::Add: return row(ModelAdd, spellings.add, sum, "ab", {sum, sum});
    case Kind::Store: return row(ModelStore, spellings.store, nothing, "ma", {pointer, sum});
    case Kind::MultiplyAddLanes:
        return row(ModelMultiplyAdd, unspelled, sum, "sab", {sum, operand, other});
    case Kind::MakeOperand: return row(ModelZero, unspelled, operand, "", {});
    case Kind::MakeSum: break;
    }
    return row(ModelZero, unspelled, sum, "", {});
}

} // namespace gemmscope
