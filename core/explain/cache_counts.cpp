#include "core/explain/cache_counts.h"

#include "core/explain/planned_timeline.h"
#include "core/recorded/users_misses.h"
#include "core/text/text.h"

namespace gemmscope {
namespace {

struct Stopped {};

// Counts the accesses that fall within a stage's memory.
class StageCounter : public MissCounter, public model::Observer {
public:
    explicit StageCounter(const Stage& stage)
        : MissCounter(stage.subject().board->core.caches)
        , m_stage(stage) {}

    void saw(const model::Event& event, std::span<const std::byte> /*made*/) override {
        if (const Index address = m_stage.mapped(event.address); address >= 0 && event.bytes > 0)
            count(event, address, std::size_t(m_stage.memory().matrixOf(address)));
    }

private:
    const Stage& m_stage;
};

// What the loops around a microkernel read from the stack for each tile. x86 has too few general
// registers for their counters, unless they are naive's; three lines is what Cachegrind shows for
// clang's code. Where a column of B only just fits L1, that adds up to a tenth to the misses.
Index stackBytesOf(const Stage& stage) {
    return stage.isX86() && !stage.isNaive() ? 3 * cacheLineBytes : 0;
}

// A rung adds to C, which is cleared for it first. Of a large C, the end stands for the whole.
void countClearing(const Timeline& timeline, MissCounter& counter) {
    const auto [m, n, k] = timeline.plan().shape;
    const Index bytes = timeline.plan().format().c.bytesOf(m * n);
    const Index followed = std::min<Index>(bytes, 64 << 20);
    counter.weight = double(bytes) / double(followed);
    counter.touch(timeline.memory().start(MemoryMap::OfC) + bytes - followed, followed,
                  std::size_t(MatrixName::C));
}

// A block too large to pack in the model is halved until it is not. Returns what it then weighs.
double shrink(Box& block, Axis across) {
    double weight = 1;
    while (block[across].size * block.depth().size > 4'000'000) {
        block[block[across].size > block.depth().size ? across : Axis::K].size /= 2;
        weight *= 2;
    }
    return weight;
}

} // namespace

CacheCounts CacheCounts::of(const Subject& subject, const std::function<bool()>& stopped) {
    if (subject.user != nullptr)
        return missesOfUsersCode(subject, stopped);

    const PlannedTimeline timeline(subject);
    StageCounter counter(timeline.stage());
    CacheCounts counts;
    if (timeline.plan().microkernel->ownLoops != nullptr)
        countClearing(timeline, counter);

    const Stage& stage = timeline.stage();
    const Index stackBytes = stackBytesOf(stage);
    const Index bytes = timeline.memory().start(MemoryMap::Beyond);
    const bool isVast = bytes > Index{8} << 30;
    const Index budget = isVast ? 2'000'000 : 14'000'000; // its page faults take most of the time
    Index rowsRead = 0;
    const model::Processor processor(stage.options(false), &counter);
    try {
        const bool cut =
            timeline.steps().sample(budget, [&](Phase phase, const Moment& moment, double weight) {
            if (stopped())
                throw Stopped();
            counter.weight = weight;
            // In a vast matrix, even a row that is only read takes a page table of its own.
            rowsRead += isVast ? moment.piece.depth().size + moment.piece.rows().size : 0;
            if (rowsRead > 4096) {
                stage.clear();
                rowsRead = 0;
            }
            if (phase == Phase::Multiply) {
                counter.touch(bytes, stackBytes, L1Tally::ownBuffers);
                return stage.multiply(moment);
            }
            const bool isA = phase == Phase::PackA;
            if (!(isA ? timeline.plan().packsA : timeline.plan().packsB))
                return;
            Box block = isA ? moment.blockOfA : moment.blockOfB;
            counter.weight *= shrink(block, isA ? Axis::M : Axis::N);
            counts.sampled |= counter.weight != weight;
            stage.pack(isA ? MatrixName::A : MatrixName::B, block);
        });
        counts.sampled |= cut;
    } catch (const Stopped&) {
        return {};
    }

    for (const auto& [source, tally] : counter.byFileAndLine())
        counts.lines << LineCounts::of(source.first, source.second, tally);
    counts.setTotals(counter.totals(), double(bytes + stackBytes) / cacheLineBytes);
    return counts;
}

LineCounts LineCounts::of(std::string_view file, int line, const L1Tally& tally) {
    return {.file = qs(file),
            .line = line,
            .accesses = std::round(tally.accesses),
            .misses = std::round(tally.misses()),
            .tally = tally};
}

void CacheCounts::setTotals(const MissCounter::Totals& totals, double linesTouched, double weight) {
    l1.add(totals.l1, weight);
    for (const auto& level : std::span(totals.levels).first(totals.levelCount)) {
        const double cold = std::round(std::min(linesTouched, weight * level.otherMisses));
        levels << LevelCounts{.name = QString("L%1").arg(levels.size() + 1),
                              .accesses = std::round(weight * level.accesses),
                              .cold = cold,
                              .capacity = std::round(weight * level.otherMisses) - cold,
                              .conflict = std::round(weight * level.conflicts)};
    }
}

QString ownerText(std::size_t owner) {
    return owner == L1Tally::ownBuffers ? Text::tr("its own buffers") : QChar('A' + int(owner));
}

QString CacheCounts::caption() const {
    const QString worst = ownerText(l1.worstOwner());
    const LevelCounts& first = levels.front();
    if (first.accesses == 0)
        return Text::tr("It neither loads nor stores anything.");
    const QString rate = percentText(first.misses() / first.accesses);
    if (first.conflict > std::max(first.cold, first.capacity))
        return Text::tr("%1 of accesses miss L1, mostly in %2, by conflict: its lines crowd into a "
                        "few sets while others stand empty.")
            .arg(rate, worst);
    if (first.capacity > first.cold)
        return Text::tr("%1 of accesses miss L1, mostly in %2, for lack of room: a line is gone "
                        "before it is needed again.")
            .arg(rate, worst);
    return Text::tr("%1 of accesses miss L1, mostly because each line must come in once.")
        .arg(rate);
}

} // namespace gemmscope
