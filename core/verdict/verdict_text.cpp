#include "core/verdict/verdict_text.h"

#include "core/text/text.h"

#include <QRegularExpression>

namespace gemmscope {
namespace {

// Puts one verdict into words.
class Wording {
public:
    Wording(const Result& result, const Verdict& verdict)
        : m_result(result)
        , m_verdict(verdict)
        , m_loop(verdict.loop.value_or(LoopFacts{}))
        , m_share(percentText(verdict.share)) {
        for (const Flow& flow : verdict.traffic) {
            if (flow.level == limitNames()[int(verdict.limit)])
                m_flow = flow;
        }
        m_level = levelText(m_flow.level);
    }

    QString limit() const;
    QString reason() const;
    QString advice() const;
    QString noteOnWidth() const;

private:
    QString ofPeak() const {
        return percentText(m_result.speed.median / m_result.peak.value_or(m_result.speed.median));
    }
    QString inL1() const {
        return rateText(m_verdict.speedInL1.value_or(0)) + ' ' + rateUnit(m_result.type);
    }
    bool isBest() const { return m_result.kernel == "best"; } // which takes no parameters
    bool hasNarrowerType() const { return formatOf(m_result.type).b.bytesOf(1) > 1; }
    bool hasRaggedBlocks() const {
        const TileShape tile = m_result.plan ? m_result.plan->tile : TileShape{1, 1};
        return m_result.tuning.mc.value_or(0) % tile.mr != 0 ||
               m_result.tuning.nc.value_or(0) % tile.nr != 0;
    }
    QString bytes() const { return bytesText(m_flow.bytes); }
    // Less is within what two short timings differ by.
    bool gainsPackedOnce() const { return m_verdict.gainPackedOnce >= 1.1; }
    QString gain() const { return gainText(m_verdict.gainPackedOnce.value_or(1)); }

    const Result& m_result;
    const Verdict& m_verdict;
    LoopFacts m_loop;
    QString m_share;
    Flow m_flow;
    QString m_level;
};

QString Wording::limit() const {
    switch (m_verdict.cause) {
    case Cause::Peak: return Text::tr("multipliers busy");
    case Cause::NarrowVectors: return Text::tr("too little in each instruction");
    case Cause::FewSums:
        return m_loop.sums <= 1 ? Text::tr("waits for its one sum")
                                : Text::tr("waits for its %1 sums").arg(m_loop.sums);
    case Cause::ManyLoads:
        return m_loop.stores > 0 ? Text::tr("loads and stores C at every step")
                                 : Text::tr("%1 loads for %2 multiplies")
                                       .arg(m_loop.loads)
                                       .arg(m_loop.multiplies);
    case Cause::OtherInstructions: return Text::tr("too many other instructions");
    case Cause::SmallCall: return Text::tr("the call itself");
    case Cause::ShortK: return Text::tr("writing C");
    case Cause::Edges: return Text::tr("tiles partly empty");
    case Cause::IdleThreads: return Text::tr("threads with too little to do");
    case Cause::Hidden:
        return m_result.isOfLibrary() ? Text::tr("the library's own work")
                                      : Text::tr("its own code");
    case Cause::Unexplained: return Text::tr("%1 of the time unexplained").arg(m_share);
    case Cause::Packing:
        return gainsPackedOnce() ? Text::tr("packing: %1 faster packed once").arg(gain())
                                 : Text::tr("packing: %1 of the time").arg(m_share);
    case Cause::ReadOnce:
        return m_flow.matrix == 'C' ? Text::tr("writing C to %1").arg(m_level)
                                    : Text::tr("reading %1 from %2").arg(m_flow.matrix, m_level);
    case Cause::ReadAgain: return Text::tr("rereading %1 from %2").arg(m_flow.matrix, m_level);
    case Cause::Conflicts: return Text::tr("%1 crowds into few cache sets").arg(m_flow.matrix);
    }
    return {};
}

QString Wording::reason() const {
    switch (m_verdict.cause) {
    case Cause::Peak:
        return Text::tr("The multipliers limit it: it runs at %1 of their measured peak.")
            .arg(ofPeak());
    case Cause::NarrowVectors:
        return Text::tr("Its multipliers are busy (modelled), but its instructions do less than "
                        "this CPU's best, so even with its data in L1 it reaches only %1.")
            .arg(inL1());
    case Cause::FewSums:
        if (m_loop.sums <= 1)
            return Text::tr("Each multiply-add waits for the one before (modelled), so even with "
                            "its data in L1 it reaches only %1.")
                .arg(inL1());
        return Text::tr("Its %1 sums each wait for their last addition (modelled), so even with "
                        "its data in L1 it reaches only %2.")
            .arg(m_loop.sums)
            .arg(inL1());
    case Cause::ManyLoads:
        return Text::tr("Its inner loop has %1 loads and stores for %2 multiplies (modelled), so "
                        "even with its data in L1 it reaches only %3.")
            .arg(m_loop.loads + m_loop.stores)
            .arg(m_loop.multiplies)
            .arg(inL1());
    case Cause::OtherInstructions:
        return Text::tr("Other instructions crowd out the multiplies of its inner loop (modelled), "
                        "so even with its data in L1 it reaches only %1.")
            .arg(inL1());
    case Cause::SmallCall:
        return Text::tr("The whole call takes only %1, and %2 of that goes into starting and "
                        "finishing it.")
            .arg(secondsText(m_result.secondsPerCall()), m_share);
    case Cause::ShortK:
        return Text::tr("With only %1 values of k at a time, %2 of the time goes into starting "
                        "each tile and writing it to C.")
            .arg(m_result.plan ? m_result.plan->blocking.kc : m_result.problem.shape.k)
            .arg(m_share);
    case Cause::Edges:
        return Text::tr("C does not fill the kernel's %1 tiles, and %2 of the time is lost at "
                        "their edges.")
            .arg(tileText(m_result.plan ? m_result.plan->tile : TileShape{}), m_share);
    case Cause::IdleThreads:
        return Text::tr("%1 of the threads' time goes into waking, waiting or standing idle.")
            .arg(m_share);
    case Cause::Unexplained:
        return Text::tr("Neither the probes nor the models account for %1 of the time.")
            .arg(m_share);
    case Cause::Hidden:
        if (!m_result.isOfLibrary())
            return Text::tr("The size of the matrices does not account for its time, so the cause "
                            "lies in its own code.");
        if (!m_result.peak)
            return Text::tr("What limits another library cannot be seen from outside.");
        return Text::tr(
                   "It runs at %1 of the peak and no cache is at its ceiling, so the rest goes "
                   "into the library's own work, which cannot be seen from outside.")
            .arg(ofPeak());
    case Cause::Packing:
        if (m_result.weights.packed)
            return Text::tr("%1 of the time is packing A.").arg(m_share);
        if (!gainsPackedOnce())
            return Text::tr("%1 of the time is packing.").arg(m_share);
        return (m_verdict.isGainModelled
                    ? Text::tr("%1 of the time is packing; packed once, it could be up to %2 "
                               "faster (modelled).")
                    : Text::tr("%1 of the time is packing; packed once, it would be %2 faster."))
            .arg(m_share, gain());
    case Cause::ReadOnce:
        return Text::tr("Each call moves %1 to or from %2 (modelled), mostly %3, and that takes %4 "
                        "of the time.")
            .arg(bytes(), m_level, m_flow.matrix, m_share);
    case Cause::ReadAgain:
        return Text::tr(
                   "%3 is gone from the nearer cache before its next use, so each call fetches "
                   "%1 from %2 (modelled), and waits %4 of the time.")
            .arg(bytes(), m_level, m_flow.matrix, m_share);
    case Cause::Conflicts:
        return Text::tr("The rows of %3 fall into the same few cache sets and push each other out, "
                        "so each call fetches %1 from %2 (modelled), and waits %4 of the time.")
            .arg(bytes(), m_level, m_flow.matrix, m_share);
    }
    return {};
}

QString Wording::advice() const {
    if (m_verdict.cause == Cause::Peak && gainsPackedOnce() && !m_verdict.isGainModelled)
        return Text::tr("With B packed once, it would still be %1 faster.").arg(gain());
    switch (m_verdict.cause) {
    case Cause::Peak:
        return hasNarrowerType() ? Text::tr("Only more cores or a narrower type would gain much.")
                                 : Text::tr("Only more cores would gain much.");
    case Cause::NarrowVectors: return Text::tr("A kernel with wider instructions would help.");
    case Cause::FewSums:
    case Cause::ManyLoads:
        if (isBest())
            return Text::tr("With more rows and columns, it could use a larger tile.");
        if (m_verdict.cause == Cause::FewSums)
            return Text::tr("A larger tile, with more sums, would fill the wait.");
        return m_loop.stores > 0 ? Text::tr("Keeping a tile of C in registers would help.")
                                 : Text::tr("A larger tile would use each load more often.");
    case Cause::OtherInstructions:
        return Text::tr("Instructions that multiply and add more values at once would help.");
    case Cause::SmallCall: return Text::tr("Fewer, larger calls would help.");
    case Cause::ShortK:
        return !isBest() && m_result.plan && m_result.plan->blocking.kc < m_result.problem.shape.k
                   ? Text::tr("A larger kc would help.")
                   : Text::tr("A longer K would help.");
    case Cause::Edges:
        if (isBest())
            return Text::tr("More rows and columns would fill them.");
        return hasRaggedBlocks()
                   ? Text::tr("Blocks of whole tiles would help.")
                   : Text::tr("More rows and columns, or a smaller tile, would help.");
    case Cause::Unexplained:
        return Text::tr("Other programs may be sharing the core, so try again.");
    case Cause::IdleThreads: return Text::tr("A larger call would use them better.");
    case Cause::Hidden:
        return m_result.isOfLibrary() ? Text::tr("Another kernel may suit this shape better.")
                                      : Text::tr("The Lab and \"gemmscope explain\" show its cache "
                                                 "misses and its pipeline.");
    case Cause::Packing:
        return gainsPackedOnce()
                   ? QString()
                   : Text::tr("A kernel that reads in place, or uses each copy more, would help.");
    case Cause::ReadOnce:
        if (m_flow.matrix == 'B')
            return Text::tr("More rows in each call would use each fetch more often.");
        return Text::tr("Only smaller matrices would help.");
    case Cause::ReadAgain:
        return isBest() || (m_result.plan && m_result.plan->packsB)
                   ? Text::tr("Other blocks may help, and Tune searches for them.")
                   : Text::tr("Blocks that fit the cache would help.");
    case Cause::Conflicts:
        return Text::tr("Packing would help, or a size further from a power of two.");
    }
    return {};
}

// A loop that stalls may lose even more by how little each of its instructions does.
QString Wording::noteOnWidth() const {
    const bool stalls = m_verdict.cause == Cause::FewSums || m_verdict.cause == Cause::ManyLoads;
    if (!stalls || isBest() || m_loop.busy <= 0)
        return {};
    const double ifBusy = m_verdict.speedInL1.value_or(0) / m_loop.busy;
    if (ifBusy == 0 || ifBusy > m_result.peak.value_or(0) / 2)
        return {};
    return Text::tr("Even with no stalls, its narrow instructions would give only %1 of the peak.")
        .arg(percentText(ifBusy / m_result.peak.value_or(1)));
}

// Chinese has spaces around a Latin name, but a level's name may turn out to be Chinese.
QString withoutStraySpaces(QString text) {
    static const QRegularExpression stray(R"((?<=\p{Han}) (?=\p{Han}))");
    return text.remove(stray);
}

QString flowLine(const Flow& flow, const Result& result) {
    const bool isPlanned = result.verdict && result.verdict->packingShare;
    const QString line = (isPlanned ? Text::tr("From %1, modelled: %2 a call, or %3 GB/s")
                                    : Text::tr("From %1, at least: %2 a call, or %3 GB/s"))
                             .arg(levelText(flow.level), bytesText(flow.bytes),
                                  rateText(flow.bytes / result.secondsPerCall() * 1e-9));
    return flow.ceiling
               ? Text::tr("%1; its measured ceiling is %2").arg(line, rateText(*flow.ceiling))
               : line;
}

// Each miss brings one line from the next level.
QString missesText(const QString& counted, double count, const Verdict& verdict,
                   const QString& source) {
    const auto flow = std::ranges::find(verdict.traffic, source, &Flow::level);
    const double lines = flow == verdict.traffic.end() ? 0 : flow->bytes / cacheLineBytes;
    return Text::tr("%1 (modelled: %2)").arg(counted.arg(countText(count)), countText(lines));
}

QStringList countedFacts(const Result& result, const Verdict& verdict) {
    const auto& [cycles, instructions, l1Misses, lastLevelMisses] = verdict.counts;
    QStringList facts;
    if (cycles) {
        facts << Text::tr("%1 cycles").arg(countText(*cycles));
        if (verdict.speedInL1)
            facts.back() = Text::tr("%1 (%2 at the speed in L1)")
                               .arg(facts.back(),
                                    countText(*cycles * result.speed.median / *verdict.speedInL1));
    }
    if (instructions)
        facts << Text::tr("%1 instructions").arg(countText(*instructions));
    if (l1Misses)
        facts << missesText(Text::tr("%1 misses in L1"), *l1Misses, verdict, "L2");
    if (lastLevelMisses)
        facts << missesText(Text::tr("%1 in the last cache"), *lastLevelMisses, verdict, "memory");
    return facts;
}

} // namespace

QString limitText(const Result& result) {
    return result.verdict ? withoutStraySpaces(Wording(result, *result.verdict).limit())
                          : QString();
}

QString verdictText(const Result& result) {
    if (!result.verdict)
        return {};
    const Wording wording(result, *result.verdict);
    return withoutStraySpaces(
        sentences({wording.reason(), wording.advice(), wording.noteOnWidth()}));
}

QStringList evidenceOf(const Result& result) {
    if (!result.verdict)
        return {};
    const Verdict& verdict = *result.verdict;
    QStringList lines;
    if (verdict.packingShare > 0.0)
        lines << Text::tr("Packing, measured: %1 of the time")
                     .arg(percentText(verdict.packingShare.value_or(0)));
    if (verdict.gainPackedOnce)
        lines << (verdict.isGainModelled
                      ? Text::tr("With B packed once, modelled: up to %1 as fast")
                      : Text::tr("With B packed once, measured: %1 as fast"))
                     .arg(gainText(*verdict.gainPackedOnce));
    if (verdict.speedInL1)
        lines << Text::tr("Whole tiles with their data in L1, measured: %1 %2")
                     .arg(rateText(*verdict.speedInL1), rateUnit(result.type));
    if (const std::optional<LoopFacts>& loop = verdict.loop)
        lines << Text::tr("Inner loop, modelled: loads %1, stores %2, multiplies %3; multipliers "
                          "busy %4")
                     .arg(loop->loads)
                     .arg(loop->stores)
                     .arg(loop->multiplies)
                     .arg(percentText(loop->busy));
    for (const Flow& flow : verdict.traffic)
        lines << withoutStraySpaces(flowLine(flow, result));
    if (const QStringList facts = countedFacts(result, verdict); !facts.isEmpty())
        lines << Text::tr("Counted by the CPU, for a call: %1").arg(facts.join(" · "));
    return lines;
}

} // namespace gemmscope
