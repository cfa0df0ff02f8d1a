#include "core/measure/workload.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

namespace gemmscope {
namespace {

constexpr Index betweenPolls = 1 << 18;
constexpr std::uint32_t seedOfA = 0x2545f491; // odd, so that no value comes twice in 2³²
constexpr std::uint32_t seedOfB = 0x6c078965;

// The error of fp32 grows faster with the number of terms than that of rounded inputs, and in a
// long sum would hide it. So A has real values in only so many columns, evenly spread, and zeros
// between.
constexpr Index mostRealTerms = 256;

// A hash of the index, unlike a generator with state, can be vectorised.
std::uint32_t scramble(std::uint32_t x) {
    x *= 0x9e3779b1U;
    x ^= x >> 15U;
    x *= 0x85ebca6bU;
    return x ^ x >> 16U;
}

// From -1 to 1.
float realFrom(std::uint32_t bits) {
    return float(std::int32_t(bits)) * 0x1p-31F;
}

template <class Number> Number numberFrom(auto element) {
    using Widened = std::conditional_t<std::is_integral_v<Number>, std::int64_t, Number>;
    return Number(Widened(element));
}

template <class Element, class Number>
Number dot(const Element* row, const std::vector<Number>& vector) {
    Number sum = 0;
    for (std::size_t at = 0; at < vector.size(); ++at)
        sum += numberFrom<Number>(row[at]) * vector[at];
    return sum;
}

// Along the way that the matrix is stored.
template <class Element, class Number>
std::vector<Number> times(const Operand& matrix, Index rows, const std::vector<Number>& vector,
                          const Watch& watch) {
    const auto* const data = static_cast<const Element*>(matrix.data);
    std::vector<Number> result(std::size_t(rows), 0);
    if (matrix.columnStride == 1) {
        for (Index row = 0; row < rows && !watch.stopRequested(); ++row)
            result[std::size_t(row)] = dot(data + row * matrix.rowStride, vector);
        return result;
    }
    for (std::size_t at = 0; at < vector.size() && !watch.stopRequested(); ++at) {
        const Element* const column = data + Index(at) * matrix.columnStride;
        for (Index row = 0; row < rows; ++row)
            result[std::size_t(row)] += numberFrom<Number>(column[row]) * vector[at];
    }
    return result;
}

} // namespace

Workload::Workload(ElementType type, Shape shape, const Watch& watch, Form form, Index margin)
    : m_type(type)
    , m_form(form)
    , m_watch(watch)
    , m_a(allocate(formatOf(type).a.bytesOf(shape.m * shape.k), margin))
    , m_b(allocate(formatOf(type).b.bytesOf(shape.k * shape.n), margin))
    , m_c(allocate(formatOf(type).c.bytesOf(shape.m * shape.n), margin))
    , m_product(productIn(form, shape, m_a.data(), m_b.data(), m_c.data())) {}

std::span<std::byte> Workload::allocate(Index bytes, Index margin) {
    return {m_memory.emplace_back(bytes + 2 * margin).data() + margin, std::size_t(bytes)};
}

std::span<const std::byte> Workload::largestMatrix() const {
    return std::ranges::max({m_a, m_b, m_c}, {}, &std::span<std::byte>::size);
}

Index Workload::bytesForChecking(Shape shape) {
    return (shape.m + shape.n + shape.k) * Index{sizeof(double)};
}

void Workload::use(Values values) {
    const Format& format = formatOf(m_type);
    if (format.isExact)
        values = Values::Whole;
    if (m_values == values)
        return;
    m_exact = {};
    m_rounded = {};
    // Where sums can round, the signs are random, so that they stay far below 2²⁴.
    const auto small = [](std::uint32_t bits) { return int((bits >> 16U) * 7 >> 16U) - 3; };
    const auto anyByte = [](std::uint32_t bits) { return bits >> 24U; };
    if (values == Values::Real)
        useRealNumbers();
    else
        withHeld(format.a.number, [&]<class Element>(Element) {
            format.isExact ? useWholeNumbers<Element>(anyByte) : useWholeNumbers<Element>(small);
        });
    m_values = values;
}

template <class Element>
void Workload::fill(std::byte* data, Index count, std::uint32_t seed, auto from) {
    auto* const elements = reinterpret_cast<Element*>(data);
    for (Index first = 0; first < count && !m_watch.stopRequested(); first += betweenPolls) {
        const Index last = std::min(first + betweenPolls, count);
        for (Index at = first; at < last; ++at)
            elements[at] = Element(from(scramble(std::uint32_t(at) * seed + seed)));
    }
}

template <class Element> void Workload::useWholeNumbers(auto from) {
    const auto [m, n, k] = m_product.shape;
    fill<Element>(m_a.data(), m * k, seedOfA, from);
    fill<Element>(m_b.data(), k * n, seedOfB, from);
    workOut<Element>(m_exact, [](std::uint64_t bits) { return bits | 1U; });
}

void Workload::useRealNumbers() {
    const auto [m, n, k] = m_product.shape;
    const Index spacing = ceilDiv(k, mostRealTerms);
    fill<float>(m_a.data(), m * k, seedOfA, [](std::uint32_t) { return 0; });
    auto* const a = reinterpret_cast<float*>(m_a.data());
    // Where row and column leave the same remainder, so that this serves a transposed A too.
    const auto [lines, length] = transposesA(m_form) ? std::pair(k, m) : std::pair(m, k);
    for (Index line = 0; line < lines && !m_watch.stopRequested(); ++line) {
        for (Index at = line * length + line % spacing; at < (line + 1) * length; at += spacing)
            a[at] = realFrom(scramble(std::uint32_t(at) + seedOfA));
    }
    fill<float>(m_b.data(), k * n, seedOfB, realFrom);
    workOut<float>(m_rounded, [](std::uint64_t bits) { return bits % 2 == 0 ? 1.0 : -1.0; });
}

template <class Element, class Number>
void Workload::workOut(Probe<Number>& probe, auto from) const {
    const auto [m, n, k] = m_product.shape;
    std::mt19937_64 random(7);
    probe.x.resize(std::size_t(n));
    for (std::size_t at = 0; at < probe.x.size() && !m_watch.stopRequested(); ++at)
        probe.x[at] = from(random());

    probe.expected =
        times<Element>(m_product.a, m, times<Element>(m_product.b, k, probe.x, m_watch), m_watch);
}

void Workload::poisonC() {
    fillC(std::byte{0xff});
}

void Workload::clearC() {
    fillC(std::byte{0});
}

void Workload::fillC(std::byte value) {
    const Index bytes = std::ssize(m_c);
    for (Index first = 0; first < bytes && !m_watch.stopRequested(); first += betweenPolls)
        std::fill_n(m_c.data() + first, std::min(betweenPolls, bytes - first), value);
}

template <class Sum> bool Workload::isExact() const {
    const auto isWhole = [](Sum value) {
        return std::is_integral_v<Sum> ||
               (std::abs(double(value)) <= 0x1p24 && Sum(int(value)) == value);
    };
    const Index n = m_product.shape.n;
    const auto* row = static_cast<const Sum*>(m_product.c);
    return std::ranges::all_of(m_exact.expected, [&](std::uint64_t expected) {
        const Sum* const own = std::exchange(row, row + n);
        return !m_watch.stopRequested() && std::all_of(own, own + n, isWhole) &&
               dot(own, m_exact.x) == expected;
    });
}

// Adding t terms of random sign and size 1/3 one by one, the least accurate order, errs by about
// 0.1·t·u, where u is 2⁻²⁴; and a row adds up n such errors, again with random signs. The bound is
// some 25 standard deviations. Inputs rounded to bf16 exceed it a hundredfold.
bool Workload::isWithinBound() const {
    const auto [m, n, k] = m_product.shape;
    const double bound = 2.7 * double(std::min(k, mostRealTerms)) * 0x1p-24 * std::sqrt(double(n));
    const auto* row = static_cast<const float*>(m_product.c);
    return std::ranges::all_of(m_rounded.expected, [&, columns = n](double expected) {
        return !m_watch.stopRequested() &&
               std::abs(dot(std::exchange(row, row + columns), m_rounded.x) - expected) <= bound;
    });
}

bool Workload::isRight() const {
    if (!m_values || m_watch.stopRequested())
        return false;
    if (m_values == Values::Real)
        return isWithinBound();
    return withHeld(formatOf(m_type).c.number, [this]<class Sum>(Sum) { return isExact<Sum>(); });
}

} // namespace gemmscope
