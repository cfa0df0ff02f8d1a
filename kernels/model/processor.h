#pragma once

#include "kernels/model/event.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

// A portable stand-in for the vector hardware. Every kernel is compiled against it as well, so any
// machine can run any of them and watch. It says nothing about speed.
namespace gemmscope::model {

class CallSite;
struct Operands;

class Observer {
public:
    virtual ~Observer() = default;

    // An intrinsic has been executed, or plain C++ is about to load or store. While the processor
    // computes, `made` is what goes into registers.
    virtual void saw(const Event& event, std::span<const std::byte> made) = 0;
    // While the processor computes: an intrinsic is about to load or store, which may fault. So is
    // a plain load that is seen only later, because it may turn out to be a part of a broadcast.
    virtual void willAccess(const Event& /*event*/) {}
};

// While one exists, it executes the model's kernels on the thread that made it.
class Processor {
public:
    struct Options {
        int scalableBits = 128; // the vector length of SVE and SME

        // If it does not, intrinsics touch no memory, and each vector holds only the name of the
        // event that made it. That is quick, and shows exactly which event feeds which.
        bool computes = true;

        // Plain loads and stores elsewhere are of local variables, and are not reported.
        std::span<const std::byte> matrices = {};
        bool reportsAllMemory = false; // for code that has buffers of its own
    };

    explicit Processor(Options options, Observer* observer = nullptr);
    ~Processor();
    Processor(const Processor&) = delete;
    Processor& operator=(const Processor&) = delete;

    int scalableBytes() const { return m_options.scalableBits / 8; }
    std::span<const std::byte> za() const { return m_za; }
    // For an Observer that is seeing an intrinsic: one vector of one of its arguments.
    std::span<const std::byte> argument(const Event& event, char role, int member = 0) const;

    // For the code that the kernels are compiled to call. Null if this thread has none.
    static Processor* current();
    // That one, or on a thread that a kernel has started, one that computes unobserved.
    static Processor& forThisThread();
    void execute(const ModelIntrinsic& intrinsic, const std::byte* arguments, std::byte* result);
    void foldNextLoad() { m_folds = true; }
    void reportPlain(ModelOp op, const void* at, Index bytes, const void* caller) {
        const auto offset = std::uintptr_t(at) - std::uintptr_t(m_options.matrices.data());
        if (offset < m_options.matrices.size() || m_options.reportsAllMemory)
            reportInMatrices(op, at, bytes, caller);
    }

private:
    void reportInMatrices(ModelOp op, const void* at, Index bytes, const void* caller);
    CallSite& siteOf(const ModelIntrinsic& intrinsic);
    void foldLoadInto(Event& event, const std::byte* argument);
    void releaseHeldLoad();
    void giveNames(Event& event, std::byte* result) const;
    void computeGroups(CallSite& site, Operands operands, std::byte* result);
    void accessLaneByLane(CallSite& site, const Operands& operands, std::byte* result);
    Value valueIn(const std::byte* vector) const;
    void warnOfAccess(const Event& event);
    void announce(const Event& event, std::span<const std::byte> made);
    void announcePlain();

    Options m_options;
    Observer* m_observer;
    Processor* m_outer;
    std::vector<std::byte> m_za;
    struct CallSites;
    std::unique_ptr<CallSites> m_sites;
    const std::byte* m_arguments = nullptr; // of the latest intrinsic
    const std::byte* m_gathered = nullptr;  // what a gather has so far, in the place of its s
    Index m_events = 0;
    Event m_plain;            // the latest plain load or store
    bool m_folds = false;     // the argument of a ModelRepeat is being worked out
    bool m_holdsLoad = false; // so m_plain has yet to be announced
};

} // namespace gemmscope::model
