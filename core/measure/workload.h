#pragma once

#include "kernels/plan/product.h"
#include "kernels/run/aligned_bytes.h"
#include "kernels/run/watch.h"

namespace gemmscope {

// Matrices whose product can be checked exactly, and in O(n²). Filling and checking give up when
// the watch asks to stop.
class Workload {
public:
    Workload(ElementType type, Shape shape, const Watch& watch);

    const Product& product() const { return m_product; }

    // Fills C with NaN, so that an element that is read or left out cannot pass.
    void poisonC();
    bool isRight() const;

private:
    template <class Element> void fill(std::byte* data, Index count, std::uint32_t seed);
    template <class Element, class Sum> bool passesFreivalds() const;

    ElementType m_type;
    const Watch& m_watch;
    AlignedBytes m_a;
    AlignedBytes m_b;
    AlignedBytes m_c;
    Product m_product;
};

} // namespace gemmscope
