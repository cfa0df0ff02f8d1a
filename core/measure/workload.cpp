#include "core/measure/workload.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

namespace gemmscope {
namespace {

constexpr Index betweenPolls = 1 << 18;

// A hash of the index, unlike a generator with state, can be vectorised.
std::uint32_t scramble(std::uint32_t x) {
    x *= 0x9e3779b1U;
    x ^= x >> 15U;
    return x * 0x85ebca6bU;
}

// Arithmetic modulo 2⁶⁴ is exact, and needs no care about overflow.
template <class Element>
std::uint64_t dot(const Element* row, const std::vector<std::uint64_t>& vector) {
    std::uint64_t sum = 0;
    for (std::size_t at = 0; at < vector.size(); ++at)
        sum += std::uint64_t(std::int64_t(row[at])) * vector[at];
    return sum;
}

} // namespace

Workload::Workload(ElementType type, Shape shape, const Watch& watch)
    : m_type(type)
    , m_watch(watch)
    , m_a(shape.m * shape.k * bytesOf(type))
    , m_b(shape.k * shape.n * bytesOf(type))
    , m_c(shape.m * shape.n * sumBytes)
    , m_product(denseProduct(shape, m_a.data(), m_b.data(), m_c.data())) {
    const auto fillOne =
        type == ElementType::F32 ? &Workload::fill<float> : &Workload::fill<std::uint8_t>;
    (this->*fillOne)(m_a.data(), shape.m * shape.k, 1);
    (this->*fillOne)(m_b.data(), shape.k * shape.n, 0x40000000);
}

// Bytes take every value. Floats are from -3 to 3, so that even the longest sum is below 2²⁴ and
// therefore exact, in whatever order it is added.
template <class Element> void Workload::fill(std::byte* data, Index count, std::uint32_t seed) {
    auto* const elements = reinterpret_cast<Element*>(data);
    for (Index first = 0; first < count && !m_watch.stopRequested(); first += betweenPolls) {
        const Index last = std::min(first + betweenPolls, count);
        for (Index at = first; at < last; ++at) {
            const std::uint32_t bits = scramble(std::uint32_t(at) + seed) >> 16U;
            elements[at] = std::is_floating_point_v<Element> ? Element(int(bits * 7 >> 16U) - 3)
                                                             : Element(bits >> 8U);
        }
    }
}

void Workload::poisonC() {
    const Index bytes = m_product.shape.m * m_product.shape.n * sumBytes;
    for (Index first = 0; first < bytes && !m_watch.stopRequested(); first += betweenPolls)
        std::fill_n(m_c.data() + first, std::min(betweenPolls, bytes - first), std::byte{0xff});
}

// Freivalds' test: if C = A·B, then C·x = A·(B·x). For a random x, a wrong C all but never passes.
template <class Element, class Sum> bool Workload::passesFreivalds() const {
    const auto [m, n, k] = m_product.shape;
    const auto* a = static_cast<const Element*>(m_product.a.data);
    const auto* b = static_cast<const Element*>(m_product.b.data);
    const auto* c = static_cast<const Sum*>(m_product.c);

    std::vector<std::uint64_t> x(static_cast<std::size_t>(n));
    std::ranges::generate(x, [random = std::mt19937_64(7)]() mutable { return random() | 1U; });
    std::vector<std::uint64_t> bx;
    for (Index row = 0; row < k && !m_watch.stopRequested(); ++row)
        bx.push_back(dot(b + row * n, x));

    const auto isWhole = [](Sum value) {
        return std::is_integral_v<Sum> ||
               (std::abs(double(value)) <= 0x1p24 && Sum(int(value)) == value);
    };
    for (Index row = 0; row < m; ++row, a += k, c += n) {
        if (m_watch.stopRequested() || !std::all_of(c, c + n, isWhole) || dot(c, x) != dot(a, bx))
            return false;
    }
    return true;
}

bool Workload::isRight() const {
    switch (m_type) {
    case ElementType::U8: return passesFreivalds<std::uint8_t, std::uint32_t>();
    case ElementType::S8: return passesFreivalds<std::int8_t, std::int32_t>();
    case ElementType::F32: break;
    }
    return passesFreivalds<float, float>();
}

} // namespace gemmscope
