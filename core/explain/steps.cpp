#include "core/explain/steps.h"

namespace gemmscope {
namespace {

// Two loops over the threads' shares, the plan's five, and three over the pieces of a tile.
constexpr std::size_t shareLevels = 2;
constexpr std::size_t pieceLevel = shareLevels + levelOfTile + 3;

std::optional<Phase> phaseOf(std::size_t level) {
    switch (level) {
    case shareLevels + levelOfBlockB: return Phase::PackB;
    case shareLevels + levelOfBlockA: return Phase::PackA;
    case pieceLevel: return Phase::Multiply;
    default: return std::nullopt;
    }
}

void record(Moment& moment, std::size_t level, const Box& box) {
    switch (level) {
    case shareLevels - 1: moment.share = box; break;
    case shareLevels + levelOfBlockB: moment.blockOfB = box; break;
    case shareLevels + levelOfBlockA: moment.blockOfA = box; break;
    case shareLevels + levelOfTile: moment.tile = box; break;
    case pieceLevel: moment.piece = box; break;
    default: break;
    }
}

} // namespace

Steps::Steps(const Plan& plan, Shape largestPiece, Length length)
    : m_whole(Box::of(plan.shape))
    , m_length(std::move(length)) {
    auto [jc, pc, ic, outer, inner] = plan.nest();
    if (plan.microkernel->holdsB)
        inner.step = plan.blocking.mc;
    m_loops = {{{Axis::N, plan.shareColumns},
                {Axis::M, plan.shareRows},
                jc,
                pc,
                ic,
                outer,
                inner,
                {Axis::M, largestPiece.m},
                {Axis::K, largestPiece.k},
                {Axis::N, largestPiece.n}}};
    m_count = stepsInside(0, m_whole);
}

Steps::Steps(const Plan& plan)
    : Steps(plan, plan.shape,
            [](Phase phase, const Box&) { return phase == Phase::Multiply ? 1 : 0; }) {}

Index Steps::slices(std::size_t level, const Box& box) const {
    return ceilDiv(box[m_loops[level].axis].size, m_loops[level].step);
}

Box Steps::slice(std::size_t level, const Box& box, Index number) const {
    const auto [axis, step] = m_loops[level];
    Box result = box;
    result[axis] = {box[axis].begin + number * step,
                    std::min(step, box[axis].size - number * step)};
    return result;
}

Index Steps::ownSteps(std::size_t level, const Box& slice) const {
    const std::optional<Phase> phase = phaseOf(level);
    return phase ? m_length(*phase, slice) : 0;
}

Index Steps::stepsOf(std::size_t level, const Box& slice) const {
    return ownSteps(level, slice) + (level + 1 < levels ? stepsInside(level + 1, slice) : 0);
}

// All slices are alike but the last, which may be short, and the first, which may not read C.
Index Steps::stepsInside(std::size_t level, const Box& box) const {
    const Index count = slices(level, box);
    const auto steps = [&](Index number) { return stepsOf(level, slice(level, box, number)); };
    if (count > 2 && m_loops[level].axis == Axis::K)
        return steps(0) + (count - 2) * steps(1) + steps(count - 1);
    return (count > 1 ? (count - 1) * steps(0) : 0) + steps(count - 1);
}

// `choose` picks a slice at each level. The phase is the first that reaches beyond `step`.
Moment Steps::descend(const std::function<Index(std::size_t, const Box&, Index)>& choose,
                      Index step) const {
    Moment moment;
    Box box = m_whole;
    Index passed = 0;
    bool found = false;
    for (std::size_t level = 0; level < levels; ++level) {
        const Index number =
            found ? 0 : std::clamp<Index>(choose(level, box, passed), 0, slices(level, box) - 1);
        if (number > 0)
            passed += stepsOf(level, slice(level, box, 0));
        if (number > 1)
            passed += (number - 1) * stepsOf(level, slice(level, box, 1));
        box = slice(level, box, number);
        record(moment, level, box);

        const Index length = ownSteps(level, box);
        if (!found && length > 0 && (step < passed + length || level == pieceLevel)) {
            found = true;
            moment.phase = phaseOf(level).value_or(Phase::Multiply);
            moment.firstStep = passed;
            moment.length = length;
        }
        passed += length;
    }
    return moment;
}

Moment Steps::at(Index step) const {
    step = std::clamp<Index>(step, 0, m_count - 1);
    Moment moment = descend([&](std::size_t level, const Box& box, Index passed) -> Index {
        if (slices(level, box) == 1)
            return 0;
        const Index beyondFirst = step - passed - stepsOf(level, slice(level, box, 0));
        return beyondFirst < 0 ? 0 : 1 + beyondFirst / stepsOf(level, slice(level, box, 1));
    }, step);
    moment.step = step;
    return moment;
}

Moment Steps::at(Position position) const {
    const Index wanted[] = {position.row, position.column, position.depth};
    Moment moment = descend([&](std::size_t level, const Box& box, Index) {
        const auto [axis, step] = m_loops[level];
        return (wanted[std::size_t(axis)] - box[axis].begin) / step;
    }, m_count);
    moment.step = moment.firstStep;
    return moment;
}

bool Steps::sample(Index budget, const Visit& visit) const {
    Moment moment;
    return sampleInside(0, m_whole, moment, budget, 1, visit);
}

// The first iteration finds the caches cold, and stands for itself. Those after it stand for the
// rest.
bool Steps::sampleInside(std::size_t level, const Box& box, Moment& moment, Index budget,
                         double weight, const Visit& visit) const {
    const Index count = slices(level, box);
    const Index each = budget == unblocked ? 0 : stepsOf(level, slice(level, box, 0));
    const bool fits = budget == unblocked || stepsInside(level, box) <= budget;
    const Index taken = fits ? count : std::min(count, std::max<Index>(budget / each, 2));
    bool cut = taken < count;
    for (Index number = 0; number < taken; ++number) {
        const Box inner = slice(level, box, number);
        const double innerWeight =
            number == 0 ? weight : weight * double(count - 1) / double(taken - 1);
        record(moment, level, inner);
        if (const std::optional<Phase> phase = phaseOf(level))
            visit(*phase, moment, innerWeight);
        if (level + 1 < levels)
            cut |= sampleInside(level + 1, inner, moment,
                                fits || each <= budget / taken ? unblocked : budget / taken,
                                innerWeight, visit);
    }
    return cut;
}

} // namespace gemmscope
