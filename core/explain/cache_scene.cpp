#include "core/explain/cache_scene.h"

namespace gemmscope {

CacheScene CacheScene::of(const Timeline& timeline, const Moment& moment) {
    constexpr Index stepsBack = 24'000;
    constexpr qsizetype phasesBack = 160;
    constexpr std::size_t touchesKept = 1500;

    const Index firstStep = std::max<Index>(moment.step - stepsBack, 0);
    QList<Moment> history{moment};
    while (history.size() < phasesBack && history.front().firstStep > firstStep)
        history.prepend(timeline.steps().at(history.front().firstStep - 1));

    CacheScene scene{LruCache(timeline.caches().l1), {}, {}};
    struct Noted {
        Index address;
        const Moment* moment;
        Access access;
    };
    std::vector<Noted> touches;
    for (const Moment& past : history) {
        const Index first = std::max<Index>(firstStep - past.firstStep, 0);
        timeline.forEachAccess(past, {first, past.offset() + 1 - first},
                               [&](Index address, Index bytes) {
            forEachLine(address, bytes, [&](Index at) {
                touches.push_back({at, &past, scene.l1.access(at / cacheLineBytes)});
            });
        });
    }
    timeline.stage().clear();

    scene.missesOfSet.fill(0, scene.l1.sets());
    for (const Noted& noted : std::span(touches).last(std::min(touches.size(), touchesKept))) {
        scene.recent << Touch{noted.address, timeline.memory().cellAt(noted.address, *noted.moment),
                              noted.access};
        scene.missesOfSet[noted.address / cacheLineBytes % scene.l1.sets()] +=
            noted.access == Access::Hit ? 0 : 1;
    }
    return scene;
}

} // namespace gemmscope
