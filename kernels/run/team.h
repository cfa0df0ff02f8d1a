#pragma once

#include "kernels/run/helper.h"

#include <optional>

namespace gemmscope {

// The threads that a caller allows a multiplication, itself included.
struct Threads {
    static constexpr int byDefault = 0; // as docs/library.md describes

    // At most so many, on the caller's CPUs.
    Threads(int count) : most(count) {}
    // One on each of these CPUs, which may repeat. The caller is taken to be on the first.
    explicit Threads(std::span<const int> cpus) : most(int(cpus.size())), seats(cpus) {}

    int most;
    std::span<const int> seats;
};

// The caller, as member 0, and helpers from the pool. Helpers are optional: one that cannot start,
// is busy or comes late is left out. So a task must let any member do all that remains.
class Team {
public:
    Team() = default; // the caller alone
    explicit Team(const Threads& allowed, int useful = CpuSet::capacity);

    int size() const { return m_size; }

    enum class Latecomers : std::uint8_t { LeftOut, Awaited };

    // Runs the task once on each of up to `members` members, and returns how many took part.
    int work(int members, Task task, Latecomers latecomers = Latecomers::LeftOut) const;

private:
    int m_size = 1;
    std::span<const int> m_seats;
    std::optional<CpuSet> m_cpus; // for helpers without a seat
};

} // namespace gemmscope
