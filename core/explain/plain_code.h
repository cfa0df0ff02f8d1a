#pragma once

#include "core/explain/trace.h"

namespace gemmscope {

// The scalar instructions that plain C++ comes to, described as intrinsics are.
struct PlainInstructions {
    PlainInstructions(const Format& format, Dialect dialect);

    ModelIntrinsic loadOperand;
    ModelIntrinsic loadSum;
    ModelIntrinsic multiply; // the first product of a sum
    ModelIntrinsic multiplyAdd;
    ModelIntrinsic add;
    ModelIntrinsic store;
};

// Of plain C++, the compiler reports only the loads and stores. This puts the arithmetic between
// them: a product as soon as both of its factors have been loaded, and an addition before a sum is
// stored to an element of C that was loaded.
class PlainCode {
public:
    PlainCode(const PlainInstructions& kinds, const MemoryMap& memory, const Moment& moment,
              std::vector<Instruction>& instructions);

    // Appends a load or a store, after whatever must come before it.
    void add(Instruction access);
    // Appends the products that are due.
    void finish();

private:
    // For one element of the piece of C.
    struct Sum {
        model::Value sofar;
        model::Value loaded; // from C, and not yet added
        bool isStored = false;
    };
    struct Factor {
        Index x; // its row of A or column of B
        model::Value value;
    };
    struct Due {
        Factor a;
        Factor b;
    };

    Sum& sumAt(Index row, Index column);
    model::Value append(const Instruction& instruction);
    Instruction arithmetic(const ModelIntrinsic& kind, model::Value beside) const;
    void loadFactor(const Instruction& load, const Cell& cell);

    const PlainInstructions& m_kinds;
    const MemoryMap& m_memory;
    const Moment& m_moment;
    std::vector<Instruction>& m_instructions;
    std::vector<Sum> m_sums;
    Index m_depth = -1;
    std::array<std::vector<Factor>, 2> m_factors; // of A and B, loaded for that value of k
    std::vector<Due> m_due;
};

} // namespace gemmscope
