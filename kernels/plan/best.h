#pragma once

#include "kernels/plan/plan.h"

namespace gemmscope {

// Chooses kernel, tile, blocks and packing from the shape: the library's default, and `best`.
class Planner {
public:
    Planner(ElementType type, const Target& target);

    // On one thread. The choice never depends on the number of threads, so nor does the result.
    Plan plan(const Product& product) const;

    // For a B that is packed once, before the rows of A are known.
    Plan planForPackedB(const Product& product) const;

    const Target& target() const { return m_target; }

    // The most capable rung that runs on the target.
    const Kernel& topRung() const { return *m_top; }

    // When the whole plan is one call of one microkernel, that microkernel. A tiny product takes
    // less time than making a Plan would.
    const Microkernel* singleCall(const Product& product) const {
        const auto [m, n, k] = product.shape;
        if (n > m_widestSmall || m > tallestSmall || k > deepestSmall || product.b.columnStride != 1)
            return nullptr;
        const Microkernel* microkernel = m_inPlaceByWidth[std::size_t(n)];
        return canRead(microkernel->readsA, product.a) && dotsFor(product) == nullptr ? microkernel : nullptr;
    }

private:
    static constexpr Index tallestSmall = 64;
    static constexpr Index deepestSmall = 64;

    const Microkernel* dotsFor(const Product& product) const {
        const auto [m, n, k] = product.shape;
        if (n > m_widestDots || product.a.columnStride != 1)
            return nullptr;
        // Adding up the lanes, and packing B, must be small beside the K loop.
        return k >= 16 && (n == 1 || (m >= 16 && k >= 4 * n)) ? m_dotsByWidth[std::size_t(n)] : nullptr;
    }

    const Microkernel& inPlaceFor(Shape shape) const;
    Plan startPlan(const Microkernel& microkernel, const Product& product, Reason reason) const;
    Plan planDots(const Microkernel& microkernel, const Product& product) const;
    Plan planInPlace(const Microkernel& microkernel, const Product& product) const;
    Plan planReusedB(const Microkernel& microkernel, const Product& product) const;
    Plan planPacked(const Kernel& rung, const Product& product) const;

    Target m_target;
    const Kernel* m_top = nullptr;
    const Kernel* m_general = nullptr; // the top rung with vectors of fixed length
    const Family* m_family = nullptr;  // of m_general
    Index m_widestSmall = 0;
    Index m_widestDots = 0;
    std::array<const Microkernel*, 65> m_inPlaceByWidth{};
    std::array<const Microkernel*, 17> m_dotsByWidth{};
};

// How many of the allowed threads are worth waking for this shape.
int usefulThreads(Shape shape, ElementType type, int allowed);

// The plan behind any row of the catalogue but a foreign one.
Plan planFor(const Kernel& kernel, const Product& product, const Tuning& tuning, int threads, const Target& target);

} // namespace gemmscope
