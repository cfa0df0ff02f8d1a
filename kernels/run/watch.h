#pragma once

#include "kernels/plan/shape.h"

#include <array>
#include <atomic>
#include <optional>

namespace gemmscope {

// The corner of the tile that a thread is working on.
struct Position {
    Index row = 0;
    Index column = 0;
    Index depth = 0;

    bool operator==(const Position&) const = default;
};

// All that a running multiplication shares with an onlooker: where each thread is, and a flag to
// stop it. That costs one store and one load for each tile.
class Watch {
public:
    static constexpr int watchedThreads = 16;

    void requestStop() { m_stop.store(true); }
    void resume() { m_stop.store(false); }
    bool stopRequested() const { return m_stop.load(std::memory_order_relaxed); }

    // The three coordinates share one word, so that they are always read together.
    void publish(int thread, Position at) {
        if (thread < watchedThreads) {
            const auto word = std::uint64_t(at.row << 2 * bits | at.column << bits | at.depth);
            m_cursors[std::size_t(thread)].word.store(word, std::memory_order_relaxed);
        }
    }

    std::optional<Position> position(int thread) const {
        const std::uint64_t word =
            m_cursors.at(std::size_t(thread)).word.load(std::memory_order_relaxed);
        if (word == idle)
            return std::nullopt;
        constexpr Index mask = (Index{1} << bits) - 1;
        return Position{Index(word) >> 2 * bits, Index(word) >> bits & mask, Index(word) & mask};
    }

    void clearPositions() {
        for (Cursor& cursor : m_cursors)
            cursor.word.store(idle, std::memory_order_relaxed);
    }

private:
    static constexpr int bits = 21; // enough for the app's largest dimension
    static constexpr std::uint64_t idle = UINT64_MAX;

    struct alignas(cacheLineBytes) Cursor {
        std::atomic<std::uint64_t> word = idle;
    };

    std::array<Cursor, watchedThreads> m_cursors;
    alignas(cacheLineBytes) std::atomic<bool> m_stop = false;
};

} // namespace gemmscope
