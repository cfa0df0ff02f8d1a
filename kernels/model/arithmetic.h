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

inline std::byte* memoryOf(const Event& event) {
    return reinterpret_cast<std::byte*>(event.address); // NOLINT(*-no-int-to-ptr)
}

// Does to the result, to memory or to ZA what the real instruction does, bit for bit.
void compute(const Event& event, const Operands& operands, std::byte* result);

// The last step of that, for arithmetic: puts into the lanes that are off what belongs there.
void fillIdleLanes(const Event& event, const Operands& operands, std::byte* result);

// The bits of a lane, extended as its type says.
std::int64_t wholeLane(const std::byte* vector, const ModelType& type, int lane);

// One lane as a number.
double laneOf(const std::byte* vector, const ModelType& type, int lane);

} // namespace gemmscope::model
