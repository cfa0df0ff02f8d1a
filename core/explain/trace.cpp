#include "core/explain/trace.h"

#include "core/explain/plain_code.h"

namespace gemmscope {
namespace {

using model::Value;

class Recorder : public model::Observer {
public:
    Recorder(const Stage& stage, PlainCode& plain, std::vector<Instruction>& instructions)
        : m_stage(stage)
        , m_plain(plain)
        , m_instructions(instructions) {}

    void saw(const model::Event& event, std::span<const std::byte> /*made*/) override {
        Instruction instruction{event};
        instruction.place = m_stage.mapped(event.address);
        instruction.ordinal = int(m_stepOfEvent.size());
        if (instruction.isPlain()) {
            m_plain.add(instruction);
        } else {
            m_plain.finish();
            for (Value* operand : {&instruction.s, &instruction.b})
                renumber(*operand);
            for (Value& operand : instruction.a)
                renumber(operand);
            for (Value& operand : instruction.predicates)
                renumber(operand);
            m_instructions.push_back(instruction);
        }
        m_stepOfEvent.push_back(int(m_instructions.size()) - 1);
    }

private:
    void renumber(Value& value) const {
        if (value)
            value.event = m_stepOfEvent[std::size_t(value.event)];
    }

    const Stage& m_stage;
    PlainCode& m_plain;
    std::vector<Instruction>& m_instructions;
    std::vector<int> m_stepOfEvent;
};

// What holds no element of A or B is a sum, or a constant.
MatrixName matrixAmong(const std::vector<std::optional<Cell>>& lanes) {
    for (const std::optional<Cell>& cell : lanes) {
        if (cell)
            return cell->matrix;
    }
    return MatrixName::C;
}

bool changesLanesInPlace(const Instruction& instruction) {
    return instruction.op >= ModelAdd && instruction.op <= ModelAddPairs;
}

} // namespace

std::optional<Cell> Instruction::cellAt(Index byte, const MemoryMap& memory,
                                        const Moment& moment) const {
    if (recorded.loaded == nullptr)
        return place < 0 ? std::nullopt : memory.cellAt(place + byte, moment);
    if (byte < 0 || byte >= bytes)
        return std::nullopt;
    return (*recorded.loaded)[std::size_t(byte * std::ssize(*recorded.loaded) / bytes)];
}

Value Instruction::operand(char role, int member) const {
    switch (role) {
    case 's': return s;
    case 'a': return a[std::size_t(member)];
    case 'b': return b;
    case 'p': return predicates[0];
    case 'q': return predicates[1];
    default: return {};
    }
}

Trace::Trace(const Stage& stage, const Moment& moment)
    : m_setting(stage)
    , m_stage(&stage)
    , m_moment(moment)
    , m_plain(std::make_shared<PlainInstructions>(stage.plan().format(), stage.dialect())) {
    m_instructions.reserve(std::size_t(moment.phase == Phase::Multiply ? moment.length : 0));
    PlainCode plain(*m_plain, stage.memory(), m_moment, m_instructions);
    Recorder recorder(stage, plain, m_instructions);
    const model::Processor processor(stage.options(false), &recorder);
    stage.multiply(moment);
    plain.finish();
    analyse();
}

Trace::Trace(const Setting& setting, const Moment& moment, std::vector<Instruction> instructions,
             std::shared_ptr<const PlainInstructions> plain)
    : m_setting(setting)
    , m_moment(moment)
    , m_plain(std::move(plain))
    , m_instructions(std::move(instructions)) {
    analyse();
}

void Trace::analyse() {
    findUses();
    findMatrices();
    findChains();
}

std::optional<MatrixName> Trace::matrixIn(Value value) const {
    return value ? (*this)[value].holds : std::nullopt;
}

void Trace::findUses() {
    for (int step = 0; step < size(); ++step) {
        edit(step).lastUse.fill(step);
        edit(step).forEachOperand([&](Value operand) {
            Instruction& maker = edit(operand.event);
            maker.lastUse[std::size_t(operand.member)] = step;
            maker.firstUse = maker.firstUse < 0 ? step : maker.firstUse;
        });
    }
}

void Trace::findMatrices() {
    for (Instruction& each : m_instructions) {
        const std::optional<MatrixName> ofA = matrixIn(each.a[0]);
        const std::optional<MatrixName> ofB = matrixIn(each.b);
        if (each.recorded.lanes)
            each.holds = matrixAmong(*each.recorded.lanes);
        else if (each.recorded.loaded)
            each.holds = matrixAmong(*each.recorded.loaded);
        else if (each.loads())
            each.holds = m_setting.memory().matrixReadAt(each.place, m_moment);
        else if (each.multiplies() || each.op >= ModelZeroZa)
            each.holds = MatrixName::C;
        else
            each.holds = ofA ? ofA : ofB;
        each.isProduct = each.multiplies() && ofA && ofB && ofA != MatrixName::C &&
                         ofB != MatrixName::C && ofA != ofB;
    }
}

void Trace::findChains() {
    for (int step = 0; step < size(); ++step) {
        Instruction& each = edit(step);
        const auto endsHere = [&](Value value) {
            return value && (*this)[value].lastUse[std::size_t(value.member)] == step;
        };
        if (endsHere(each.s))
            each.continues = each.s;
        for (const Value operand : {each.a[0], each.b}) {
            if (changesLanesInPlace(each) && endsHere(operand) &&
                (!each.continues ||
                 (*this)[operand].firstInChain < (*this)[each.continues].firstInChain))
                each.continues = operand;
        }
        each.firstInChain = each.continues ? (*this)[each.continues].firstInChain : step;
        if (!each.continues || each.holds != MatrixName::C)
            continue;

        // Where no instruction both multiplies and adds, a product is added by the next.
        const auto isBareProduct = [&](Value value) {
            return value && (*this)[value].isProduct && !(*this)[value].has('s');
        };
        Instruction& first = edit(each.firstInChain);
        first.holds = MatrixName::C; // a zero turns out to be a sum
        first.gathersProducts |=
            each.isProduct || isBareProduct(each.a[0]) || isBareProduct(each.b);
    }
}

Mix Trace::mix() const {
    Mix mix{.operations = m_moment.piece.shape().operations()};
    for (const Instruction& each : m_instructions) {
        ++(each.loads()     ? mix.loads
           : each.isProduct ? mix.multiplies
           : each.stores()  ? mix.stores
                            : mix.others);
        mix.bytesLoaded += each.loads() ? each.bytes : 0;
    }
    return mix;
}

} // namespace gemmscope
