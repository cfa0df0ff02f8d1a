#include "core/code/k_loop.h"

#include "core/code/assembly_reader.h"
#include "core/code/operation.h"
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

using LoopTest = std::function<bool(const InnermostLoop&, bool isX86)>;

KLoop compiledLoopOf(const Subject& subject, const LoopTest& mayBeIt) {
    const bool isX86 = dialectOf(subject, *subject.kernel) != Dialect::Arm;
    const UserKernel::Assembly assembly = subject.user->assembly(isX86);
    QList<InnermostLoop> loops =
        loopsForTile(innermostLoopsIn(assembly.text, isX86, subject.user->name()),
                     subject.plan().microkernel->tile);
    loops.removeIf([&](const InnermostLoop& loop) { return !mayBeIt(loop, isX86); });
    return {.instructions = busiestOf(loops, isX86), .compiler = assembly.compiler, .isX86 = isX86};
}

bool hasOneOf(const InnermostLoop& loop, const QSet<int>& lines) {
    return std::ranges::any_of(loop.instructions, [&](const MachineInstruction& each) {
        return lines.contains(each.line);
    });
}

bool needsNeighbours(const InnermostLoop& loop, bool isX86) {
    const auto isWide = [&](const MachineInstruction& each) {
        return Operation::of(each.text, isX86).lanes > 1;
    };
    const auto gathers = [](const MachineInstruction& each) {
        return each.text.contains("gather");
    };
    return std::ranges::any_of(loop.instructions, isWide) &&
           std::ranges::none_of(loop.instructions, gathers);
}

// Whether plain C goes down a column of C or of B, one number at a time.
bool goesDownColumn(const Trace& trace) {
    const Plan& plan = trace.setting().plan();
    const auto [rows, columns, depth] = trace.moment().tile.shape();
    const auto product = std::ranges::find_if(trace.instructions(), &Instruction::isProduct);
    return product != trace.instructions().end() && product->isPlainScalar() && columns == 1 &&
           plan.shape.n > 1 && (depth == 1 || (rows == 1 && !plan.packsB));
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
    return compiledLoopOf(
        subject, [&](const InnermostLoop& loop, bool /*isX86*/) { return hasOneOf(loop, lines); });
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
    // Of a loop down a column, a compiler also makes a copy in vectors, which runs only if N is 1.
    const bool jumps = goesDownColumn(first);
    KLoop compiled = compiledLoopOf(timeline.subject(), [&](const InnermostLoop& loop, bool isX86) {
        return hasOneOf(loop, lines) && !(jumps && needsNeighbours(loop, isX86));
    });
    if (!compiled.instructions.isEmpty())
        return compiled;
    if (const QList<MachineInstruction> traced = tracedLoopOf(first); !traced.isEmpty())
        return {.instructions = traced, .compiler = {}, .isX86 = compiled.isX86};
    return compiledLoopOf(timeline.subject(), [](const InnermostLoop&, bool) { return true; });
}

} // namespace gemmscope
