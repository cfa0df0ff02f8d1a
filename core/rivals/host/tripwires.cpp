#include "core/rivals/host/tripwires.h"

#include <utility>

namespace gemmscope::rival {
namespace {

// A signalling NaN. Even adding zero changes it, and whatever is made of it is wrong.
constexpr std::array<std::uint8_t, 4> tripwire{0x5a, 0xa5, 0xa5, 0x7f};

std::byte tripwireAt(const std::byte& place) {
    return std::byte{tripwire[std::uintptr_t(&place) % tripwire.size()]};
}

std::size_t hashOf(std::span<const std::byte> bytes) {
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

} // namespace

Index Tripwires::marginFor(Shape shape) {
    constexpr Index rows = 16;
    constexpr Index pageBytes = 4096;
    constexpr Index widest = 1 << 20;
    return std::min(roundUp(rows * shape.n * Index{sizeof(float)}, pageBytes), widest);
}

Tripwires::Tripwires(const Workload& workload) : m_workload(workload) {
    for (const auto matrix : {workload.bytesOfA(), workload.bytesOfB(), workload.bytesOfC()}) {
        for (const std::span<std::byte> margin : marginsOf(matrix)) {
            for (std::byte& each : margin)
                each = tripwireAt(each);
        }
    }
}

std::array<std::span<std::byte>, 2> Tripwires::marginsOf(std::span<std::byte> matrix) const {
    const auto margin = std::size_t(marginFor(m_workload.product().shape));
    return {{{matrix.data() - margin, margin}, {matrix.data() + matrix.size(), margin}}};
}

bool Tripwires::hasItsMargins(std::span<std::byte> matrix) const {
    const auto isIntact = [](const std::byte& each) { return each == tripwireAt(each); };
    const auto [before, after] = marginsOf(matrix);
    return std::ranges::all_of(before, isIntact) && std::ranges::all_of(after, isIntact);
}

void Tripwires::noteValues() {
    if (std::exchange(m_values, m_workload.values()) == m_workload.values())
        return;
    m_hashOfA = hashOf(m_workload.bytesOfA());
    m_hashOfB = hashOf(m_workload.bytesOfB());
}

Harm Tripwires::harm() const {
    if (!hasItsMargins(m_workload.bytesOfC()))
        return Harm::OutsideC;
    if (hashOf(m_workload.bytesOfA()) != m_hashOfA || !hasItsMargins(m_workload.bytesOfA()))
        return Harm::IntoA;
    if (hashOf(m_workload.bytesOfB()) != m_hashOfB || !hasItsMargins(m_workload.bytesOfB()))
        return Harm::IntoB;
    return Harm::None;
}

} // namespace gemmscope::rival
