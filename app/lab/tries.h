#pragma once

#include "core/results/result.h"

namespace gemmscope {

// One text that a file has had.
struct Try {
    int number = 0;
    QString text;
    QList<Result> results = {}; // one for each size at which it was timed

    QString name() const;
    std::optional<Result> resultAt(Shape shape) const;
};

// The texts of one file that have been run or set aside, while the window is open.
class Tries {
public:
    // The oldest first.
    const QList<Try>& all() const { return m_tries; }

    // A text that is known keeps its number. A result replaces any at its size.
    void add(const QString& text, const std::optional<Result>& result = {});

    // Of the other texts with a speed at this size, the first, the fastest and the latest few.
    QList<Try> worthShowing(Shape shape, const QString& currentText) const;

private:
    QList<Try> m_tries;
};

} // namespace gemmscope
