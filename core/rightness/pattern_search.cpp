#include "core/rightness/pattern_search.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace gemmscope::rightness {
namespace {

// Chooses the sizes that put a pattern to the test.
class Sceptic {
public:
    explicit Sceptic(const SizePattern& pattern) : m_pattern(pattern) {}

    std::vector<Shape> challenges() {
        if (m_pattern.holdsAlways()) {
            // A kernel without edges may be right only where whole blocks fit.
            for (const Index side : {1, 2, 5, 24, 40, 64, 96, 128, 192, 256})
                m_sizes.push_back({side, side, side});
            m_sizes.push_back({120, 240, 40});
            return m_sizes;
        }
        for (const Clause& clause : m_pattern.clauses) {
            for (const SizeTest& test : clause)
                addAround(test);
        }
        for (const Clause& clause : m_pattern.clauses) {
            SizePattern others = m_pattern;
            std::erase(others.clauses, clause);
            addVarieties([&](Shape at) { return holdsAt(clause, at) && !others.holdsAt(at); });
        }
        addVarieties([&](Shape shape) { return !m_pattern.holdsAt(shape); });
        return m_sizes;
    }

private:
    using Wish = std::function<bool(Shape)>;

    // Where a slightly different test would give another answer.
    static std::vector<Index> tellingSizes(const SizeTest& test, Shape shape) {
        const Index number = test.number;
        const Index other = sizeAlong(shape, test.other);
        if (test.kind == SizeTest::Kind::Above)
            return {number, number + 1, number + 2, 2 * number, 2 * number + 3};
        if (test.kind != SizeTest::Kind::MultipleOf)
            return {other, other + 1, std::max<Index>(other - 1, 1), 2 * other};
        std::vector<Index> sizes{number, 2 * number, 3 * number, 2 * number - 1, number - 1};
        for (Index part = 1; part < number; ++part) {
            if (number % part == 0)
                sizes.push_back(number + part);
        }
        return sizes;
    }

    // Along one axis, from a size at which this test alone decides.
    void addAround(const SizeTest& test) {
        SizePattern opposite = m_pattern;
        for (Clause& clause : opposite.clauses) {
            for (SizeTest& each : clause)
                each.isNegated = each.isNegated != (each == test);
        }
        const auto decides = [&](Shape at) {
            return opposite.holdsAt(at) != m_pattern.holdsAt(at);
        };
        if (const std::optional<Shape> start = smallestOf(4, decides)) {
            for (const Index size : tellingSizes(test, *start))
                addAlong(test.axis, *start, size);
        }
    }

    // Also with the axes that the pattern ties to this one, since it would otherwise always hold.
    void addAlong(Axis axis, Shape start, Index size) {
        constexpr Index longestTied = 300;
        const Shape alone = withSize(start, axis, size);
        m_sizes.push_back(alone);
        const Index tiedSize =
            size > 2 * longestTied ? roundUp(longestTied, stepAlong(axis)) : size;
        Shape tied = withSize(start, axis, tiedSize);
        for (const Axis other : allAxes) {
            if (isCompared(other) && sizeAlong(start, other) == sizeAlong(start, axis))
                tied = withSize(tied, other, tiedSize);
        }
        if (isCompared(axis) && tied != withSize(start, axis, tiedSize))
            m_sizes.push_back(tied);
    }

    bool isCompared(Axis axis) const {
        return std::ranges::any_of(allAxes, [&](Axis first) {
            return std::ranges::any_of(
                testsOf(first, SizeTest::Kind::EqualTo),
                [&](const SizeTest& test) { return test.axis == axis || test.other == axis; });
        });
    }

    // Ordinary ones, and the shortest and a long one along each axis.
    void addVarieties(const Wish& wish) {
        constexpr int ordinary = 6;
        constexpr Index pastMostBlocks = 1100;
        for (int count = 0; count < ordinary; ++count) {
            if (const std::optional<Shape> shape = smallestOf(1, wish))
                m_sizes.push_back(*shape);
        }
        // If it can, from a size with room for a tile.
        std::optional<Shape> start =
            smallestOf(6, [&](Shape at) { return std::min({at.m, at.n, at.k}) >= 8 && wish(at); });
        if (!start)
            start = smallestOf(6, wish);
        if (!start)
            return;
        for (const Axis axis : allAxes) {
            for (const Index size :
                 {Index{1}, Index{3}, stepAlong(axis), roundUp(pastMostBlocks, stepAlong(axis))})
                addAlong(axis, *start, size);
        }
    }

    // Of so many random sizes that meet the wish.
    std::optional<Shape> smallestOf(int count, const Wish& wish) {
        constexpr int mostDraws = 3000;
        std::optional<Shape> smallest;
        for (int draws = 0; draws < mostDraws && count > 0; ++draws) {
            Shape shape{draw(Axis::M), draw(Axis::N), draw(Axis::K)};
            while (upTo(4) == 1)
                shape = withSize(shape, anyAxis(), sizeAlong(shape, anyAxis()));
            if (!wish(shape))
                continue;
            --count;
            if (!smallest || volumeOf(shape) < volumeOf(*smallest))
                smallest = shape;
        }
        return smallest;
    }

    // A small size, or one past a limit of the pattern; as often as not, a multiple of its steps.
    Index draw(Axis axis) {
        Index size = upTo(24);
        for (const SizeTest& limit : testsOf(axis, SizeTest::Kind::Above)) {
            if (upTo(3) == 1)
                size += limit.number;
        }
        return upTo(2) == 1 ? roundUp(size, stepAlong(axis)) : size;
    }

    Index stepAlong(Axis axis) const {
        Index step = 1;
        for (const SizeTest& test : testsOf(axis, SizeTest::Kind::MultipleOf))
            step = std::lcm(step, test.number);
        return step;
    }

    std::vector<SizeTest> testsOf(Axis axis, SizeTest::Kind kind) const {
        std::vector<SizeTest> tests;
        for (const Clause& clause : m_pattern.clauses)
            std::ranges::copy_if(clause, std::back_inserter(tests), [&](const SizeTest& test) {
                return test.axis == axis && test.kind == kind;
            });
        return tests;
    }

    Index upTo(Index most) { return 1 + Index(m_random()) % most; }
    Axis anyAxis() { return allAxes[upTo(3) - 1]; }

    const SizePattern& m_pattern;
    std::minstd_rand m_random; // the same kernel always gets the same answer
    std::vector<Shape> m_sizes;
};

enum class Trial : std::uint8_t { Confirmed, Refuted, LeftOpen };

Trial putToTrial(const SizePattern& pattern, std::vector<Observation>& observations,
                 const Oracle& isWrongAt) {
    std::vector<Shape> challenges = Sceptic(pattern).challenges();
    // Most guesses fall to a cheap size.
    constexpr Index largestCheap = 300'000;
    std::ranges::partition(challenges, [](Shape at) { return volumeOf(at) <= largestCheap; });
    std::size_t met = 0;
    for (const Shape shape : challenges) {
        if (std::ranges::count(observations, shape, &Observation::shape) == 0) {
            if (observations.size() == mostObservations)
                return Trial::LeftOpen;
            const std::optional<bool> isWrong = isWrongAt(shape);
            if (!isWrong)
                continue;
            observations.push_back({shape, *isWrong});
            if (*isWrong != pattern.holdsAt(shape))
                return Trial::Refuted;
        }
        ++met;
    }
    // "At every size tried" claims nothing about the others.
    return pattern.holdsAlways() || 4 * met >= 3 * challenges.size() ? Trial::Confirmed
                                                                     : Trial::LeftOpen;
}

} // namespace

std::optional<SizePattern> searchForPattern(std::vector<Observation>& observations,
                                            const Oracle& isWrongAt) {
    constexpr int mostGuesses = 40;
    for (int guesses = 0; guesses < mostGuesses; ++guesses) {
        std::optional<SizePattern> pattern = fitPattern(observations);
        const Trial trial =
            pattern ? putToTrial(*pattern, observations, isWrongAt) : Trial::LeftOpen;
        if (trial == Trial::Confirmed)
            return pattern;
        if (trial == Trial::LeftOpen)
            break;
    }
    return std::nullopt;
}

} // namespace gemmscope::rightness
