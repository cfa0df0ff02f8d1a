#pragma once

#include "core/lab/host/doomed_call.h"
#include "core/lab/host/loaded_kernel.h"
#include "core/rightness/inputs.h"

namespace gemmscope::lab {

// One call of a kernel on guarded matrices, in a process that is there for nothing else.
class CheckedCall {
public:
    CheckedCall(const LoadedKernel& kernel, const rightness::Call& call,
                std::span<rightness::Found> elementsOfC);

    const std::deque<GuardedMatrix>& matrices() const { return m_matrices; }

    // Ends the process through endCall().
    [[noreturn]] void make();

private:
    struct Operands {
        Plan plan;
        const GuardedMatrix& a;
        const GuardedMatrix& b;
        const GuardedMatrix& c;
        Buffers buffers = {};
    };

    Plan planFor(Shape shape) const;
    const GuardedMatrix& add(rightness::Place place, const Storage& storage, Index rows,
                             Index columns, Index gap = 0);
    Operands operandsFor(Shape shape);
    void multiplyOneTile();
    // Returns the values that it has given to A and B.
    rightness::Inputs multiply(const Operands& operands, unsigned seed) const;
    void multiplyEarlier(const Operands& operands);
    bool judge(const rightness::Inputs& inputs, const GuardedMatrix& c) const;

    const LoadedKernel& m_kernel;
    const Format& m_format;
    rightness::Conditions m_conditions;
    Shape m_shape;
    std::span<rightness::Found> m_elementsOfC;
    std::deque<GuardedMatrix> m_matrices;
};

} // namespace gemmscope::lab
