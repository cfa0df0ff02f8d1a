#include "core/explain/plain_code.h"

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

ModelType scalarType(Number number, bool isX86) {
    ModelType type = laneTypeOf(number);
    type.kind = type.lanes != ModelFloat ? ModelGeneral : isX86 ? ModelAvx : ModelNeon;
    return type;
}

} // namespace

PlainInstructions::PlainInstructions(const Format& format, Dialect dialect) {
    const bool isX86 = dialect != Dialect::Arm;
    const ScalarSpellings& spellings =
        *std::ranges::find(scalarSpellings, format.a.number, &ScalarSpellings::operands);
    const ModelType operand = scalarType(format.a.number, isX86);
    const ModelType sum = scalarType(format.sum, isX86);
    const ModelType pointer{ModelPointer, ModelUnsigned, 1, 0, 1};
    const ModelType nothing{ModelNothing, ModelUnsigned, 1, 0, 0};
    const auto describe = [&](ModelOp op, const ScalarSpellings::Each& assembly, ModelType result,
                              const char* roles, std::initializer_list<ModelType> arguments) {
        ModelIntrinsic made{"", "", "", 0, op, assembly[std::size_t(dialect)], roles, result, {}};
        for (std::size_t at = 0; const ModelType& type : arguments)
            made.arguments[at++].type = type;
        return made;
    };
    loadOperand = describe(ModelLoad, spellings.loadOperand, operand, "m", {pointer});
    loadSum = describe(ModelLoad, spellings.loadSum, sum, "m", {pointer});
    multiply =
        describe(ModelMultiplyAddLow, spellings.multiply, sum, "sab", {sum, operand, operand});
    multiplyAdd =
        describe(ModelMultiplyAddLow, spellings.multiplyAdd, sum, "sab", {sum, operand, operand});
    add = describe(ModelAdd, spellings.add, sum, "ab", {sum, sum});
    store = describe(ModelStore, spellings.store, nothing, "ma", {pointer, sum});
}

PlainCode::PlainCode(const PlainInstructions& kinds, const MemoryMap& memory, const Moment& moment,
                     std::vector<Instruction>& instructions)
    : m_kinds(kinds)
    , m_memory(memory)
    , m_moment(moment)
    , m_instructions(instructions) {}

PlainCode::Sum& PlainCode::sumAt(Index row, Index column) {
    const Box& piece = m_moment.piece;
    m_sums.resize(std::size_t(piece.rows().size * piece.columns().size));
    return m_sums[std::size_t((row - piece.rows().begin) * piece.columns().size + column -
                              piece.columns().begin)];
}

model::Value PlainCode::append(const Instruction& instruction) {
    m_instructions.push_back(instruction);
    return {int(m_instructions.size()) - 1};
}

// It has the source line of the access beside it.
Instruction PlainCode::arithmetic(const ModelIntrinsic& kind, model::Value beside) const {
    return {{.op = kind.op,
             .intrinsic = &kind,
             .caller = m_instructions[std::size_t(beside.event)].caller,
             .i = kind.op == ModelAdd ? -1 : 0}};
}

void PlainCode::add(Instruction access) {
    const bool isOfC = m_memory.matrixOf(access.place) == MatrixName::C;
    access.intrinsic = access.stores() ? &m_kinds.store
                       : isOfC         ? &m_kinds.loadSum
                                       : &m_kinds.loadOperand;
    const std::optional<Cell> cell = m_memory.cellAt(access.place, m_moment);
    const bool isOneElement = access.bytes == access.bytesOf(access.stores() ? 'a' : 'r');
    if (!cell || !isOneElement || !takesPartIn(*cell, m_moment.piece) ||
        (access.stores() && !isOfC)) {
        finish();
        append(access);
    } else if (!isOfC) {
        finish();
        loadFactor(access, *cell);
    } else if (Sum& sum = sumAt(cell->row, cell->column); access.loads()) {
        if (std::exchange(sum.isStored, false)) // it comes back from memory
            sum.sofar = {};
        if (sum.sofar) // otherwise the product that is due is added straight to this
            finish();
        sum.loaded = append(access);
    } else {
        finish();
        access.a[0] = sum.sofar;
        if (sum.loaded) {
            Instruction addition = arithmetic(m_kinds.add, sum.loaded);
            addition.a[0] = sum.loaded;
            addition.b = sum.sofar;
            access.a[0] = append(addition);
        }
        sum = {.sofar = access.a[0], .loaded = {}, .isStored = true};
        append(access);
    }
}

void PlainCode::loadFactor(const Instruction& load, const Cell& cell) {
    const bool isA = cell.matrix == MatrixName::A;
    if (const Index depth = isA ? cell.column : cell.row; std::exchange(m_depth, depth) != depth) {
        m_factors[0].clear();
        m_factors[1].clear();
    }
    const Factor factor{isA ? cell.row : cell.column, append(load)};
    std::vector<Factor>& own = m_factors[isA ? 0 : 1];
    const auto at = std::ranges::lower_bound(own, factor.x, {}, &Factor::x);
    if (at != own.end() && at->x == factor.x) {
        *at = factor; // loaded again: its products have been counted
        return;
    }
    own.insert(at, factor);
    for (const Factor& other : m_factors[isA ? 1 : 0])
        m_due.push_back(isA ? Due{factor, other} : Due{other, factor});
}

void PlainCode::finish() {
    for (const auto& [a, b] : m_due) {
        Sum& sum = sumAt(a.x, b.x);
        Instruction product =
            arithmetic(sum.sofar || sum.loaded ? m_kinds.multiplyAdd : m_kinds.multiply, b.value);
        product.s = sum.sofar ? sum.sofar : std::exchange(sum.loaded, {});
        product.a[0] = a.value;
        product.b = b.value;
        sum.sofar = append(product);
        sum.isStored = false;
    }
    m_due.clear();
}

} // namespace gemmscope
