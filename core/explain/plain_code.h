#pragma once

#include "core/explain/plain_instructions.h"
#include "core/explain/trace.h"

#include <set>
#include <unordered_map>

namespace gemmscope {

// Of plain C++, the compiler reports only the loads and stores. This puts the arithmetic between
// them: a product as soon as both of its factors have been loaded, and an addition before a sum is
// stored to an element of C that was loaded. Operators on vectors are followed likewise.
class PlainCode {
public:
    PlainCode(const PlainInstructions& kinds, const MemoryMap& memory, const Moment& moment,
              std::vector<Instruction>& instructions);

    // Appends a load or a store, after whatever must come before it.
    void add(Instruction access);
    // Appends the products that are due.
    void finish();
    // The sum that starts at an element of C, if it is of this size.
    model::Value sumOf(const Cell& cell, Index bytes);

private:
    // For one element of the piece of C.
    struct Sum {
        model::Value sofar;
        model::Value loaded; // from C, and not yet added
        bool isStored = false;
    };
    struct Factor {
        enum class Along : std::uint8_t { Nothing, X, K }; // the way in which its lanes differ
        model::Value value;
        Cell first;
        Along along = Along::Nothing;
        bool isUsed = false;
    };
    // Each lane of `whole`, times one lane of `other`, or with none, times the same lane.
    struct Due {
        model::Value whole;
        model::Value other;
        std::optional<int> lane;
        Cell sum;
    };

    Sum& sumAt(const Cell& cell);
    const Instruction& maker(model::Value value) const {
        return m_instructions[std::size_t(value.event)];
    }
    model::Value append(const Instruction& instruction);
    Instruction arithmetic(const ModelIntrinsic& kind, model::Value beside) const;
    void loadSum(const Instruction& load, const Cell& cell);
    void storeSum(Instruction store, const Cell& cell);
    void loadFactor(const Instruction& load, const Cell& cell);
    void pair(Factor& a, Factor& b);

    const PlainInstructions& m_kinds;
    const MemoryMap& m_memory;
    const Moment& m_moment;
    std::vector<Instruction>& m_instructions;
    std::unordered_map<Index, Sum> m_sums;
    std::array<Index, 2> m_depths{-1, -1}; // of the latest factors of A and B
    std::array<std::map<std::pair<Index, Index>, Factor>, 2> m_factors; // by k and x
    std::set<std::array<Index, 3>> m_done;                              // row, column and k
    std::vector<Due> m_due;
};

} // namespace gemmscope
