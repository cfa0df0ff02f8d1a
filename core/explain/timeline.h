#pragma once

#include "core/explain/memory_map.h"
#include "core/explain/subject.h"
#include "kernels/model/processor.h"

#include <map>

namespace gemmscope {

// The instructions of one call of a microkernel, by kind.
struct Mix {
    Index loads = 0;
    Index multiplies = 0;
    Index stores = 0;
    Index others = 0;
    Index bytesLoaded = 0;
    Index operations = 0;
    int registers = 0; // the most in use at once

    Index instructions() const { return loads + multiplies + stores + others; }
    double operationsPerByte() const { return double(operations) / double(bytesLoaded); }
};

// What one step of packing does.
struct PackStep {
    Range buffer; // the offsets that it writes; empty while rows go into ZA
    bool throughZa = false;
    Index panel = 0;
    Range depthInZa; // the values of k that ZA holds
    Index rowsInZa = 0;
};

// A host that sees the model's addresses as MemoryMap does, counted from 0.
class MappedHost : public model::Host {
public:
    static constexpr std::uintptr_t base = 1U << 20U; // keeps the pointers from being null
    static Index mapped(std::uintptr_t address) { return Index(address - base); }
};

// One multiplication as a numbered sequence of steps. While packing, a step places one k-group of
// a micropanel. In the microkernel, it is one instruction of the real body, run on the model.
class Timeline {
public:
    explicit Timeline(const Subject& subject);
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    const Subject& subject() const { return m_subject; }
    const Plan& plan() const { return m_plan; }
    const MemoryMap& memory() const { return m_memory; }
    const Steps& steps() const { return m_steps; }
    const Caches& caches() const { return m_subject.board->core.caches; }

    const Mix& mixOf(const Box& piece) const;
    PackStep packStep(const Block& block, Index number) const;

    // Run the real code, for as long as the processor lives.
    model::Processor::Options options(bool computes) const;
    void multiply(const Moment& moment) const;
    void pack(Phase phase, const Box& block) const;

private:
    Index lengthOf(Phase phase, const Box& box) const;
    Index pieceDepth() const;

    Subject m_subject;
    Plan m_plan;
    MemoryMap m_memory;
    Microkernel m_idle; // the plan's, with packers that do nothing
    Plan m_idlePlan;
    mutable std::map<std::tuple<Index, Index, Index, bool>, Mix> m_mixes;
    Steps m_steps;
};

} // namespace gemmscope
