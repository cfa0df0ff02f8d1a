#pragma once

#include "app/lab/lab_report.h"
#include "app/lab/references.h"

namespace gemmscope {

// An exercise's goal, and how a report stands to it.
struct Goal {
    enum class State : std::uint8_t { Open, Missed, Met };
    State state = State::Open;
    std::optional<double> speed; // once the solution has been measured
    QString text;                // one sentence

    static Goal of(const Exercise& exercise, const LabReport& report, const References& references);
};

} // namespace gemmscope
