#include "app/lab/goal.h"

namespace gemmscope {

Goal Goal::of(const Exercise& exercise, const LabReport& report, const References& references) {
    const Shape shape = exercise.shape();
    const bool isAnySize = exercise.mustBeRightAtAnySize();
    const QString right =
        isAnySize ? Text::tr("right at every size") : Text::tr("right at %1").arg(shapeText(shape));
    const bool isRight =
        report.rightness && (isAnySize ? report.rightness->isRight() : report.mayBeRightAt(shape));

    Goal goal;
    bool isMet = false;
    if (const std::optional<Result> solution = references.solutionOf(exercise)) {
        const double speed = exercise.shareOfSolution() * solution->speed.median;
        goal.speed = speed;
        goal.text =
            Text::tr("%1, and %2 GFLOPS at %3").arg(right, rateText(speed), shapeText(shape));
        isMet = isRight && report.shape == shape && report.timed && report.timed->isVerified() &&
                report.timed->speed.median >= speed;
    } else if (references.hasTried(exercise)) {
        goal.text = Text::tr("%1 (this CPU cannot time the solution)").arg(right);
        // Some starters are right, and only slow.
        isMet = isRight && report.text != QString::fromUtf8(exercise.starter());
    } else {
        goal.text = Text::tr("%1, and %2 of the solution's speed on this machine")
                        .arg(right, percentText(exercise.shareOfSolution()));
    }

    if (isMet)
        goal.state = State::Met;
    else if (report.stage == LabReport::Stage::Done && references.hasTried(exercise))
        goal.state = State::Missed;
    const QString forms[] = {Text::tr("The goal: %1."), Text::tr("Not there yet. The goal: %1."),
                             "✓ " + Text::tr("Goal met: %1.")};
    goal.text = forms[std::size_t(goal.state)].arg(goal.text);
    if (isMet && report.rightness && !report.rightness->isRight())
        goal.text = sentences({goal.text, Text::tr("Other sizes do not count here.")});
    return goal;
}

} // namespace gemmscope
