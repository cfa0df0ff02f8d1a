#pragma once

#include "kernels/cpu/cores.h"

#include <span>
#include <vector>

namespace gemmscope {

enum class Access : std::uint8_t {
    Hit,
    Miss,     // cold, or for lack of room
    Conflict, // a cache of the same size that could put any line anywhere would have hit
};

// Calls `visit` with the first address of an access in each cache line that it touches.
void forEachLine(Index address, Index bytes, auto visit) {
    for (Index at = address; at < address + bytes; at = (at | (cacheLineBytes - 1)) + 1)
        visit(at);
}

// One level of set-associative cache, which evicts the line used longest ago.
class LruCache {
public:
    static constexpr Index empty = -1;

    explicit LruCache(const Cache& cache);

    Access access(Index line);

    Index sets() const { return m_sets; }
    Index ways() const { return m_ways; }
    // Most recent first.
    std::span<const Index> linesOf(Index set) const {
        return std::span(m_lines).subspan(std::size_t(set * m_ways), std::size_t(m_ways));
    }

private:
    bool accessAnywhere(Index line);
    int& bucketOf(Index line) {
        return m_buckets[std::size_t(line) * 0x9e3779b97f4a7c15U >> m_shift];
    }
    void makeNewest(int node);

    Index m_ways;
    Index m_sets;
    std::vector<Index> m_lines;

    // The fully associative twin: a ring from newest to oldest, and a hash table into it. The
    // standard containers would allocate on every miss, of which there are millions.
    struct Node {
        Index line = empty;
        int newer = 0;
        int older = 0;
        int nextInBucket = -1;
    };
    std::vector<Node> m_nodes;
    std::vector<int> m_buckets;
    unsigned m_shift;
    int m_newest = 0;
};

} // namespace gemmscope
