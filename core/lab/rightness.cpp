#include "core/lab/rightness.h"

#include "core/rightness/findings.h"

namespace gemmscope {
namespace {

Rightness::Case caseOf(const rightness::Findings::Failure& failure) {
    using State = Rightness::Element::State;
    Rightness::Case shown;
    if (const auto& stop = failure.stop)
        shown = {stop->attempt.shape, {}, {}, stop->file, stop->line};
    if (!failure.miscalculation)
        return shown;
    const auto& [attempt, mistake] = *failure.miscalculation;
    shown.shape = attempt.shape;
    shown.shown = Cell{MatrixName::C, mistake.row, mistake.column};
    for (const rightness::Found& found : attempt.c) {
        const State state = found.isRight     ? State::Right
                            : found.isWritten ? State::Wrong
                                              : State::NeverWritten;
        shown.c << Rightness::Element{state, found.value, found.expected};
    }
    return shown;
}

} // namespace

Rightness Rightness::of(const UserKernel& kernel, const Watch& watch) {
    Rightness result;
    result.findings = std::make_shared<rightness::Findings>(rightness::investigate(kernel, watch));
    result.sizesTried = result.findings->sizesTried;
    result.isOnModel = !result.findings->runsHere;
    if (const auto& failure = result.findings->failure)
        result.failure = caseOf(*failure);
    result.retranslate();
    return result;
}

void Rightness::retranslate() {
    if (findings == nullptr)
        return;
    headline = rightness::headlineOf(*findings);
    details = rightness::detailsOf(*findings);
}

bool Rightness::mayBeRightAt(Shape shape) const {
    if (findings == nullptr)
        return isRight();
    const auto& found = findings->failure;
    // Only the first tile is timed unless another is asked for, and only this CPU's vectors.
    if (!found || found->conditions.tile > 0 || (findings->runsHere && found->conditions.isOnModel))
        return true;
    if (found->pattern)
        return !found->pattern->holdsAt(shape);
    const auto& seen = found->observations;
    return !seen.empty() && std::ranges::none_of(seen, [&](const rightness::Observation& each) {
        return each.isWrong && each.shape == shape;
    });
}

} // namespace gemmscope
