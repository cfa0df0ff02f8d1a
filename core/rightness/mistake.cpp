#include "core/rightness/mistake.h"

#include "core/rightness/inputs.h"

namespace gemmscope::rightness {
namespace {

using MistakeKind = Mistake::Kind;

// Works out one element as a kernel with some mistake would.
class Reenactment {
public:
    Reenactment(const Format& format, const Attempt& attempt)
        : m_attempt(attempt)
        , m_inputs(format, attempt.shape, attempt.conditions.values, attempt.conditions.seed) {}

    bool fits(const Mistake& mistake) const {
        return valueWith(mistake) == at(mistake.row * m_attempt.shape.n + mistake.column).value;
    }

private:
    // A value of A or B for each term.
    struct Walk {
        Index first;
        Index step;
    };

    const Found& at(Index index) const { return m_attempt.c[std::size_t(index)]; }

    double sum(Walk a, Walk b, Index from, Index to) const {
        double total = 0;
        for (Index p = from; p < to; ++p) {
            const auto inA = std::size_t(a.first + p * a.step);
            const auto inB = std::size_t(b.first + p * b.step);
            if (inA >= m_inputs.a.size() || inB >= m_inputs.b.size())
                return NAN;
            total += double{m_inputs.a[inA]} * double{m_inputs.b[inB]};
        }
        return total;
    }

    double valueWith(const Mistake& mistake) const {
        const auto [m, n, k] = m_attempt.shape;
        const auto [i, j, kind, number] = mistake;
        const Walk row{i * k, 1};
        const Walk column{j, n};
        const double right = at(i * n + j).expected;
        switch (kind) {
        case MistakeKind::Overran: return sum(row, column, 0, k);
        case MistakeKind::Zero: return 0;
        case MistakeKind::LacksLast: return sum(row, column, 0, k - number);
        case MistakeKind::LacksFirst: return sum(row, column, number, k);
        case MistakeKind::OnlyLast: return sum(row, column, k - number, k);
        case MistakeKind::Twice: return 2 * right;
        case MistakeKind::RepeatsFirstTerm: return double(k) * sum(row, column, 0, 1);
        case MistakeKind::HasLastTermTwice: return right + sum(row, column, k - 1, k);
        case MistakeKind::CarriesOver: return right + at(number).value;
        case MistakeKind::BelongsAt: return at(number).expected;
        case MistakeKind::BIsTransposed: return sum(row, {j * k, 1}, 0, k);
        case MistakeKind::AIsTransposed: return sum({i, m}, column, 0, k);
        case MistakeKind::StrideOfA: return sum({i * number, 1}, column, 0, k);
        case MistakeKind::StrideOfB: return sum(row, {j, number}, 0, k);
        default: return NAN;
        }
    }

    const Attempt& m_attempt;
    Inputs m_inputs;
};

// The plainer ones first.
std::vector<std::pair<MistakeKind, Index>> usualMistakes(Shape shape) {
    using enum Mistake::Kind;
    const auto [m, n, k] = shape;
    std::vector<std::pair<MistakeKind, Index>> all{
        {Zero, 0},          {Twice, 0},         {RepeatsFirstTerm, 0}, {HasLastTermTwice, 0},
        {BIsTransposed, 0}, {AIsTransposed, 0}, {StrideOfA, n},        {StrideOfA, m},
        {StrideOfB, k},     {StrideOfB, m}};
    for (Index terms = 1; terms < k; ++terms) {
        all.emplace_back(LacksLast, terms);
        if (terms == k - 1 && k > 2)
            all.emplace_back(LacksFirst, 1);
        else
            all.emplace_back(OnlyLast, terms);
    }
    for (Index other = 0; other < m * n; ++other)
        all.insert(all.end(), {{BelongsAt, other}, {CarriesOver, other}});
    return all;
}

} // namespace

Mistake mistakeIn(const Format& format, const Attempt& shown, const Attempt& other) {
    const auto element = std::ranges::find(shown.c, false, &Found::isRight);
    const Index index = element - shown.c.begin();
    const auto mistake = [&](MistakeKind kind, Index number = 0) {
        return Mistake{index / shown.shape.n, index % shown.shape.n, kind, number};
    };
    if (!element->isWritten)
        return mistake(MistakeKind::NeverWritten);
    if (shown.conditions.values == Values::Real)
        return mistake(MistakeKind::Imprecise);
    constexpr double beyondAnySum = 1e12;
    if (element->value != std::round(element->value) || std::abs(element->value) > beyondAnySum)
        return mistake(MistakeKind::Garbage);
    const Reenactment first(format, shown);
    const Reenactment second(format, other);
    if (first.fits(mistake(MistakeKind::Overran)))
        return mistake(MistakeKind::Overran);
    for (const auto& [kind, number] : usualMistakes(shown.shape)) {
        if (const Mistake guess = mistake(kind, number); first.fits(guess) && second.fits(guess))
            return guess;
    }
    return mistake(MistakeKind::Unknown);
}

} // namespace gemmscope::rightness
