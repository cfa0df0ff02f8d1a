#include "core/explain/lru_cache.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace gemmscope {

LruCache::LruCache(const Cache& cache)
    : m_ways(waysOf(cache))
    , m_sets(setsOf(cache))
    , m_lines(std::size_t(m_sets * m_ways), empty)
    , m_nodes(m_lines.size())
    , m_buckets(std::bit_ceil(2 * m_lines.size()), -1)
    , m_shift(unsigned(std::countl_zero(m_buckets.size())) + 1) {
    const auto count = int(m_nodes.size());
    for (int node = 0; node < count; ++node)
        m_nodes[std::size_t(node)] = {.newer = (node + count - 1) % count,
                                      .older = (node + 1) % count};
}

Access LruCache::access(Index line) {
    const bool wouldHit = accessAnywhere(line);
    // A division would cost as much as all the rest.
    const Index number =
        std::has_single_bit(std::size_t(m_sets)) ? line & (m_sets - 1) : line % m_sets;
    Index* const set = &m_lines[std::size_t(number * m_ways)];
    Index pushed = line;
    for (Index way = 0; way < m_ways; ++way) {
        pushed = std::exchange(set[way], pushed);
        if (pushed == line)
            return Access::Hit;
    }
    return wouldHit ? Access::Conflict : Access::Miss;
}

bool LruCache::accessAnywhere(Index line) {
    for (int node = bucketOf(line); node >= 0; node = m_nodes[std::size_t(node)].nextInBucket) {
        if (m_nodes[std::size_t(node)].line == line) {
            makeNewest(node);
            return true;
        }
    }
    // In a ring, the oldest is next to the newest, and takes its place without moving.
    m_newest = m_nodes[std::size_t(m_newest)].newer;
    Node& reused = m_nodes[std::size_t(m_newest)];
    if (reused.line != empty) {
        int* link = &bucketOf(reused.line);
        while (*link != m_newest)
            link = &m_nodes[std::size_t(*link)].nextInBucket;
        *link = reused.nextInBucket;
    }
    reused.line = line;
    reused.nextInBucket = std::exchange(bucketOf(line), m_newest);
    return false;
}

void LruCache::makeNewest(int node) {
    if (node == m_newest)
        return;
    const auto at = [&](int index) -> Node& { return m_nodes[std::size_t(index)]; };
    at(at(node).newer).older = at(node).older;
    at(at(node).older).newer = at(node).newer;
    const int oldest = at(m_newest).newer;
    at(node).newer = oldest;
    at(node).older = m_newest;
    at(oldest).older = at(m_newest).newer = node;
    m_newest = node;
}

} // namespace gemmscope
