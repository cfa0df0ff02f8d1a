#include "core/recorded/linker.h"

#include "core/explain/plain_code.h"
#include "core/recorded/plain_product.h"

namespace gemmscope {
namespace {

using lab::Slot;

class Linker {
public:
    Linker(const Recording& recording, const Setting& setting, const Moment& moment, bool infers)
        : m_recording(recording)
        , m_setting(setting)
        , m_moment(moment)
        , m_kinds(std::make_shared<PlainInstructions>(setting.plan().format(), setting.dialect())) {
        if (infers)
            m_plain.emplace(*m_kinds, setting.memory(), moment, m_instructions);
    }

    void add(const RecordedStep& step) {
        Instruction instruction{*step.event};
        instruction.place = step.place;
        instruction.ordinal = int(&step - m_recording.steps().data());
        instruction.recorded = {
            .bytes = m_recording.shown(step, step.event->stores() ? Slot::Accessed : Slot::Made),
            .za = m_recording.shown(step, Slot::Za),
            .line = step.line};
        if (step.isPlain())
            instruction.intrinsic = &kindOfAccess(step);
        nameByValue(instruction, step);
        if (m_plain && !instruction.loads())
            m_plain->finish();
        linkOperands(instruction, step);
        linkPredicates(instruction);

        if (m_plain && step.accesses())
            m_plain->add(instruction);
        else
            m_instructions.push_back(instruction);
        if (!instruction.stores())
            remember(step, Slot::Made);
    }

    std::shared_ptr<const Trace> finish(std::span<const std::byte> zaAtStart) {
        if (m_plain)
            m_plain->finish();
        if (m_instructions.front().recorded.za.empty())
            m_instructions.front().recorded.za = zaAtStart;
        return std::make_shared<Trace>(m_setting, m_moment, std::move(m_instructions), m_kinds);
    }

private:
    using Kind = PlainInstructions::Kind;

    int lanesIn(Index bytes, bool areSums) const {
        const Format& format = m_setting.plan().format();
        return int(std::max<Index>((areSums ? format.c : format.a).valuesIn(bytes), 1));
    }

    bool isOperandAt(Index place) const {
        return m_setting.memory().matrixReadAt(place, m_moment) != MatrixName::C;
    }

    // Where its address or its operands cannot tell which elements an instruction has.
    void nameByValue(Instruction& instruction, const RecordedStep& step) const {
        if (instruction.op >= ModelZeroZa) { // they may pass through ZA, to be transposed
            if (const Recording::Cells cells = m_recording.cellsIn(step, Slot::Made);
                Recording::hasAny(cells))
                instruction.recorded.lanes = std::make_shared<Recording::Cells>(cells);
        }
        if (instruction.loads() && !m_recording.isInMatrix(step.place)) {
            const Recording::Cells cells = m_recording.cellsIn(step, Slot::Accessed);
            const Index size = m_setting.plan().format().a.bytesOf(1);
            for (Index byte = 0; const std::optional<Cell>& cell : cells) {
                if (instruction.cellAt(std::exchange(byte, byte + size), m_setting.memory(),
                                       m_moment) != cell)
                    instruction.recorded.loaded = std::make_shared<Recording::Cells>(cells);
            }
        }
    }

    const ModelIntrinsic& kindOfAccess(const RecordedStep& step) const {
        const bool isSum = step.event->stores() || !isOperandAt(step.place);
        const Kind kind = step.event->stores() ? Kind::Store
                          : isSum              ? Kind::LoadSum
                                               : Kind::LoadOperand;
        return m_kinds->of(kind, lanesIn(step.event->bytes, isSum));
    }

    // The latest instruction has made these bytes. A cast may keep only the low ones.
    void remember(const RecordedStep& step, int slot) {
        const Instruction& maker = m_instructions.back();
        const ModelType& type = maker.typeOf('r');
        const int size = maker.vectorBytes(type);
        if (std::ssize(m_recording.shown(step, slot)) < Index{size} * type.vectors)
            return; // a predicate
        for (int member = 0; member < type.vectors; ++member) {
            const model::Value value{int(m_instructions.size()) - 1, member};
            for (int low = size; low == size || low >= 4; low /= 2)
                m_latest[m_recording.hashOf(step, slot, {Index{member} * size, low})] = value;
        }
        if (slot == Slot::Made && type.vectors == 1 && m_recording.isZero(step, slot) &&
            !(maker.loads() && isOperandAt(maker.place)))
            m_zeros[size].push_back({int(m_instructions.size()) - 1});
    }

    void linkOperands(Instruction& user, const RecordedStep& step) {
        if (user.has('s'))
            user.s = valueFor(user, step, 's', Slot::Sum);
        if (user.has('b'))
            user.b = valueFor(user, step, 'b', Slot::B);
        const bool loadIsFolded = user.op != user.intrinsic->op;
        for (int member = 0; !loadIsFolded && member < user.typeOf('a').vectors; ++member)
            user.a[std::size_t(member)] = valueFor(user, step, 'a', Slot::FirstOfA + member);
    }

    // Predicates are told apart by the lanes that they leave on.
    void linkPredicates(Instruction& user) {
        const auto link = [&](model::Value& operand, const model::ActiveLanes& lanes) {
            if (const auto found = m_predicates.find({lanes.bytes, lanes.step});
                found != m_predicates.end())
                operand = found->second;
        };
        if (user.has('p'))
            link(user.predicates[0], user.p);
        if (user.has('q'))
            link(user.predicates[1], user.q);
        if (const ModelKind made = user.typeOf('r').kind;
            made == ModelPredicate || made == ModelCounter)
            m_predicates[{user.p.bytes, user.p.step}] = {int(m_instructions.size())};
    }

    model::Value valueFor(const Instruction& user, const RecordedStep& step, char role, int slot) {
        const bool isFactor = user.multiplies() && role != 's';
        const bool isScalar = user.typeOf(role).kind == ModelScalar;
        if (m_recording.isZero(step, slot) && !isFactor && !user.stores())
            return isScalar ? model::Value{} : nextZero(user, step, slot);
        if (const model::Value maker = makerOf(step, slot))
            return maker;
        if (const model::Value sum = inferredSum(user, step, slot))
            return user.stores() ? model::Value{} : sum; // PlainCode links a store itself

        const bool isData = isScalar ? Recording::hasAny(m_recording.cellsIn(step, slot))
                                     : user.typeOf(role).lanes == ModelFloat;
        return user.multiplies() || user.stores() || isData ? given(user, step, slot)
                                                            : model::Value{};
    }

    // Sums that start at zero are all alike, so each takes the next that is free.
    model::Value nextZero(const Instruction& user, const RecordedStep& step, int slot) {
        std::deque<model::Value>& free = m_zeros[int(m_recording.shown(step, slot).size())];
        if (free.empty())
            return user.multiplies() ? given(user, step, slot) : model::Value{};
        const model::Value value = free.front();
        free.pop_front();
        return value;
    }

    // The latest instruction that made the same bytes, if any did.
    model::Value makerOf(const RecordedStep& step, int slot) const {
        const Range bytes{0, std::ssize(m_recording.shown(step, slot))};
        const auto found = m_latest.find(m_recording.hashOf(step, slot, bytes));
        return found != m_latest.end() ? found->second : model::Value{};
    }

    // A sum that operators have made is known by the element of C that it is stored or added to.
    model::Value inferredSum(const Instruction& user, const RecordedStep& step, int slot) {
        if (!m_plain)
            return {};
        Index place = user.stores() ? user.place : -1;
        if (user.op == ModelAdd) {
            if (const model::Value other =
                    makerOf(step, slot == Slot::B ? Slot::FirstOfA : Slot::B))
                place = m_instructions[std::size_t(other.event)].place;
        }
        const std::optional<Cell> cell =
            m_recording.isInC(place) ? m_setting.memory().cellAt(place, m_moment) : std::nullopt;
        return cell ? m_plain->sumOf(*cell, std::ssize(m_recording.shown(step, slot)))
                    : model::Value{};
    }

    // A step for a value that plain C, or an intrinsic that the model lacks, has made.
    model::Value given(const Instruction& user, const RecordedStep& step, int slot) {
        const auto cells = std::make_shared<Recording::Cells>(m_recording.cellsIn(step, slot));
        const bool isFactor = user.multiplies() && slot != Slot::Sum;
        const bool isSum = !isFactor && !Recording::hasAny(*cells);
        const std::span<const std::byte> bytes = m_recording.shown(step, slot);
        const bool isWideEnough = std::ssize(bytes) >= m_setting.plan().format().c.bytesOf(1);
        const ModelIntrinsic& kind =
            m_kinds->of(isSum && isWideEnough ? Kind::MakeSum : Kind::MakeOperand,
                        lanesIn(std::ssize(bytes), isSum && isWideEnough));
        Instruction made{{.op = kind.op,
                          .intrinsic = &kind,
                          .caller = step.line,
                          .scalableBytes = user.scalableBytes}};
        made.ordinal = user.ordinal;
        made.recorded = {.bytes = bytes, .line = step.line, .lanes = cells};
        m_instructions.push_back(made);
        remember(step, slot);
        return {int(m_instructions.size()) - 1};
    }

    const Recording& m_recording;
    const Setting& m_setting;
    const Moment& m_moment;
    std::shared_ptr<PlainInstructions> m_kinds;
    std::vector<Instruction> m_instructions;
    std::optional<PlainCode> m_plain;
    std::unordered_map<std::size_t, model::Value> m_latest; // by the hash of its bytes
    std::map<int, std::deque<model::Value>> m_zeros;        // by size
    std::map<std::pair<int, int>, model::Value> m_predicates;
};

std::span<const std::byte> zaBefore(const Recording& recording, Index record) {
    for (Index at = record; at >= 0; --at) {
        if (const auto za = recording.shown(recording.steps()[std::size_t(at)], Slot::Za);
            !za.empty())
            return za;
    }
    return {};
}

} // namespace

std::shared_ptr<const Trace> linkedTraceOf(const Recording& recording, const Passage& passage,
                                           const Setting& setting, const Moment& moment) {
    const std::span<const RecordedStep> steps = recording.stepsIn(passage.records);
    const bool infers = passage.multiplies() && isPlainProduct(recording, steps, setting);
    Linker linker(recording, setting, moment, infers);
    for (const RecordedStep& step : steps)
        linker.add(step);
    const bool usesZa = std::ranges::any_of(
        steps, [](const RecordedStep& step) { return step.event->op == ModelOuterProduct; });
    return linker.finish(usesZa ? zaBefore(recording, passage.records.begin)
                                : std::span<const std::byte>());
}

} // namespace gemmscope
