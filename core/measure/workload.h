#pragma once

#include "core/request/problem.h"
#include "kernels/run/aligned_bytes.h"
#include "kernels/run/watch.h"

#include <span>
#include <vector>

namespace gemmscope {

// Matrices whose product can be checked in O(n²), by Freivalds' test: if C = A·B, then
// C·x = A·(B·x), and for a random x a wrong C all but never passes. Filling and checking give up
// when the watch asks to stop.
class Workload {
public:
    // Bytes take every value and are always exact, so this matters only for floats.
    enum class Values : std::uint8_t {
        Whole, // from -3 to 3: exact in any order of adding, so any wrong sum shows
        Real,  // with all 24 bits: held to a bound, so lost precision shows
    };

    // Each matrix has `margin` bytes to spare on either side, a multiple of a cache line.
    Workload(ElementType type, Shape shape, const Watch& watch, Form form = Form::NN,
             Index margin = 0);

    // What it takes beside the three matrices.
    static Index bytesForChecking(Shape shape);

    ElementType type() const { return m_type; }
    Form form() const { return m_form; }
    const Product& product() const { return m_product; }
    std::span<std::byte> bytesOfA() const { return m_a; }
    std::span<std::byte> bytesOfB() const { return m_b; }
    std::span<std::byte> bytesOfC() const { return m_c; }
    std::span<const std::byte> largestMatrix() const;
    std::optional<Values> values() const { return m_values; }

    // Fills A and B, unless they hold these already. Comes before any use of them.
    void use(Values values);

    // Fills C with NaN, so that an element that is read or left out cannot pass.
    void poisonC();
    void clearC();
    bool isRight() const;

private:
    // x, and A·(B·x). Arithmetic modulo 2⁶⁴ is exact, and needs no care about overflow.
    template <class Number> struct Probe {
        std::vector<Number> x;
        std::vector<Number> expected;
    };

    std::span<std::byte> allocate(Index bytes, Index margin);
    void fillC(std::byte value);
    template <class Element> void fill(std::byte* data, Index count, std::uint32_t seed, auto from);
    template <class Element> void useWholeNumbers(auto from);
    void useRealNumbers();
    template <class Element, class Number> void workOut(Probe<Number>& probe, auto from) const;
    template <class Sum> bool isExact() const;
    bool isWithinBound() const;

    ElementType m_type;
    Form m_form;
    const Watch& m_watch;
    std::vector<AlignedBytes> m_memory;
    std::span<std::byte> m_a;
    std::span<std::byte> m_b;
    std::span<std::byte> m_c;
    Product m_product;
    std::optional<Values> m_values;
    Probe<std::uint64_t> m_exact;
    Probe<double> m_rounded;
};

} // namespace gemmscope
