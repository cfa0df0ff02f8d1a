#pragma once

#include "core/explain/memory_map.h"
#include "core/lab/user_kernel.h"

namespace gemmscope {

namespace rightness {
struct Findings;
}

// Whether a user's kernel is right, and if not, a small case that shows how.
struct Rightness {
    struct Element {
        enum class State : std::uint8_t { Right, Wrong, NeverWritten };
        State state = State::Right;
        double found = 0;
        double expected = 0;
    };

    struct Case {
        Shape shape;
        QList<Element> c;          // row by row; empty if the call did not return
        std::optional<Cell> shown; // the element that `details` works out
        QString file; // with a line: where it goes out of bounds or crashes, at any size
        int line = 0;
    };

    int sizesTried = 0;
    bool isOnModel = false;
    std::optional<Case> failure;
    QString headline;    // such as "Wrong whenever 4 does not divide N."
    QStringList details; // a sentence each
    std::shared_ptr<const rightness::Findings> findings = {}; // that the rest is made from

    bool isRight() const { return !failure; }

    // Words the headline and the details again, in the language of now.
    void retranslate();
    // Whether what was found leaves hope that it is right at this size.
    bool mayBeRightAt(Shape shape) const;

    // Throws a ChildLost if the watch stops it.
    static Rightness of(const UserKernel& kernel, const Watch& watch);
};

} // namespace gemmscope
