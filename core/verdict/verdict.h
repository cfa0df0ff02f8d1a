#pragma once

#include <QStringList>

#include <optional>

// Why a point is as fast as it is, as plain data. verdict_text.h puts it into words.
namespace gemmscope {

// The first four are also those of a Pipeline.
enum class Limit : std::uint8_t { Compute, Latency, Loads, Overhead, Packing, L2, L3, Memory };

inline QStringList limitNames() {
    return {"compute", "latency", "loads", "overhead", "packing", "L2", "L3", "memory"};
}

// Each limit has one or more.
enum class Cause : std::uint8_t {
    Peak,              // compute
    NarrowVectors,     // compute: the multipliers are busy, but the CPU has better instructions
    FewSums,           // latency
    ManyLoads,         // loads
    OtherInstructions, // overhead, in the K loop
    SmallCall,         // overhead
    ShortK,            // overhead: each tile is written after few multiplications
    Edges,             // overhead
    IdleThreads,       // overhead
    Hidden,            // overhead, inside another library or a user's kernel
    Unexplained,       // overhead: no probe or model accounts for it
    Packing,
    ReadOnce,  // L2, L3 or memory: nothing comes twice
    ReadAgain, // likewise: lines are gone before their next use
    Conflicts, // likewise: lines crowd into a few sets
};

inline QStringList causeNames() {
    return {"peak",        "narrow-vectors", "few-sums",  "many-loads",   "other-instructions",
            "small-call",  "short-k",        "edges",     "idle-threads", "hidden",
            "unexplained", "packing",        "read-once", "read-again",   "conflicts"};
}

// What one call takes from one level, or from beyond it.
struct Flow {
    QString level;      // L1, L2, L3 or memory
    double bytes = 0;   // modelled. For another library, the least that any kernel could take.
    QChar matrix = 'B'; // that most of them belong to
    std::optional<double> ceiling = {}; // measured, in GB/s, on the threads that worked

    bool operator==(const Flow&) const = default;
    double secondsAtCeiling() const { return ceiling ? bytes / *ceiling * 1e-9 : 0; }
};

// One turn of the K loop in the pipeline model.
struct LoopFacts {
    Limit limit = Limit::Compute;
    double busy = 0; // the multipliers' share of cycles
    int loads = 0;
    int stores = 0;
    int multiplies = 0;
    int sums = 0;

    bool operator==(const LoopFacts&) const = default;
};

// For one call, from the CPU's own counters. Each is absent where Linux does not offer it.
struct HardwareCounts {
    std::optional<double> cycles;
    std::optional<double> instructions;
    std::optional<double> l1Misses;
    std::optional<double> lastLevelMisses;

    bool operator==(const HardwareCounts&) const = default;
};

struct Verdict {
    Limit limit = Limit::Compute;
    Cause cause = Cause::Peak;
    double share = 0; // of the time, that is put down to the cause

    // Measured, and absent for another library.
    std::optional<double> packingShare = {};   // of the time
    std::optional<double> gainPackedOnce = {}; // only where packing B takes long
    std::optional<double> speedInL1 = {};      // of the K loop, on the threads that worked

    bool isGainModelled = false; // for a call too long to be tried again
    std::optional<LoopFacts> loop = {};
    QList<Flow> traffic = {}; // from L1 outwards, while there is any
    HardwareCounts counts = {};

    bool operator==(const Verdict&) const = default;
};

} // namespace gemmscope
