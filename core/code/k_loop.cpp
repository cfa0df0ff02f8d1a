#include "core/code/k_loop.h"

#include "core/code/assembly_reader.h"
#include "core/code/traced_loop.h"
#include "core/lab/user_kernel.h"
#include "core/text/text.h"

#include <QFile>

namespace gemmscope {
namespace {

// What kernels/listings.cmake made of a rung. Empty if no compiler could.
QString listingOf(const QString& file, bool isX86) {
    QFile listing(QString(":/listings/%1/%2.s").arg(isX86 ? "x86_64" : "aarch64", file));
    return listing.open(QIODevice::ReadOnly) ? QString::fromUtf8(listing.readAll()) : QString();
}

} // namespace

KLoop KLoop::of(const Stage& stage) {
    const Plan& plan = stage.plan();
    const bool isX86 = stage.isX86();
    if (plan.kernel->role() == Role::Rung) {
        const QString file = qs(plan.kernel->code.file);
        const QString assembly = listingOf(file, isX86);
        const QList<MachineInstruction> instructions = busiestOf(
            loopsForTile(innermostLoopsIn(assembly, isX86, file), plan.microkernel->tile), isX86);
        if (!instructions.isEmpty())
            return {.instructions = instructions,
                    .compiler = compilerOf(assembly) + " -O3", // see rung_flags in kernels.cmake
                    .isX86 = isX86};
    }
    return {.instructions = tracedLoopOf(stage), .compiler = {}, .isX86 = isX86};
}

// A file may have other loops that multiply, such as those of its own test, or for its edges.
KLoop KLoop::around(const QSet<int>& lines, const Subject& subject) {
    const bool isX86 = dialectOf(subject, *subject.kernel) != Dialect::Arm;
    const UserKernel::Assembly assembly = subject.user->assembly(isX86);
    QList<InnermostLoop> loops =
        loopsForTile(innermostLoopsIn(assembly.text, isX86, subject.user->name()),
                     subject.plan().microkernel->tile);
    loops.removeIf([&](const InnermostLoop& loop) {
        return std::ranges::none_of(loop.instructions, [&](const MachineInstruction& each) {
            return lines.contains(each.line);
        });
    });
    return {.instructions = busiestOf(loops, isX86), .compiler = assembly.compiler, .isX86 = isX86};
}

KLoop KLoop::of(const Timeline& timeline) {
    const Trace& first = timeline.traceOf(timeline.steps().at(Position{}));
    if (const Stage* stage = first.liveStage())
        return of(*stage);

    QSet<int> lines;
    for (const Instruction& each : first.instructions()) {
        if (each.isProduct || (each.loads() && each.holds != MatrixName::C))
            lines << each.source().line;
    }
    const KLoop compiled = around(lines, timeline.subject());
    if (!compiled.instructions.isEmpty())
        return compiled;
    return {.instructions = tracedLoopOf(first), .compiler = {}, .isX86 = compiled.isX86};
}

} // namespace gemmscope
