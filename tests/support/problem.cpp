#include "tests/support/problem.h"

#include "kernels/run/reference.h"

#include <cmath>
#include <cstring>

namespace gemmscope {
namespace {

constexpr std::byte poison{0xff}; // four of these are a NaN

Index elementsIn(Index rows, Index columns, bool transposed, Index gap) {
    if (transposed)
        std::swap(rows, columns);
    return rows * columns == 0 ? 0 : (rows - 1) * (columns + gap) + columns;
}

Operand operandIn(const std::byte* data, Index rows, Index columns, bool transposed, Index gap) {
    return transposed ? Operand{data, 1, std::max<Index>(rows + gap, 1)}
                      : Operand{data, std::max<Index>(columns + gap, 1), 1};
}

} // namespace

std::ostream& operator<<(std::ostream& out, const Case& c) {
    return out << c.shape.m << 'x' << c.shape.n << 'x' << c.shape.k << ' '
               << "NT"[c.transposeA ? 1 : 0] << "NT"[c.transposeB ? 1 : 0] << " gap " << c.gap
               << " alpha " << c.alpha << " beta " << c.beta << " seed " << c.seed;
}

Case randomCase(std::mt19937& random, ElementType type, Index largest) {
    const auto below = [&](Index limit) { return Index(random() % std::size_t(limit)); };
    // Half of all dimensions are tiny, since that is where the special paths are.
    const auto dimension = [&] { return 1 + below(below(2) == 0 ? 9 : largest); };
    constexpr float factors[] = {1, 1, -0.75F, 2};
    const bool isFloat = type == ElementType::F32;
    return {.shape = {dimension(), dimension(), dimension()},
            .transposeA = below(3) == 0,
            .transposeB = below(3) == 0,
            .gap = below(2) * below(6),
            .alpha = isFloat ? factors[below(4)] : 1,
            .beta = isFloat && below(2) == 0 ? factors[below(4)] : 0,
            .guard = below(3) == 0 ? Guard::Before : Guard::After,
            .seed = unsigned(random())};
}

Problem::Problem(ElementType type, const Case& description)
    : m_type(type)
    , m_case(description)
    , m_a(formatOf(type).a.bytesOf(
              elementsIn(m_case.shape.m, m_case.shape.k, m_case.transposeA, m_case.gap)),
          m_case.guard)
    , m_b(formatOf(type).b.bytesOf(
              elementsIn(m_case.shape.k, m_case.shape.n, m_case.transposeB, m_case.gap)),
          m_case.guard)
    , m_c(formatOf(type).c.bytesOf(elementsIn(m_case.shape.m, m_case.shape.n, false, m_case.gap)),
          m_case.guard)
    , m_oldC(m_c.all().size(), poison) {
    const auto [m, n, k] = m_case.shape;
    m_product = {.shape = m_case.shape,
                 .a = operandIn(m_a.data(), m, k, m_case.transposeA, m_case.gap),
                 .b = operandIn(m_b.data(), k, n, m_case.transposeB, m_case.gap),
                 .c = m_c.data(),
                 .cStride = std::max<Index>(n + m_case.gap, 1),
                 .alpha = m_case.alpha,
                 .beta = m_case.beta};

    std::minstd_rand random(m_case.seed);
    const auto real = [&] { return float(int(random() % 2000001) - 1000000) * 1e-6F; };
    fillOperands([&] { return type == ElementType::F32 ? real() : float(random() % 256); });
    for (Index at = 0; m_case.beta != 0 && at < m * n; ++at)
        formatOf(type).c.setValue(m_oldC.data(), at / n * m_product.cStride + at % n, real());
    resetC();
}

template <class Value> void Problem::fillOperands(Value value) {
    const auto fillOne = [&](std::span<std::byte> memory, const Operand& matrix, Index rows,
                             Index columns) {
        std::ranges::fill(memory, poison);
        for (Index i = 0; i < rows * columns; ++i) {
            const auto at =
                std::size_t(i / columns * matrix.rowStride + i % columns * matrix.columnStride);
            const float element = value();
            if (m_type == ElementType::F32)
                std::memcpy(&memory[at * sizeof element], &element, sizeof element);
            else
                memory[at] = std::byte(int(element) & 0xff);
        }
    };
    fillOne(m_a.all(), m_product.a, m_case.shape.m, m_case.shape.k);
    fillOne(m_b.all(), m_product.b, m_case.shape.k, m_case.shape.n);
}

void Problem::fill(float value) {
    fillOperands([=] { return value; });
}

void Problem::useSmallIntegers() {
    std::minstd_rand random(m_case.seed);
    fillOperands([&] { return float(int(random() % 9) - 4); });
}

void Problem::resetC() {
    std::ranges::copy(m_oldC, m_c.all().begin());
}

double Problem::resultAt(Index row, Index column) const {
    return formatOf(m_type).c.valueAt(m_c.data(), row * m_product.cStride + column);
}

testing::AssertionResult Problem::isRight() const {
    const auto [m, n, k] = m_case.shape;
    const double gamma = m_type == ElementType::F32 ? double(k + 4) * 0x1p-24 : 0;
    const Storage& c = formatOf(m_type).c;
    for (Index at = 0; c.bytesOf(at) < std::ssize(m_oldC); ++at) {
        const Index row = at / m_product.cStride;
        const Index column = at % m_product.cStride;
        if (column >= n) {
            if (!std::equal(m_c.data() + c.bytesOf(at), m_c.data() + c.bytesOf(at + 1),
                            m_oldC.data() + c.bytesOf(at)))
                return testing::AssertionFailure()
                       << m_case << ": wrote into the gap of row " << row;
            continue;
        }
        const auto [expected, magnitude] =
            reference::expectedAt(m_type, m_product, row, column, c.valueAt(m_oldC.data(), at));
        const double found = resultAt(row, column);
        if (std::isnan(found) || std::abs(found - expected) > gamma * magnitude)
            return testing::AssertionFailure() << m_case << ": C[" << row << "," << column
                                               << "] is " << found << ", not " << expected;
    }
    return testing::AssertionSuccess();
}

} // namespace gemmscope
