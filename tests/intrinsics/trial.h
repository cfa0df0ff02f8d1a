// What passes between hold_intrinsics and a library of cases.
#pragma once

#include <stdint.h>

enum { TrialSlots = 8, TrialLanes = 64, TrialMemoryBytes = 4096 }; // NOLINT(performance-enum-size)

// Each slot has room for the longest vector.
struct __attribute__((aligned(256))) TrialInputs {
    float reals[TrialSlots][TrialLanes];
    uint32_t bits[TrialSlots][TrialLanes];
    int32_t few[TrialSlots][TrialLanes]; // of so few values that some are equal
    int32_t gates[2][TrialLanes];        // negative where a predicate is on
    int32_t offsets[TrialLanes];         // small, and all different
    uint32_t indices[TrialLanes];        // likewise, and not negative
    int32_t small[TrialSlots];
};

// All that a call may change.
struct __attribute__((aligned(256))) TrialState {
    uint8_t result[4 * 256];
    uint8_t memory[TrialMemoryBytes];
    uint8_t za[256 * 256];
};

struct TrialCase {
    const char* call; // null after the last
    void (*run)(const struct TrialInputs* in, struct TrialState* state);
};
