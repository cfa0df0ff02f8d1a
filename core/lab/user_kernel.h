#pragma once

#include "core/child/child_process.h"
#include "core/lab/user_source.h"
#include "kernels/plan/catalogue.h"
#include "kernels/run/watch.h"

#include <memory>

namespace gemmscope {

// It compiles, but crashed or hung in a constructor. That is a wrong kernel, and not bad input.
class FailedToLoad : public UserError {
    using UserError::UserError;
};

// A user's file, built. None of its code ever runs in this process: gemmscope-lab loads it. Any
// thread may use it, and its files last as long as it does.
class UserKernel {
public:
    using Shared = std::shared_ptr<const UserKernel>;

    // The only way in which users' code is ever built. Throws a BuildFailure, or a Refusal if there
    // is no compiler; FailedToLoad if it crashes or hangs while it is loaded; and a ChildLost if
    // the watch stops it. Without a name, it has its file's.
    static Shared build(const UserSource& source, const Watch& watch, const QString& name = {});

    enum class Kind : std::uint8_t {
        Gemm,        // with loops of its own
        Microkernel, // inside our five loops
    };
    Kind kind() const;

    const QString& name() const;
    const UserSource& source() const;
    const QList<Diagnostic>& warnings() const;

    // A row of no catalogue, with Role::User. Its file is its name. Its families have its tiles and
    // blocks, so it can be planned for, but nothing in them can be called.
    const Kernel& kernel() const;

    // Why it is only run on the model, in one sentence. Empty if this CPU runs it.
    QString whyNoSpeed() const;
    bool runsHere() const { return whyNoSpeed().isEmpty(); }

    // The intrinsics that the model lacks. They run as they are, and report nothing.
    const QStringList& unmodelled() const;

    // For gemmscope-lab. The timed one is empty unless it runs here. In the traced one, intrinsics
    // are the model's, and plain loads and stores are reported.
    QString timedLibrary() const;
    QString tracedLibrary() const;

    // Starts gemmscope-lab on one of the two, under a limit of memory. See host/jobs.h.
    std::unique_ptr<ChildProcess> start(const QString& job, Backend backend, const Watch& watch,
                                        const QStringList& more = {}) const;

    // That limit, for a job that itself needs so much.
    static double memoryAllowed(double bytesOfMatrices);

    // What the compiler makes of it for its own instruction set, or plain C for either, with line
    // tables that call the file by the kernel's name. Asking for it may start the compiler.
    struct Assembly {
        QString text;     // empty if no compiler here can make it
        QString compiler; // such as "clang 19 -O3"
    };
    Assembly assembly(bool isX86) const;

    // Whether it is a gemm on bare pointers, which gemmscope calls once, for the whole product.
    bool isPlainGemm() const;

    ~UserKernel();

private:
    struct Parts;
    explicit UserKernel(std::unique_ptr<Parts> parts);
    void describe(const Watch& watch);

    std::unique_ptr<Parts> m_parts;
};

// For files that are raced together: each one's own name, with as many of its folders as it takes
// to tell it from the others.
QStringList namesOfFiles(const QStringList& paths);

} // namespace gemmscope
