#include "core/lab/hindrances.h"

#include "core/code/core_choice.h"
#include "core/code/operation.h"
#include "core/recorded/recorded_timeline.h"

#include <QRegularExpression>

#include <future>

namespace gemmscope {
namespace {

// A finding, and by how many times it is modelled to slow the kernel.
struct Weighed {
    Hindrances::Finding finding;
    double slowdown = 1;
};

// The multiplications of one turn of the K loop.
struct Products {
    int line = 0;
    int lanes = 1; // of the widest
    double multiplyAdds = 0;

    static Products of(const KLoop& loop) {
        Products products;
        for (const MachineInstruction& each : loop.instructions) {
            const int lanes = Operation::of(each.text, loop.isX86).lanes;
            if (lanes == 0)
                continue;
            products.line = products.line > 0 ? products.line : each.line;
            products.lanes = std::max(products.lanes, lanes);
            products.multiplyAdds += lanes;
        }
        return products;
    }
};

int widestLanesOf(Features features) {
    return features.has(Feature::Avx512) ? 16 : features.has(Feature::Avx2) ? 8 : 4;
}

QString onLine(int line, const QString& sentence) {
    return line > 0 ? Text::tr("Line %1: %2").arg(line).arg(sentence) : sentence;
}

Weighed narrowness(const Products& products, const Subject& subject, bool isX86) {
    const Features cpu = subject.board->features;
    const Features needs = subject.kernel->needs();
    const bool scales = needs.has(Feature::Sve) || needs.has(Feature::Sme2);
    if (scales || products.multiplyAdds == 0)
        return {};
    const int widest = widestLanesOf(cpu.hasAll(needs) ? cpu : needs);
    const QString text =
        products.lanes == 1
            ? Text::tr("Each multiplication works on one number, where a vector could hold %1.")
                  .arg(widest)
            : Text::tr("Each multiplication works on %1 lanes, where a vector could hold %2.")
                  .arg(products.lanes)
                  .arg(widest);
    // Some cores take their widest vectors in two halves, and gain nothing by them.
    const CoreModel& core = *CoreChoice::of(*subject.board, needs, isX86).core;
    const int inOneCycle = std::min(widest, core.floatMultiplyAdd.bytes / int(sizeof(float)));
    return {{onLine(products.line, text), products.line, "03-lanes"},
            double(inOneCycle) / products.lanes};
}

// A loop that stores vectors on the stack has run out of registers.
qsizetype spillsIn(const KLoop& loop) {
    static const QRegularExpression stack(R"(\[(rsp|sp)\b)");
    return std::ranges::count_if(loop.instructions, [&](const MachineInstruction& each) {
        const Operation operation = Operation::of(each.text, loop.isX86);
        return operation.memory == Operation::Memory::Store && operation.accessBytes > 0 &&
               each.text.contains(stack);
    });
}

Weighed stalls(const Pipeline& pipeline, const KLoop& loop, int line) {
    if (pipeline.busy == 0)
        return {};
    const qsizetype spills = spillsIn(loop);
    const QString text =
        spills > 0
            ? Text::tr("The loop's values do not all stay in registers: each turn puts %1 of "
                       "them on the stack, so the multipliers are busy only %2 of the time.")
                  .arg(spills)
                  .arg(percentText(pipeline.busy))
            : pipeline.caption;
    const bool waits = spills == 0 && pipeline.limit == Pipeline::Limit::Latency;
    return {{onLine(line, text), line, waits ? "02-chains" : "04-register-tile"},
            1 / pipeline.busy};
}

// Why a line misses, as the end of a sentence. Without words if each part must come in once.
struct Cause {
    QString words;
    const char* lesson = "";
    bool streams = true; // through whole cache lines, which a core fetches ahead
};

Cause causeOfMisses(const LineCounts& line, const CacheCounts& counts, const Subject& subject) {
    const std::size_t owner = line.tally.worstOwner();
    if (owner == L1Tally::ownBuffers)
        return {Text::tr("each part of its own buffers is gone before it is needed again"),
                "05-tiling"};

    const auto [m, n, k] = subject.shape;
    const auto name = MatrixName(owner);
    const QString matrix = ownerText(owner);
    const Format& format = formatOf(subject.kernel->type());
    const Index rowBytes =
        (name == MatrixName::C ? format.c : format.a).bytesOf(name == MatrixName::A ? k : n);
    // A microkernel reads packed copies of A and B.
    const bool readsRows = subject.user->kind() != UserKernel::Kind::Microkernel ||
                           name == MatrixName::C || line.file != subject.user->name();
    if (readsRows && 2 * line.tally.conflicts > line.tally.misses())
        return {Text::tr("the rows of %1 lie %2 apart, so they crowd into a few of the cache's "
                         "sets, and push each other out")
                    .arg(matrix, bytesText(double(rowBytes))),
                "08-conflicts", false};

    // Another line may use the rest of what this one fetches.
    const double used = counts.l1.bytesOf[owner] / counts.l1.missesOf[owner];
    if (readsRows && 2 * std::round(used) <= cacheLineBytes)
        return {Text::tr("it jumps from row to row of %1, and uses only %2 of the 64 bytes that "
                         "each miss brings")
                    .arg(matrix)
                    .arg(std::round(used)),
                "01-strides", false};

    const double lines = double(rowBytes * (name == MatrixName::B ? k : m)) / cacheLineBytes;
    const double times = std::round(counts.l1.missesOf[owner] / lines);
    if (times < 2)
        return {};
    return {
        Text::tr("%1 is fetched %2 times over, since each part is gone before it is needed again")
            .arg(matrix)
            .arg(times),
        "05-tiling"};
}

// Those that could be avoided.
double cyclesLostToMisses(const CacheCounts& counts, double cyclesOfLoop, bool streams) {
    // What a line from the next level costs while several are on their way.
    constexpr double cyclesPerMiss[] = {2, 4, 12};
    double cycles = 0;
    for (std::size_t at = 0; const LevelCounts& level : counts.levels) {
        // A stream from L2 costs nothing while it keeps up with the loop. Fast kernels rely on
        // that.
        const double hidden = at == 0 && streams ? cyclesOfLoop : 0;
        cycles += std::max((level.misses() - level.cold) * cyclesPerMiss[at++] - hidden, 0.0);
    }
    return cycles;
}

Weighed misses(const CacheCounts& counts, const Subject& subject, double cyclesOfLoop) {
    const auto worst = std::ranges::max_element(counts.lines, {}, &LineCounts::misses);
    if (worst == counts.lines.end() || worst->misses == 0)
        return {};
    const Cause cause = causeOfMisses(*worst, counts, subject);
    if (cause.words.isEmpty())
        return {};
    const int line = worst->file == subject.user->name() ? worst->line : 0;
    const QString share = percentText(worst->tally.misses() / counts.l1.misses());
    const QString blame =
        line > 0 ? Text::tr("Line %1 causes %2 of the L1 misses").arg(line).arg(share)
                 : Text::tr("Code outside this file causes %1 of the L1 misses").arg(share);
    return {{Text::tr("%1: %2.").arg(blame, cause.words), line, cause.lesson},
            1 + cyclesLostToMisses(counts, cyclesOfLoop, cause.streams) / cyclesOfLoop};
}

// The lines of the user's file that load and store most.
QSet<int> busiestLinesOf(const CacheCounts& counts, const QString& file) {
    double most = 0;
    for (const LineCounts& line : counts.lines)
        most = std::max(most, line.file == file ? line.accesses : 0);
    QSet<int> lines;
    for (const LineCounts& line : counts.lines) {
        if (line.file == file && 8 * line.accesses >= most)
            lines << line.line;
    }
    return lines;
}

} // namespace

Hindrances Hindrances::of(const Subject& subject, const Watch& watch) {
    subject.check();
    const bool isX86 = dialectOf(subject, *subject.kernel) != Dialect::Arm;
    // A new thread has this one's CPUs, as one from a pool would not.
    const std::future<void> compiled =
        std::async(std::launch::async, [&] { subject.user->assembly(isX86); });

    Hindrances found;
    found.subject = subject;
    found.counts = CacheCounts::of(subject, [&] { return watch.stopRequested(); });
    if (watch.stopRequested())
        throw ChildLost(ChildLost::Cause::Stopped, {});
    compiled.wait();
    found.loop = KLoop::around(busiestLinesOf(found.counts, subject.user->name()), subject);
    // Only its steps tell whether the vectors that a compiler has made of plain C are ever used.
    const bool isInDoubt =
        subject.kernel->needs() == Features() && Products::of(found.loop).lanes > 1;
    if ((found.loop.instructions.isEmpty() || isInDoubt) && !found.counts.lines.isEmpty())
        found.loop = KLoop::of(RecordedTimeline(subject, watch));

    for (const LineCounts& line : std::as_const(found.counts.lines)) {
        if (line.file == subject.user->name() && line.misses > 0)
            found.shareOfMisses[line.line] = line.tally.misses() / found.counts.l1.misses();
    }
    found.retranslate();
    return found;
}

void Hindrances::retranslate() {
    if (subject.user == nullptr)
        return;
    constexpr double worthSaying = 1.2;
    const Plan plan = subject.plan();
    const Pipeline pipeline = Pipeline::of(loop, Setting(subject, plan, MemoryMap(plan, Form::NN)));
    const Products products = Products::of(loop);
    const double turns = double(plan.shape.operations()) / 2 / std::max(products.multiplyAdds, 1.0);

    QList<Weighed> all{stalls(pipeline, loop, products.line),
                       misses(counts, subject, turns * std::max(pipeline.cyclesPerStep, 1.0))};
    // Code that fills the vectors of its own instruction set is not at fault for there being
    // others.
    const Weighed lanes = narrowness(products, subject, loop.isX86);
    const bool fillsItsVectors = products.lanes >= widestLanesOf(subject.kernel->needs());
    if (!fillsItsVectors)
        all << lanes;
    std::ranges::sort(all, std::greater(), &Weighed::slowdown);

    findings.clear();
    for (const Weighed& each : std::as_const(all)) {
        if (each.slowdown >= worthSaying)
            findings << each.finding;
    }
    if (findings.isEmpty() && pipeline.busy > 0)
        findings << Finding{
            sentences({Text::tr("Little that the models can see."), pipeline.caption}),
            products.line,
            {}};
    if (fillsItsVectors && lanes.slowdown >= worthSaying)
        findings << Finding{
            Text::tr("Beyond that, this CPU has vectors of %1 lanes, where these have %2.")
                .arg(widestLanesOf(subject.board->features))
                .arg(products.lanes),
            products.line, lanes.finding.lesson};
    basis = subject.board->features.hasAll(subject.kernel->needs())
                ? Text::tr("modelled at %1, on %2").arg(shapeText(subject.shape), pipeline.core)
                : Text::tr("modelled at %1, on %2 with the caches of %3")
                      .arg(shapeText(subject.shape), pipeline.core, subject.board->name);
}

} // namespace gemmscope
