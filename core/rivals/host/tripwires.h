#pragma once

#include "core/measure/workload.h"
#include "core/rivals/messages.h"

namespace gemmscope::rival {

// Notices a write into A or B, or into the margins of a workload. Guard pages would do it at once,
// but masked loads are slow beside them.
class Tripwires {
public:
    // Wide enough for some rows too many, and in whole pages, so that no matrix moves in a cache.
    static Index marginFor(Shape shape);

    // The workload has that margin.
    explicit Tripwires(const Workload& workload);

    // Whenever A and B may have been given other values, before they are used.
    void noteValues();
    Harm harm() const;

private:
    std::array<std::span<std::byte>, 2> marginsOf(std::span<std::byte> matrix) const;
    bool hasItsMargins(std::span<std::byte> matrix) const;

    const Workload& m_workload;
    std::optional<Workload::Values> m_values;
    std::size_t m_hashOfA = 0;
    std::size_t m_hashOfB = 0;
};

} // namespace gemmscope::rival
