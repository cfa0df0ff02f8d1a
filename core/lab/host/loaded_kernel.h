#pragma once

#include "core/lab/kit/entry.h"
#include "core/rivals/host/shared_object.h"
#include "kernels/run/executor.h"

namespace gemmscope::lab {

// A user's library in this process, as a row with Role::User that can be planned for and run like
// a rung. A process may load one timed library and one traced one.
//
// A traced one is called under a model::Processor. Event::source() then calls the user's file by
// the kernel's name.
class LoadedKernel {
public:
    // Its constructors run here. Throws std::runtime_error if it cannot be loaded.
    LoadedKernel(const char* library, std::string name,
                 rival::SharedObject::Binding binding = rival::SharedObject::Binding::Lazy);
    LoadedKernel(const LoadedKernel&) = delete;
    LoadedKernel& operator=(const LoadedKernel&) = delete;

    // Its one family serves both backends.
    const Kernel& kernel() const { return m_kernel; }
    bool isTraced() const { return m_entry.isTraced != 0; }
    // Whether it is a gemm on bare pointers, which takes only whole, dense matrices in rows.
    bool isPlainGemm() const { return m_entry.gemm != nullptr; }
    const rival::SharedObject& file() const { return m_file; }

    // For a Processor: the length of the vectors that it uses, if they are SVE's or SME's.
    int scalableBits(VectorLengths lengths) const {
        return m_kernel.needs().has(Feature::Sme2) ? lengths.sme : lengths.sve;
    }

    // On one thread, for dense matrices in rows.
    Plan planFor(Shape shape, const Target& target = Target::host(),
                 const Tuning& tuning = {}) const;
    // A plan that gemmscope made for the same kernel and sent here, with its pointers mended.
    Plan adopt(Plan plan, VectorLengths lengths) const;

    // One call and nothing else: C must hold zeros. The buffers have plan.packedBytesOfA() and
    // plan.packedBytesOfB() of plan.largestBlock(), and start on cache lines.
    static void multiply(const Plan& plan, const void* a, const void* b, void* c,
                         Buffers buffers = {});

private:
    std::string m_name;
    rival::SharedObject m_file;
    GemmscopeEntry m_entry;
    Microkernel m_microkernel;
    Family m_family;
    Kernel m_kernel;
};

} // namespace gemmscope::lab
