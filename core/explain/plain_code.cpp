#include "core/explain/plain_code.h"

namespace gemmscope {
namespace {

using PlainKind = PlainInstructions::Kind;

// One number, or in a user's code also one vector of floats.
bool isFollowed(const Instruction& access) {
    const char role = access.stores() ? 'a' : 'r';
    const ModelType& type = access.typeOf(role);
    if (access.lanesOf(role) == 1)
        return access.bytes == type.laneBytes;
    return type.vectors == 1 && type.lanes == ModelFloat && type.laneBytes == sizeof(float);
}

} // namespace

PlainCode::PlainCode(const PlainInstructions& kinds, const MemoryMap& memory, const Moment& moment,
                     std::vector<Instruction>& instructions)
    : m_kinds(kinds)
    , m_memory(memory)
    , m_moment(moment)
    , m_instructions(instructions) {}

PlainCode::Sum& PlainCode::sumAt(const Cell& cell) {
    const Box& piece = m_moment.piece;
    return m_sums[(cell.row - piece.rows().begin) * piece.columns().size + cell.column -
                  piece.columns().begin];
}

model::Value PlainCode::sumOf(const Cell& cell, Index bytes) {
    finish();
    const model::Value sofar =
        takesPartIn(cell, m_moment.piece) ? sumAt(cell).sofar : model::Value{};
    return sofar && maker(sofar).bytesOf('r') == bytes ? sofar : model::Value{};
}

model::Value PlainCode::append(const Instruction& instruction) {
    m_instructions.push_back(instruction);
    return {int(m_instructions.size()) - 1};
}

// It has the source line of the access beside it.
Instruction PlainCode::arithmetic(const ModelIntrinsic& kind, model::Value beside) const {
    const Instruction& access = maker(beside);
    Instruction made{{.op = kind.op,
                      .intrinsic = &kind,
                      .caller = access.isPlain() ? access.caller : access.intrinsic}};
    made.recorded.line = access.recorded.line;
    return made;
}

void PlainCode::add(Instruction access) {
    const bool isOfC = m_memory.matrixOf(access.place) == MatrixName::C;
    if (access.intrinsic == nullptr)
        access.intrinsic = &m_kinds.of(access.stores() ? PlainKind::Store
                                       : isOfC         ? PlainKind::LoadSum
                                                       : PlainKind::LoadOperand);
    const std::optional<Cell> cell = access.cellAt(0, m_memory, m_moment);
    if (!cell || !isFollowed(access) || !takesPartIn(*cell, m_moment.piece) ||
        (access.stores() && cell->matrix != MatrixName::C)) {
        finish();
        append(access);
    } else if (cell->matrix != MatrixName::C) {
        loadFactor(access, *cell);
    } else if (access.loads()) {
        loadSum(access, *cell);
    } else {
        storeSum(access, *cell);
    }
}

void PlainCode::loadSum(const Instruction& load, const Cell& cell) {
    Sum& sum = sumAt(cell);
    if (std::exchange(sum.isStored, false)) // it comes back from memory
        sum.sofar = {};
    if (sum.sofar) // otherwise the product that is due is added straight to this
        finish();
    sum.loaded = append(load);
}

void PlainCode::storeSum(Instruction store, const Cell& cell) {
    finish();
    Sum& sum = sumAt(cell);
    if (!store.a[0] && sum.loaded) {
        Instruction addition =
            arithmetic(m_kinds.of(PlainKind::Add, store.lanesOf('a')), sum.loaded);
        addition.a[0] = sum.loaded;
        addition.b = sum.sofar;
        addition.recorded.bytes = store.recorded.bytes;
        store.a[0] = append(addition);
    } else if (!store.a[0]) {
        store.a[0] = sum.sofar;
    }
    sum = {.sofar = store.a[0], .loaded = {}, .isStored = true};
    append(store);
}

void PlainCode::loadFactor(const Instruction& load, const Cell& cell) {
    finish();
    Factor factor{.value = append(load), .first = cell};
    if (const int size = load.typeOf('r').laneBytes; load.bytes > size) {
        const std::optional<Cell> next = load.cellAt(size, m_memory, m_moment);
        factor.along = next && next->x() == cell.x() ? Factor::Along::K : Factor::Along::X;
    }

    // Code that goes on to another k has done with the factors that it has used.
    const auto side = std::size_t(cell.matrix);
    if (std::exchange(m_depths[side], cell.k()) != cell.k())
        std::erase_if(m_factors[side], [](const auto& each) { return each.second.isUsed; });

    const auto [entry, isNew] = m_factors[side].try_emplace({cell.k(), cell.x()}, factor);
    Factor& own = entry->second;
    if (!isNew && own.along == factor.along) {
        own.value = factor.value; // loaded again: its products have been counted
        return;
    }
    own = factor;
    for (auto& [key, other] : m_factors[1 - side])
        cell.matrix == MatrixName::A ? pair(own, other) : pair(other, own);
}

void PlainCode::pair(Factor& a, Factor& b) {
    using enum Factor::Along;
    const auto multiply = [&](const Due& due, Index k) {
        a.isUsed = b.isUsed = true;
        if (m_done.insert({due.sum.row, due.sum.column, k}).second)
            m_due.push_back(due);
    };
    const auto lanesOf = [&](const Factor& factor) { return maker(factor.value).lanesOf('r'); };

    if (a.along == K && b.along == K) {
        if (a.first.k() == b.first.k() && lanesOf(a) == lanesOf(b))
            multiply({a.value, b.value, {}, {MatrixName::C, a.first.x(), b.first.x()}},
                     a.first.k());
        return;
    }

    // A vector of sums lies along a row of C, if it can.
    const bool bIsWhole = b.along == X || a.along == K;
    const Factor& whole = bIsWhole ? b : a;
    const Factor& other = bIsWhole ? a : b;
    for (int lane = 0; lane < (other.along == Nothing ? 1 : lanesOf(other)); ++lane) {
        const Index x = other.first.x() + (other.along == X ? lane : 0);
        const Index k = other.first.k() + (other.along == K ? lane : 0);
        const Cell sum =
            bIsWhole ? Cell{MatrixName::C, x, b.first.x()} : Cell{MatrixName::C, a.first.x(), x};
        if (k == whole.first.k() && takesPartIn(sum, m_moment.piece))
            multiply({whole.value, other.value, lane, sum}, k);
    }
}

void PlainCode::finish() {
    for (const Due& due : m_due) {
        Sum& sum = sumAt(due.sum);
        const int lanes = maker(due.whole).lanesOf('r');
        const auto fits = [&](model::Value value) {
            return value && maker(value).lanesOf('r') == lanes;
        };
        const model::Value before = fits(sum.sofar)    ? sum.sofar
                                    : fits(sum.loaded) ? std::exchange(sum.loaded, {})
                                                       : model::Value{};
        const PlainKind kind = !due.lane ? PlainKind::MultiplyAddLanes
                               : before  ? PlainKind::MultiplyAdd
                                         : PlainKind::Multiply;
        Instruction product = arithmetic(m_kinds.of(kind, lanes, maker(due.other).lanesOf('r')),
                                         {std::max(due.whole.event, due.other.event)});
        product.s = before;
        product.a[0] = due.whole;
        product.b = due.other;
        product.i = due.lane.value_or(-1);
        sum.sofar = append(product);
        sum.isStored = false;
    }
    m_due.clear();
}

} // namespace gemmscope
