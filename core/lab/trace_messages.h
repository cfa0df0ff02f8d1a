#pragma once

#include "core/explain/miss_counter.h"
#include "kernels/cpu/topology.h"
#include "kernels/plan/plan.h"

// What gemmscope asks of gemmscope-lab's jobs `count` and `record`, and what they report. The first
// question is a TraceOrder, and each later one a byte. Each answer is some records, or none if the
// job is only at work. A record is a Tag, and what that says.
namespace gemmscope::lab {

struct TraceOrder {
    Plan plan;
    VectorLengths lengths;
    Caches caches;
    std::array<Index, 3> starts; // of A, B and C, as the MemoryMap counts
    int run = 0;                 // of `record`: 0 has small values, and the others ElementNames
};

// Misses are counted until the model has done so much work: accesses and intrinsics.
inline constexpr Index mostEventsCounted = 100'000'000;

// A recording has every step up to the first limit. After that it has a stretch each time that the
// count of steps has doubled.
inline constexpr Index stepsRecordedWhole = 100'000;
inline constexpr Index stepsInStretch = 8'000;
inline constexpr Index startOfLastStretch = 128 * stepsRecordedWhole;

// A small array on the stack is registers in the timed build. None could be larger than this.
inline constexpr Index largestLocalBytes = 2048;

enum class Tag : std::uint8_t {
    Site,   // a SiteRecord, and the texts of its file, name, spelling, assembly and roles
    Bytes,  // a text, which steps then name by its number
    Step,   // a StepRecord
    Gap,    // steps are left out here
    Line,   // an int, an L1Tally, and the text of a file
    Totals, // a TotalsRecord
    End,
};

// One place in the code.
struct SiteRecord {
    int line = 0;
    bool isPlain = false;
    ModelIntrinsic intrinsic = {};
};

// The values that a step has to do with. Only run 0 has the last two.
struct Slot {
    enum : std::uint8_t { Sum, FirstOfA, B = FirstOfA + 4, P, Q, Made, Accessed, Za, Event, Count };
};

struct StepRecord {
    int site = 0;
    bool isOnStack = false;
    Index place = -1;
    std::array<int, Slot::Count> contents = {}; // numbers of Bytes; 0 is none
};

struct TotalsRecord {
    MissCounter::Totals totals;
    double ownLines = 0;  // that it has touched
    double shareDone = 1; // of the multiply-adds
    bool isCutShort = false;
};

} // namespace gemmscope::lab
