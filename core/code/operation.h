#pragma once

#include "core/code/k_loop.h"

namespace gemmscope {

struct MachineRegister {
    static constexpr int count = 96; // of ids

    int id = 0;    // the same for every view of it, such as w4 and x4
    QString name;  // v4 for any view of NEON's; otherwise as it is written
    int bytes = 0; // of the view; 16 for one that scales, and 0 for any that is no vector
};

// What one instruction asks of a core.
struct Operation {
    // Those from IntegerMultiply on multiply.
    enum class Work : std::uint8_t {
        None, // it only loads or stores
        Integer,
        Branch,
        Vector,
        Shift,
        Insert, // of a general register into a lane
        FloatAdd,
        IntegerMultiply,
        FloatMultiply,
        FloatMultiplyAdd,
        WideningMultiply,
        DotProduct,
        OuterProduct,
        ByteOuterProduct,
    };
    enum class Memory : std::uint8_t { None, Load, Store, Prefetch };

    Work work = Work::None;
    int bytes = 0; // of its widest vector
    int lanes = 0; // of results in that, for one that multiplies

    Memory memory = Memory::None;
    int accesses = 0;    // a pair is two
    int accessBytes = 0; // of each; 0 for a general register's
    QList<MachineRegister> address = {};
    bool stepsAddress = false; // it also moves the first of those on

    QList<MachineRegister> reads = {};
    std::optional<MachineRegister> sum = {}; // what it adds to, which a core may need only late
    QList<MachineRegister> writes = {};

    bool multiplies() const { return work >= Work::IntegerMultiply; }
    MachineInstruction::Kind kind() const;

    // Takes AArch64, or x86 in Intel's syntax. What it does not know counts as simple work.
    static Operation of(const QString& text, bool isX86);
};

// With its kind and its result filled in.
MachineInstruction machineInstruction(const QString& text, bool isX86);

} // namespace gemmscope
