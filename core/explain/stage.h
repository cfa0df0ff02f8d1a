#pragma once

#include "core/explain/setting.h"
#include "kernels/model/processor.h"
#include "kernels/os/address_space.h"

namespace gemmscope {

// Runs one part of a subject's real code, in memory that lies as its MemoryMap says. The caller
// holds a Processor, made with options(), for as long as that takes.
class Stage : public Setting {
public:
    // Throws a Refusal if the matrices do not even fit the address space.
    explicit Stage(const Subject& subject) : Stage(subject, subject.plan()) {}

    model::Processor::Options options(bool computes) const;

    // An event's address as the MemoryMap counts, or -1 for one elsewhere, such as a scratch tile.
    Index mapped(std::uintptr_t address) const {
        const std::uintptr_t offset = address - std::uintptr_t(m_space.bytes().data());
        return offset < m_space.bytes().size() ? Index(offset) : -1;
    }
    std::byte* at(Index address) const { return m_space.bytes().data() + address; }

    void multiplyAll() const; // as a timed run does, on one thread
    void multiply(const Moment& moment) const;
    void pack(MatrixName matrix, const Box& block) const;

    // Gives values to all that Moment::alone(piece) reads. Only a run that computes needs them.
    void fill(const Box& piece) const;
    // Takes back the memory that runs have written.
    void clear() const { m_space.discard(); }

private:
    Stage(const Subject& subject, const Plan& plan);
    Product product() const;
    TileFunction microkernel() const;

    AddressSpace m_space;
    Microkernel m_idle; // the plan's, with packers that do nothing
    Plan m_idlePlan;
};

} // namespace gemmscope
