#include "core/explain/cache_scene.h"

namespace gemmscope {
namespace {

constexpr qsizetype touchesKept = 1500;

// Each call of the microkernel has a cost of its own, so short calls get fewer steps.
Index windowOf(const Timeline& timeline) {
    constexpr Index mostSteps = 12'000;
    constexpr Index mostCalls = 80;
    if (timeline.subject().user != nullptr) // whose calls are not run again
        return mostSteps;
    return std::min(mostSteps, mostCalls * timeline.steps().at(Position{}).length);
}

} // namespace

CacheReplay::CacheReplay(const Timeline& timeline)
    : m_timeline(timeline)
    , m_window(windowOf(timeline))
    , m_scene{LruCache(timeline.caches().l1)} {}

CacheScene CacheReplay::sceneAt(Index step) {
    // Only the step decides where it starts, so the picture is the same however it was reached.
    const Index start = std::max((step / m_window - 1) * m_window, m_timeline.startOfStretch(step));
    if (start != m_start || step + 1 < m_end) {
        m_scene = {LruCache(m_timeline.caches().l1)};
        m_start = m_end = start;
    }
    while (m_end <= step) {
        const Moment phase = m_timeline.steps().at(m_end);
        const Index end = std::min(phase.end(), step + 1);
        replay(phase, {phase.offset(), end - m_end});
        m_end = end;
    }
    m_timeline.tidy();

    const Index sets = m_scene.l1.sets();
    m_scene.missesOfSet.fill(0, sets);
    for (const CacheScene::Touch& touch : std::as_const(m_scene.recent))
        m_scene.missesOfSet[touch.address / cacheLineBytes % sets] +=
            touch.access == Access::Hit ? 0 : 1;
    m_scene.setsInUse =
        m_timeline.subject().user != nullptr // whose own buffers lie anywhere
            ? sets
            : std::min(sets, m_timeline.memory().start(MemoryMap::Beyond) / cacheLineBytes);
    return m_scene;
}

void CacheReplay::replay(const Moment& phase, Range steps) {
    QList<CacheScene::Touch>& recent = m_scene.recent;
    m_timeline.forEachAccess(phase, steps, [&](Index address, Index bytes) {
        forEachPart(address, bytes, [&](Index part, Index size) {
            recent << CacheScene::Touch{.address = part,
                                        .cell = m_timeline.memory().cellAt(part, phase),
                                        .access = m_scene.l1.accessPart(part, size)};
        });
    });
    recent.remove(0, std::max<qsizetype>(recent.size() - touchesKept, 0));
}

} // namespace gemmscope
