#pragma once

#include "core/lab/exercise.h"
#include "core/measure/control.h"

namespace gemmscope {

// What a user's kernel is set beside. Each is measured once for a window.
struct References {
    QList<Result> ladder;
    // By the exercise's file. Empty for one that has no speed on this CPU.
    QHash<QString, std::optional<Result>> solutions;

    // From the lowest rung to `best`.
    QList<Result> ladderAt(Shape shape, ElementType type) const;
    std::optional<Result> solutionOf(const Exercise& exercise) const;
    bool hasTried(const Exercise& exercise) const {
        return solutions.contains(exercise.fileName());
    }

    // Both are for a timed job.
    void measureLadder(Shape shape, ElementType type, Control& control, const Listener& listener);
    void measureSolution(const Exercise& exercise, Control& control);
};

} // namespace gemmscope
