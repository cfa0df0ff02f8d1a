#include "core/explain/miss_counter.h"

namespace gemmscope {

void L1Tally::add(const L1Tally& other, double weight) {
    accesses += weight * other.accesses;
    conflicts += weight * other.conflicts;
    for (std::size_t owner = 0; owner < missesOf.size(); ++owner) {
        bytesOf[owner] += weight * other.bytesOf[owner];
        missesOf[owner] += weight * other.missesOf[owner];
    }
}

MissCounter::MissCounter(const Caches& caches) {
    for (const Cache& cache : {caches.l1, caches.l2, caches.l3}) {
        if (cache.bytes > 0)
            m_caches.emplace_back(Cache{std::min<Index>(cache.bytes, 64 << 20), cache.ways});
    }
    m_totals.levelCount = m_caches.size();
}

L1Tally& MissCounter::siteOf(const model::Event& event) {
    const void* const key = event.caller != nullptr ? event.caller : event.intrinsic;
    auto& [recentKey, tally] = m_recentSites[std::uintptr_t(key) / 4 % m_recentSites.size()];
    if (recentKey != key) {
        const auto [entry, isNew] = m_sites.try_emplace(key);
        if (isNew)
            entry->second.source = event.source();
        recentKey = key;
        tally = &entry->second.tally;
    }
    return *tally;
}

bool MissCounter::count(L1Tally& tally, Index address, Index bytes, std::size_t owner) {
    bool missedAll = false;
    tally.bytesOf[owner] += weight * double(bytes);
    forEachPart(address, bytes, [&](Index part, Index size) {
        tally.accesses += weight;
        for (std::size_t at = 0; at < m_caches.size(); ++at) {
            Totals::Level& level = m_totals.levels[at];
            level.accesses += weight;
            const Access access = m_caches[at].accessPart(part, size);
            if (access == Access::Hit)
                return;
            (access == Access::Conflict ? level.conflicts : level.otherMisses) += weight;
            if (at == 0) {
                tally.missesOf[owner] += weight;
                tally.conflicts += access == Access::Conflict ? weight : 0;
            }
        }
        missedAll = true;
    });
    return missedAll;
}

MissCounter::Totals MissCounter::totals() const {
    Totals totals = m_totals;
    totals.l1 = m_elsewhere;
    for (const auto& [key, site] : m_sites)
        totals.l1.add(site.tally);
    return totals;
}

std::map<std::pair<std::string_view, int>, L1Tally> MissCounter::byFileAndLine() const {
    std::map<std::pair<std::string_view, int>, L1Tally> lines;
    for (const auto& [key, site] : m_sites)
        lines[{site.source.file, site.source.line}].add(site.tally);
    return lines;
}

} // namespace gemmscope
