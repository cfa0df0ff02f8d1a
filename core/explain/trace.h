#pragma once

#include "core/explain/stage.h"

#include <memory>

namespace gemmscope {

// One step of a microkernel. Its operands name earlier instructions of the same Trace.
struct Instruction : model::Event {
    Index place = -1; // the address as the MemoryMap counts, if it has one there
    int ordinal = -1; // among the events of the run; -1 for the arithmetic of plain C++

    std::optional<MatrixName> holds = {}; // what its result is made of; C stands for sums too
    bool isProduct = false;               // it multiplies values of A by values of B
    int firstUse = -1;                    // of its result, or -1
    std::array<int, 4> lastUse = {};      // of each vector of its result

    // A sum stays in one register while instruction after instruction changes it.
    model::Value continues = {};
    int firstInChain = -1;
    bool gathersProducts = false; // on the first of a chain

    // A user's code cannot be run here, so its steps bring what is known of them.
    struct Recorded {
        std::span<const std::byte> bytes = {}; // that it makes, or stores
        std::span<const std::byte> za = {};    // after it; empty if that follows from earlier steps
        const model::SourceLine* line = nullptr;
        // The element in each lane of its result, where that was told by the values.
        std::shared_ptr<const std::vector<std::optional<Cell>>> lanes = {};
        // Those that it loads, from a buffer that holds others by the end of its passage.
        std::shared_ptr<const std::vector<std::optional<Cell>>> loaded = {};
    };
    Recorded recorded = {};

    bool isPlain() const { return caller != nullptr; }
    // It stands for whatever made a value, which no step was seen to make.
    bool isUnseen() const { return isPlain() && op == ModelZero; }
    bool isPlainScalar() const { return isPlain() && lanesOf(stores() ? 'a' : 'r') == 1; }
    bool startsVectorOfSums() const { return gathersProducts && !isPlainScalar(); }
    model::SourceLine source() const {
        return recorded.line != nullptr ? *recorded.line : Event::source();
    }
    // The element so many bytes from its address, at the time when it runs.
    std::optional<Cell> cellAt(Index byte, const MemoryMap& memory, const Moment& moment) const;
    model::Value operand(char role, int member = 0) const;
    void forEachOperand(auto visit) const {
        for (const model::Value& each :
             {s, a[0], a[1], a[2], a[3], b, predicates[0], predicates[1]}) {
            if (each)
                visit(each);
        }
    }
};

// The instructions of one call of a microkernel, by kind.
struct Mix {
    Index loads = 0;
    Index multiplies = 0;
    Index stores = 0;
    Index others = 0;
    Index bytesLoaded = 0;
    Index operations = 0;

    Index instructions() const { return loads + multiplies + stores + others; }
    double operationsPerByte() const {
        return bytesLoaded > 0 ? double(operations) / double(bytesLoaded) : 0;
    }
};

// All that the real code does in one moment's piece, and which instruction feeds which. The views
// of registers and caches are functions of it.
class Trace {
public:
    Trace(const Stage& stage, const Moment& moment);
    // From a recording. Those of the instructions that are plain are of these kinds.
    Trace(const Setting& setting, const Moment& moment, std::vector<Instruction> instructions,
          std::shared_ptr<const class PlainInstructions> plain);

    const Setting& setting() const { return m_setting; }
    // On which it can be run again. Null for a recording.
    const Stage* liveStage() const { return m_stage; }
    const Moment& moment() const { return m_moment; }
    const std::vector<Instruction>& instructions() const { return m_instructions; }
    int size() const { return int(m_instructions.size()); }
    const Instruction& operator[](int step) const { return m_instructions[std::size_t(step)]; }
    const Instruction& operator[](model::Value value) const { return (*this)[value.event]; }

    std::optional<Cell> cellAt(const Instruction& access, Index byte = 0) const {
        return access.cellAt(byte, m_setting.memory(), m_moment);
    }
    Mix mix() const;

private:
    Instruction& edit(int step) { return m_instructions[std::size_t(step)]; }
    std::optional<MatrixName> matrixIn(model::Value value) const;
    void analyse();
    void findUses();
    void findMatrices();
    void findChains();

    const Setting& m_setting;
    const Stage* m_stage = nullptr;
    Moment m_moment;
    std::shared_ptr<const PlainInstructions> m_plain;
    std::vector<Instruction> m_instructions;
};

} // namespace gemmscope
