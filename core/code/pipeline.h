#pragma once

#include "core/code/k_loop.h"
#include "core/verdict/verdict.h"

namespace gemmscope {

struct CoreModel;

// Some turns of a K loop on the units of a core, once it has settled. Every load hits L1.
struct Pipeline {
    enum class Limit : std::uint8_t { Compute, Latency, Loads, Overhead };

    struct Unit {
        QString name; // translated: "load 1", "FMA 2"
        bool multiplies = false;
    };
    // An instruction on a unit.
    struct Slot {
        int unit;
        int cycle;
        int cycles;      // for which it keeps the unit
        int instruction; // of the KLoop
        int turn;        // 0 is the first that is shown whole; earlier ones are negative
        // A pair of loads has two slots, and on x86 so has a multiplication that loads a factor.
        MachineInstruction::Kind kind = MachineInstruction::Other; // of this part
        QString result = {};                                       // likewise
    };
    // A cycle in which a unit that multiplies has nothing to do.
    struct Gap {
        int unit;
        int cycle;
        Limit cause; // never Compute
    };

    QString core;      // the one that is modelled
    QString basis;     // translated, short: "modelled: every load hits", or whose figures they are
    QList<Unit> units; // those that load, store or work on vectors
    int cycles = 0;    // that are listed: at least 64, and two turns
    QList<Slot> issued;
    QList<Gap> gaps;

    double cyclesPerStep = 0; // for one turn
    double busy = 0;          // the share of the multiplying units' cycles spent on products
    Limit limit = Limit::Compute;
    LoopFacts facts;
    QString caption; // one sentence, from the values

    // Of the multiplying units' cycles. Those in which they do other work count as Overhead.
    double shareLostTo(Limit cause) const;

    static Pipeline of(const KLoop& loop, const Setting& setting);
    // Without a basis. A loop that multiplies nothing gives no units and no cycles.
    static Pipeline on(const CoreModel& core, const KLoop& loop);
};

QString nameOf(Pipeline::Limit limit); // for JSON: compute, latency, loads, overhead

} // namespace gemmscope
