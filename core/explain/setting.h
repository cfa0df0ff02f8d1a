#pragma once

#include "core/explain/memory_map.h"
#include "core/explain/subject.h"

namespace gemmscope {

// How instructions are spelled. Plain loops take the board's architecture.
enum class Dialect : std::uint8_t { Arm, BaselineX86, Avx };

Dialect dialectOf(const Subject& subject, const Kernel& running);

// What all the steps of a subject have in common: its plan, its memory and its CPU.
class Setting {
public:
    Setting(Subject subject, const Plan& plan, MemoryMap memory)
        : m_subject(std::move(subject))
        , m_plan(plan)
        , m_memory(std::move(memory)) {}
    Setting(const Setting&) = delete;
    Setting& operator=(const Setting&) = delete;

    const Subject& subject() const { return m_subject; }
    const Plan& plan() const { return m_plan; }
    const MemoryMap& memory() const { return m_memory; }
    Dialect dialect() const { return dialectOf(m_subject, *m_plan.kernel); }
    bool isX86() const { return dialect() != Dialect::Arm; }
    bool isNaive() const {
        return m_subject.user == nullptr && m_plan.microkernel->tile == TileShape{1, 1};
    }
    int scalableBits() const;

private:
    Subject m_subject;
    Plan m_plan;
    MemoryMap m_memory;
};

} // namespace gemmscope
