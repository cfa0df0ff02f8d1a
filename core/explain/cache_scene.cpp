#include "core/explain/cache_scene.h"

#include "core/text/text.h"

namespace gemmscope {
namespace {

struct Enough {};

// Passes on every cache line that the model loads or stores, for so many instructions.
template <class Touch> class LineWatcher : public MappedHost {
public:
    explicit LineWatcher(Touch touch) : m_touch(std::move(touch)) {}

    void executed(const model::Instruction& instruction,
                  const model::Processor& /*after*/) override {
        if (skip-- <= 0 && instruction.bytes > 0 && instruction.op != model::Op::Prefetch) {
            const Index first = mapped(instruction.address);
            for (Index at = first; at < first + instruction.bytes;
                 at = (at | (cacheLineBytes - 1)) + 1)
                m_touch(at);
        }
        if (--left == 0)
            throw Enough();
    }

    Index skip = 0;
    Index left = -1;

private:
    Touch m_touch;
};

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
    constexpr Index budget = 14'000'000;
    const Timeline timeline(subject);
    CacheCounts counts;
    std::vector<LruCache> caches;
    for (const Cache& cache : {timeline.caches().l1, timeline.caches().l2, timeline.caches().l3}) {
        if (cache.bytes > 0) {
            caches.emplace_back(Cache{std::min<Index>(cache.bytes, 64 << 20), cache.ways});
            counts.levels << LevelCounts{QString("L%1").arg(caches.size())};
        }
    }

    double weight = 1;
    LevelCounts* const levels = counts.levels.data();
    LineWatcher watcher([&](Index address) {
        for (std::size_t level = 0; level < caches.size(); ++level) {
            levels[level].accesses += weight;
            const Access access = caches[level].access(address / cacheLineBytes);
            if (access == Access::Hit)
                return;
            (access == Access::Conflict ? levels[level].conflict : levels[level].capacity) +=
                weight;
            if (level == 0)
                counts.l1MissesOf[std::size_t(timeline.memory().matrixOf(address))] += weight;
        }
    });
    try {
        const model::Processor processor(watcher, timeline.options(false));
        const bool cut = timeline.steps().sample(
            budget, [&](Phase phase, const Moment& moment, double ownWeight) {
            if (stopped())
                throw Enough();
            weight = ownWeight;
            if (phase == Phase::Multiply)
                return timeline.multiply(moment);
            const bool isA = phase == Phase::PackA;
            if (!(isA ? timeline.plan().packsA : timeline.plan().packsB))
                return;
            Box block = isA ? moment.blockOfA : moment.blockOfB;
            weight *= shrink(block, isA ? Axis::M : Axis::N);
            counts.sampled |= weight != ownWeight;
            timeline.pack(phase, block);
        });
        counts.sampled |= cut;
    } catch (const Enough&) {
        return {};
    }

    // Every line misses once when it is first touched, so that count needs no sampling.
    const double lines = double(timeline.memory().start(MemoryMap::Beyond)) / cacheLineBytes;
    for (LevelCounts& level : counts.levels) {
        level.cold = std::round(std::min(lines, level.capacity));
        level.capacity = std::round(level.capacity) - level.cold;
        level.conflict = std::round(level.conflict);
        level.accesses = std::round(level.accesses);
    }
    return counts;
}

QString CacheCounts::caption() const {
    const LevelCounts& l1 = levels.front();
    const QString rate = percentText(l1.misses() / l1.accesses);
    const QChar worst('A' + int(std::ranges::max_element(l1MissesOf) - l1MissesOf.begin()));
    if (l1.conflict > std::max(l1.cold, l1.capacity))
        return Text::tr("%1 of accesses miss L1, mostly in %2, by conflict: its lines crowd into a "
                        "few sets while others stand empty.")
            .arg(rate, worst);
    if (l1.capacity > l1.cold)
        return Text::tr("%1 of accesses miss L1, mostly in %2, for lack of room: a line is gone "
                        "before it is needed again.")
            .arg(rate, worst);
    return Text::tr("%1 of accesses miss L1, mostly because each line must come in once.")
        .arg(rate);
}

CacheScene CacheScene::of(const Timeline& timeline, const Moment& moment) {
    constexpr Index stepsBack = 24'000;
    constexpr qsizetype phasesBack = 160;
    constexpr qsizetype touchesKept = 1500;

    QList<Moment> history{moment};
    while (history.size() < phasesBack &&
           history.front().firstStep > std::max<Index>(moment.step - stepsBack, 0))
        history.prepend(timeline.steps().at(history.front().firstStep - 1));

    CacheScene scene{LruCache(timeline.caches().l1), {}, {}};
    struct Noted {
        Index address;
        const Moment* moment;
        Access access;
    };
    std::vector<Noted> touches;
    const Moment* current = nullptr;
    const auto touch = [&](Index address) {
        touches.push_back({address, current, scene.l1.access(address / cacheLineBytes)});
    };
    LineWatcher watcher(touch);
    const MemoryMap& memory = timeline.memory();
    const model::Processor processor(watcher, timeline.options(false));
    for (const Moment& past : history) {
        current = &past;
        if (past.phase == Phase::Multiply) {
            watcher.skip = moment.step - stepsBack - past.firstStep;
            watcher.left = past.offset() + 1 < past.length ? past.offset() + 1 : -1;
            try {
                timeline.multiply(past);
            } catch (const Enough&) {
                break;
            }
            continue;
        }
        // Packing, in the steps that the timeline has for it, as far back as could still matter.
        const bool isA = past.phase == Phase::PackA;
        const Block block = Block::of(isA ? MatrixName::A : MatrixName::B, timeline.plan(), past);
        const Index reach = stepsBack / (block.layout.width * block.layout.group);
        for (Index step = std::max(
                 {past.offset() - reach, moment.step - stepsBack - past.firstStep, Index{0}});
             step <= past.offset(); ++step) {
            const Range buffer = timeline.packStep(block, step).buffer;
            for (Index offset = buffer.begin; offset < buffer.end();
                 offset += isA ? block.layout.group : 16 / block.elementBytes + 1) {
                if (const std::optional<Cell> cell = block.cellAtOffset(offset))
                    touch(memory.addressOf(*cell));
                touch(memory.start(isA ? MemoryMap::OfPackedA : MemoryMap::OfPackedB) +
                      offset * block.elementBytes);
            }
        }
    }

    scene.missesOfSet.fill(0, scene.l1.sets());
    for (const Noted& noted :
         std::span(touches).last(std::min<std::size_t>(touches.size(), touchesKept))) {
        scene.recent << Touch{noted.address, memory.cellAt(noted.address, *noted.moment),
                              noted.access};
        scene.missesOfSet[noted.address / cacheLineBytes % scene.l1.sets()] +=
            noted.access == Access::Hit ? 0 : 1;
    }
    return scene;
}

} // namespace gemmscope
