#pragma once

#include "core/measure/control.h"
#include "core/measure/workload.h"

namespace gemmscope {

struct Pace {
    int samples = 7;
    double sampleSeconds = 0.02; // shorter calls are batched to take so long
    double giveUpSeconds = 0;    // above 0: a first call that takes longer is abandoned
};

struct Timing {
    Outcome outcome = Outcome::Skipped; // if stopped or abandoned
    Speed speed = {};
    bool disturbed = false;
};

// Warms up, takes samples, and only then, if C is right, gives a speed.
Timing timeAndVerify(const std::function<void()>& multiply, Workload& workload, Pace pace,
                     Control& control);

} // namespace gemmscope
