#pragma once

#include "kernels/plan/shape.h"

namespace gemmscope::model {

enum class Dialect : std::uint8_t { Scalar, Neon, Sve, Sme, Avx };

// The instruction set that an instruction belongs to, and how it reads its registers.
struct Form {
    Dialect dialect = Dialect::Scalar;
    ElementType type = ElementType::F32;
    int vectorBytes = 4;
    int group = 1; // values of k that one instruction adds to a sum

    int lanes() const { return vectorBytes / int(sumBytes); }
};

enum class Op : std::uint8_t {
    Load,
    Broadcast, // loads a few bytes and repeats them across the vector
    Store,
    Prefetch,
    LoadHigh, // into a general register
    InsertHigh,

    MultiplyAdd,
    MultiplyAddLane,
    MixedDot, // A's bytes have the signedness that B's lack
    MatrixMultiplyAdd,
    OuterProduct,

    Constant,
    Move,
    Widen,
    Scale,
    AddScaled,
    AddPairs,
    Negate,
    Zip,
    Rotate,
    SetPredicate,

    ZeroZa,
    WriteZaRow,
    ReadZaRow,
    ReadZaColumns,
};

constexpr bool isMultiply(Op op) {
    return op >= Op::MultiplyAdd && op <= Op::OuterProduct;
}

constexpr bool isLoad(Op op) {
    return op == Op::Load || op == Op::Broadcast || op == Op::LoadHigh;
}

// Which bytes of a vector an instruction may touch. Every predicate here is a prefix.
struct Predicate {
    Index bytes = 0;
    int number = 0;
};

// One executed instruction. Registers are given by number, or -1.
struct Instruction {
    Op op = Op::Constant;
    Form form;
    int target = -1; // the register written, or stored; for ZA, the tile
    int count = 1;   // of consecutive registers from `target`
    int a = -1;
    int b = -1;
    int lane = 0; // of a; for ZA, the row or column; for a zip, the size of a piece
    int half = 0; // of b; for ReadZaColumns, the tile

    std::uintptr_t address = 0;
    Index bytes = 0; // moved from or to memory; for a broadcast, before it is repeated

    Predicate rows = {};
    Predicate columns = {};

    // Which elements of registers a and b begin the products that go into one lane of the target.
    struct Terms {
        int a;
        int b;
    };
    Terms termsOf(int sum) const {
        if (op == Op::MatrixMultiplyAdd)
            return {sum / 2 * form.group, sum % 2 * form.group};
        if (op == Op::MultiplyAddLane) // a lane number counts within 128 bits
            return {(sum / 4 * 4 + lane) * form.group, (sum + 4 * half) * form.group};
        return {sum * form.group, sum * form.group};
    }
};

} // namespace gemmscope::model
