#include "app/lab/lab_report.h"

namespace gemmscope {

bool LabReport::mayBeRightAt(Shape size) const {
    const bool wasTimedWrong = timed && timed->outcome == Outcome::Wrong && size == shape;
    return rightness && rightness->mayBeRightAt(size) && !wasTimedWrong;
}

Subject LabReport::subjectAt(Shape size) const {
    return {.kernel = &kernel->kernel(), .shape = size, .user = kernel};
}

// Each holds whole tiles of several usual sizes, so that a kernel's main loop is seen.
Shape LabReport::shapeToLookAt() const {
    constexpr Shape smallest{16, 32, 8};
    for (const Shape size :
         {smallest, {24, 48, 8}, {24, 96, 16}, {32, 32, 32}, {64, 64, 64}, shape}) {
        if (mayBeRightAt(size))
            return size;
    }
    return smallest;
}

Shape shapeToTime(Shape wanted, const Rightness& rightness) {
    constexpr Index farthest = 768;
    constexpr Index leastWorthTiming = 8;
    if (rightness.mayBeRightAt(wanted))
        return wanted;
    for (Index distance = 0; distance <= farthest; ++distance) {
        for (const Index size : {wanted.n - distance, wanted.n + distance}) {
            if (size >= leastWorthTiming && rightness.mayBeRightAt({size, size, size}))
                return {size, size, size};
        }
    }
    return wanted;
}

} // namespace gemmscope
