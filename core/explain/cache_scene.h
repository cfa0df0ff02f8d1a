#pragma once

#include "core/explain/lru_cache.h"
#include "core/explain/timeline.h"

namespace gemmscope {

// L1 at one moment, after the last few thousand steps.
struct CacheScene {
    struct Touch {
        Index address;
        std::optional<Cell> cell;
        Access access;
    };

    LruCache l1;
    QList<Touch> recent; // the newest last
    QList<int> missesOfSet;

    static CacheScene of(const Timeline& timeline, const Moment& moment);
};

} // namespace gemmscope
