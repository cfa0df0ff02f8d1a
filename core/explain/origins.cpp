#include "core/explain/origins.h"

#include "kernels/model/wiring.h"

namespace gemmscope {
namespace {

// Every lane with an element shows it within a few instructions. One of padding would be followed
// through the whole K loop.
constexpr int mostHops = 12;
constexpr int bytesInSum = 4;

} // namespace

Origins::Origins(const Trace& trace) : m_trace(trace) {
    for (const Instruction& each : trace.instructions()) {
        if (each.op == ModelOuterProduct && m_firstIntoTile[std::size_t(each.tile)] == nullptr)
            m_firstIntoTile[std::size_t(each.tile)] = &each;
    }
}

Origin Origins::inZa(int byte) const {
    const int length = m_trace.setting().scalableBits() / 8;
    const int row = byte / length;
    const Instruction* product = m_firstIntoTile[std::size_t(row % 4)];
    return product != nullptr ? ofSum(*product, (row / 4 * length + byte % length) / bytesInSum)
                              : Origin{};
}

Origin Origins::of(model::Value value, int byte, int hops) const {
    if (!value || hops > mostHops)
        return {};
    const Instruction& maker = m_trace[value];
    const int size = maker.vectorBytes(maker.typeOf('r'));
    if (byte >= size)
        return {};
    // A sum that has yet to gain a product belongs where its first one will.
    const bool startsSum =
        maker.gathersProducts && maker.firstUse >= 0 &&
        (!maker.loads() || m_trace.setting().memory().regionOf(maker.place) != MemoryMap::OfC);
    if (startsSum && hops == 0)
        return ofResult(m_trace[maker.firstUse], byte, hops + 1);
    return ofResult(maker, value.member * size + byte, hops + 1);
}

Origin Origins::ofOperand(const Instruction& user, char role, int byte, int hops) const {
    if (!user.has(role))
        return {};
    const int size = user.vectorBytes(user.typeOf(role));
    return of(user.operand(role, byte / size), byte % size, hops);
}

Origin Origins::ofSum(const Instruction& product, int sum, int hops) const {
    const model::Terms terms = model::termsOf(product, sum);
    Origin origin{MatrixName::C};
    for (const auto& [role, lane, lanes] :
         {std::tuple('a', terms.a, product.p), {'b', terms.b, product.q}}) {
        const int size = product.typeOf(role).laneBytes;
        const bool isOn = product.op != ModelOuterProduct || lanes.has(lane, size);
        const Origin factor = isOn ? ofOperand(product, role, lane * size, hops + 1) : Origin{};
        if (factor.matrix == MatrixName::A)
            origin.row = factor.row;
        else if (factor.matrix == MatrixName::B)
            origin.column = factor.column;
    }
    return origin.row >= 0 || origin.column >= 0
               ? origin
               : ofOperand(product, 's', sum * bytesInSum, hops + 1);
}

Origin Origins::ofResult(const Instruction& maker, int byte, int hops) const {
    if (const auto& lanes = maker.recorded.lanes) {
        const std::optional<Cell> cell =
            (*lanes)[std::size_t(byte) * lanes->size() / std::size_t(maker.bytesOf('r'))];
        return cell ? Origin{cell->matrix, cell->row, cell->column} : Origin{};
    }
    if (const int lane = byte / maker.typeOf('r').laneBytes; !model::worksOn(maker, lane)) {
        const std::optional<model::Wire> kept = model::wireToIdleLane(maker, lane);
        return kept ? ofOperand(maker, kept->role, byte, hops) : Origin{};
    }
    if (maker.multiplies())
        return ofSum(maker, byte / bytesInSum, hops);
    if (model::onlyMoves(maker)) {
        const std::optional<model::Wire> wire = model::wireTo(maker, byte);
        if (!wire)
            return {};
        if (wire->role == 'z')
            return inZa(wire->byte);
        if (wire->role != 'm')
            return ofOperand(maker, wire->role, wire->byte, hops);
        const std::optional<Cell> cell = m_trace.cellAt(maker, wire->byte);
        return cell ? Origin{cell->matrix, cell->row, cell->column} : Origin{};
    }

    const int size = maker.typeOf('r').laneBytes;
    switch (maker.op) {
    case ModelWiden: return ofOperand(maker, 'a', byte / size * maker.typeOf('a').laneBytes, hops);
    case ModelAddPairs: {
        const model::Wire pair = model::pairOf(maker, byte / size);
        return ofOperand(maker, pair.role, pair.byte, hops);
    }
    case ModelShiftLeft:
    case ModelShiftRight: {
        const int within = byte % size + int(maker.op == ModelShiftLeft ? -maker.i : maker.i) / 8;
        return within >= 0 && within < size
                   ? ofOperand(maker, 'a', byte / size * size + within, hops)
                   : Origin{};
    }
    default: break;
    }
    // The newer operand is the nearer to its loads.
    const bool bIsNewer = maker.b.event > maker.a[0].event;
    const Origin first = ofOperand(maker, bIsNewer ? 'b' : 'a', byte, hops);
    if (first.cell())
        return first;
    const Origin second = ofOperand(maker, bIsNewer ? 'a' : 'b', byte, hops);
    return second.cell() || !first.matrix ? second : first;
}

} // namespace gemmscope
