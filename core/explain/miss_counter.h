#pragma once

#include "core/explain/lru_cache.h"
#include "kernels/model/event.h"

#include <map>
#include <unordered_map>

namespace gemmscope {

// What some accesses do in L1.
struct L1Tally {
    // The fourth owner of memory, after A, B and C: the buffers of a user's code.
    static constexpr std::size_t ownBuffers = 3;

    double accesses = 0; // to cache lines
    double conflicts = 0;
    std::array<double, 4> bytesOf{};
    std::array<double, 4> missesOf{};

    double misses() const { return missesOf[0] + missesOf[1] + missesOf[2] + missesOf[3]; }
    std::size_t worstOwner() const {
        return std::size_t(std::ranges::max_element(missesOf) - missesOf.begin());
    }
    void add(const L1Tally& other, double weight = 1);
};

// Sends loads and stores through the levels of cache. gemmscope-lab uses it too, and has no Qt.
class MissCounter {
public:
    explicit MissCounter(const Caches& caches);

    // Returns whether it missed in every level.
    bool count(const model::Event& event, Index address, std::size_t owner) {
        return count(siteOf(event), address, event.bytes, owner);
    }
    // An access that no line of the kernel makes.
    void touch(Index address, Index bytes, std::size_t owner) {
        count(m_elsewhere, address, bytes, owner);
    }

    struct Totals {
        struct Level {
            double accesses = 0;
            double conflicts = 0;
            double otherMisses = 0;
        };
        std::array<Level, 3> levels = {};
        std::size_t levelCount = 0;
        L1Tally l1 = {};
    };
    Totals totals() const;
    std::map<std::pair<std::string_view, int>, L1Tally> byFileAndLine() const;

    double weight = 1; // how many accesses each stands for

private:
    // One load or store in the code. A line may have several.
    struct Site {
        model::SourceLine source;
        L1Tally tally;
    };

    L1Tally& siteOf(const model::Event& event);
    bool count(L1Tally& tally, Index address, Index bytes, std::size_t owner);

    std::vector<LruCache> m_caches;
    Totals m_totals;
    L1Tally m_elsewhere;
    std::unordered_map<const void*, Site> m_sites;
    // Looking a site up there would cost as much as the caches do.
    std::array<std::pair<const void*, L1Tally*>, 256> m_recentSites{};
};

} // namespace gemmscope
