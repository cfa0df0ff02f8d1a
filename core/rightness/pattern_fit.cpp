#include "core/rightness/pattern_fit.h"

#include <algorithm>
#include <bit>
#include <bitset>
#include <cmath>
#include <set>

namespace gemmscope::rightness {
namespace {

// More than this would explain nothing to a reader, and could be made to fit anything.
constexpr std::size_t mostTestsInClause = 3;
constexpr std::size_t mostTestsInPattern = 5;

using SizeSet = std::bitset<mostObservations>; // a bit for each observation

// A clause, and the observed sizes at which it holds.
struct Guess {
    Clause clause;
    SizeSet sizes;
};

// Of the numbers from `low` up to but not including `high`, the one that 2 divides most often.
// Trying it next both halves the gap, and hits the usual sizes of blocks at once.
Index roundestBetween(Index low, Index high) {
    Index step = Index(std::bit_floor(std::size_t(high)));
    while (roundUp(low, step) >= high)
        step /= 2;
    return roundUp(low, step);
}

// One in each gap between the observed sizes, the roundest first.
std::vector<SizeTest> limitsBetween(const std::vector<Observation>& observations) {
    std::vector<SizeTest> limits;
    for (const Axis axis : allAxes) {
        std::set<Index> sizes;
        for (const Observation& each : observations)
            sizes.insert(sizeAlong(each.shape, axis));
        for (auto high = std::next(sizes.begin()); high != sizes.end(); ++high)
            limits.push_back(
                {axis, SizeTest::Kind::Above, roundestBetween(*std::prev(high), *high)});
    }
    std::ranges::sort(limits, {}, [](const SizeTest& limit) {
        return std::tuple(-std::countr_zero(std::size_t(limit.number)), limit.number, limit.axis);
    });
    return limits;
}

// The likelier mistakes come first, and win a tie.
std::vector<SizeTest> testsToChooseFrom(const std::vector<Observation>& observations) {
    using enum SizeTest::Kind;
    std::vector<SizeTest> tests;
    for (const Axis axis : allAxes)
        tests.push_back({axis, Above, 1});
    for (const Index step : {4,  8,   16, 2, 32, 64, 128, 256, 512, 6,  12, 24, 48,
                             96, 192, 3,  5, 7,  10, 14,  20,  28,  30, 40, 80}) {
        for (const Axis axis : allAxes)
            tests.push_back({.axis = axis, .kind = MultipleOf, .number = step, .isNegated = true});
    }
    const std::pair<Axis, Axis> pairs[] = {
        {Axis::M, Axis::N}, {Axis::N, Axis::K}, {Axis::M, Axis::K}};
    for (const auto& [axis, other] : pairs)
        tests.push_back({.axis = axis, .kind = EqualTo, .other = other, .isNegated = true});
    std::ranges::copy(limitsBetween(observations), std::back_inserter(tests));
    for (const auto& [axis, other] : pairs) {
        tests.push_back({.axis = axis, .kind = LongerThan, .other = other});
        tests.push_back({.axis = other, .kind = LongerThan, .other = axis});
    }
    for (SizeTest opposite : std::vector(tests)) {
        opposite.isNegated = !opposite.isNegated;
        tests.push_back(opposite);
    }
    return tests;
}

class PatternFitter {
public:
    explicit PatternFitter(const std::vector<Observation>& observations) {
        for (std::size_t at = 0; at < observations.size(); ++at)
            (observations[at].isWrong ? m_wrong : m_right).set(at);
        for (const SizeTest& test : testsToChooseFrom(observations)) {
            Guess& guess = m_tests.emplace_back(Guess{{test}, {}});
            for (std::size_t at = 0; at < observations.size(); ++at)
                guess.sizes[at] = test.holdsAt(observations[at].shape);
        }
    }

    // Takes the best clause for the wrong sizes that are left, until none is. Each further test in
    // a clause divides its worth by the penalty.
    std::optional<SizePattern> cover(double penalty) const {
        std::vector<Guess> chosen;
        for (SizeSet left = m_wrong; left.any(); left &= ~chosen.back().sizes) {
            const std::optional<Guess> best = bestClauseFor(left, penalty);
            if (!best || chosen.size() > mostTestsInPattern)
                return std::nullopt;
            chosen.push_back(*best);
        }
        SizePattern pattern;
        for (Guess& guess : chosen) {
            const SizeSet own = std::exchange(guess.sizes, {});
            SizeSet ofOthers;
            for (const Guess& other : chosen)
                ofOthers |= other.sizes;
            if ((m_wrong & ~ofOthers).any()) {
                guess.sizes = own;
                pattern.clauses.push_back(guess.clause);
            }
        }
        return pattern.tests() <= mostTestsInPattern ? std::optional(pattern) : std::nullopt;
    }

private:
    // A clause of the beam with one more test.
    struct Longer {
        const Guess* start;
        const Guess* test;
        double worth;

        Guess made() const {
            Guess both{start->clause, start->sizes & test->sizes};
            both.clause.push_back(test->clause.front());
            return both;
        }
    };

    // A beam search: only the most promising clauses that still hold at a right size get longer.
    std::optional<Guess> bestClauseFor(const SizeSet& wanted, double penalty) const {
        constexpr std::size_t beamWidth = 12;
        const double usualShare = double(wanted.count()) / double((wanted | m_right).count());
        std::optional<Guess> best;
        double bestWorth = 0;
        std::vector<Guess> beam{{{}, ~SizeSet()}};
        for (std::size_t length = 1; length <= mostTestsInClause; ++length) {
            const double weight = std::pow(penalty, -double(length));
            std::vector<Longer> unfinished;
            for (const Guess& start : beam) {
                for (const Guess& test : m_tests) {
                    const SizeSet sizes = start.sizes & test.sizes;
                    const auto hits = double((sizes & wanted).count());
                    if (hits * weight <= bestWorth)
                        continue;
                    const auto misses = double((sizes & m_right).count());
                    const Longer longer{&start, &test,
                                        hits * std::log(hits / (hits + misses) / usualShare)};
                    if (misses > 0) {
                        unfinished.push_back(longer);
                    } else {
                        best = longer.made();
                        bestWorth = hits * weight;
                    }
                }
            }
            beam = mostPromising(unfinished, beamWidth);
        }
        return best;
    }

    static std::vector<Guess> mostPromising(std::vector<Longer>& clauses, std::size_t count) {
        std::ranges::sort(clauses, {}, [](const Longer& each) {
            return std::tuple(-each.worth, each.start, each.test);
        });
        std::vector<Guess> kept;
        for (auto each = clauses.begin(); each != clauses.end() && kept.size() < count; ++each) {
            Guess guess = each->made();
            if (std::ranges::count(kept, guess.sizes, &Guess::sizes) == 0)
                kept.push_back(std::move(guess));
        }
        return kept;
    }

    SizeSet m_wrong;
    SizeSet m_right;
    std::vector<Guess> m_tests;
};

// In the order of M, N and K, but with a clause's limits last, since they are mostly its small
// print.
void putInReadingOrder(SizePattern& pattern) {
    const auto rank = [](const SizeTest& test) {
        return std::tuple(test.kind == SizeTest::Kind::Above, test.axis, test.kind, test.number,
                          test.other);
    };
    for (Clause& clause : pattern.clauses)
        std::ranges::sort(clause, {}, rank);
    std::ranges::sort(pattern.clauses, {},
                      [&](const Clause& clause) { return rank(clause.front()); });
}

} // namespace

std::optional<SizePattern> fitPattern(const std::vector<Observation>& observations) {
    if (std::ranges::all_of(observations, &Observation::isWrong))
        return SizePattern{{Clause()}};
    const PatternFitter fitter(observations);
    std::optional<SizePattern> shortest;
    for (const double penalty : {3.0, 1.05}) {
        if (shortest && shortest->tests() <= 2)
            break;
        const std::optional<SizePattern> pattern = fitter.cover(penalty);
        if (pattern && (!shortest || pattern->tests() < shortest->tests()))
            shortest = pattern;
    }
    if (shortest)
        putInReadingOrder(*shortest);
    return shortest;
}

} // namespace gemmscope::rightness
