#pragma once

#include "kernels/model/event.h"

#include <span>

namespace gemmscope::model {

// An intrinsic's operands, each with the vectors of its group side by side.
struct Operands {
    const std::byte* s = nullptr;
    const std::byte* a = nullptr;
    const std::byte* b = nullptr;
    std::byte* za = nullptr;
};

// Does to the result, to memory or to ZA what the real instruction does, bit for bit.
void compute(const Event& event, const Operands& operands, std::byte* result);

// One lane as a number.
double laneOf(const std::byte* vector, const ModelType& type, int lane);

} // namespace gemmscope::model
