#include "core/rightness/pattern_search.h"
#include "core/rightness/trials.h"
#include "tests/support/qt.h"

#include <random>

namespace gemmscope::rightness {
namespace {

using Truth = std::function<bool(Shape)>;

struct Searched {
    std::vector<Observation> observations;
    std::optional<SizePattern> pattern;
};

Searched searchedFor(const Truth& isWrong) {
    Searched searched;
    for (const Shape shape : allSizes({}))
        searched.observations.push_back({shape, isWrong(shape)});
    if (std::ranges::any_of(searched.observations, &Observation::isWrong))
        searched.pattern = searchForPattern(searched.observations, isWrong);
    for (const auto& [shape, wrong] : searched.observations) {
        if (searched.pattern) {
            EXPECT_EQ(searched.pattern->holdsAt(shape), wrong);
        }
    }
    return searched;
}

QString patternTextFor(const Truth& isWrong) {
    const std::optional<SizePattern> pattern = searchedFor(isWrong).pattern;
    return pattern ? pattern->text() : "none";
}

TEST(SizePatterns, AreNamedForTheUsualMistakes) {
    EXPECT_EQ(patternTextFor([](Shape at) { return at.n % 4 != 0; }), "4 does not divide N");
    EXPECT_EQ(patternTextFor([](Shape at) { return at.n % 8 == 0; }), "8 divides N");
    EXPECT_EQ(patternTextFor([](Shape at) { return at.m % 6 != 0 || at.n % 16 != 0; }),
              "6 does not divide M, or 16 does not divide N");
    EXPECT_EQ(patternTextFor([](Shape at) { return at.m != at.n; }), "M ≠ N");
    EXPECT_EQ(patternTextFor([](Shape at) { return at.n != at.k && at.m > 1; }), "N ≠ K and M > 1");
    EXPECT_EQ(patternTextFor([](Shape at) { return at.m * at.n > 1; }), "M > 1, or N > 1");
    EXPECT_EQ(patternTextFor([](Shape at) { return at.k > 256; }), "K > 256");
    EXPECT_EQ(patternTextFor([](Shape at) { return at.k > 1000; }), "K > 1000");
    EXPECT_EQ(patternTextFor([](Shape at) { return at.n < 8; }), "N < 8");
    EXPECT_EQ(patternTextFor([](Shape at) { return at.n % 8 != 0 && at.m >= 4; }),
              "8 does not divide N and M ≥ 4");
}

TEST(SizePatterns, AreSoughtBeyondSizesThatAreAllWrong) {
    EXPECT_EQ(patternTextFor([](Shape at) { return at.k % 128 != 0; }), "128 does not divide K");
    const std::optional<SizePattern> always = searchedFor([](Shape) { return true; }).pattern;
    EXPECT_TRUE(always && always->holdsAlways());
}

TEST(SizePatterns, AreNotClaimedWhereThereAreNone) {
    EXPECT_EQ(patternTextFor([](Shape at) { return (at.m + at.n + at.k) % 3 == 0; }), "none");
    EXPECT_EQ(patternTextFor([](Shape at) { return at.m * at.n > 500; }), "none");
    std::minstd_rand coin(1);
    EXPECT_EQ(patternTextFor([&](Shape) { return coin() % 7 < 3; }), "none");
}

TEST(SizePatterns, AreNotClaimedUntested) {
    std::vector<Observation> observations{{{4, 4, 4}, false}, {{4, 5, 4}, true}};
    EXPECT_TRUE(fitPattern(observations));
    EXPECT_FALSE(searchForPattern(observations, [](Shape) { return std::optional<bool>(); }));
}

// No number of trials proves a pattern. But nearly always, what is claimed must also hold at sizes
// that the search never saw.
TEST(SizePatterns, HoldBeyondTheSizesTried) {
    std::minstd_rand random(14);
    const auto oneOf = [&](std::initializer_list<Index> all) {
        return all.begin()[random() % all.size()];
    };
    const auto anyTest = [&](Axis axis) -> SizeTest {
        switch (random() % 5) {
        case 0: return {axis, SizeTest::Kind::Above, oneOf({64, 96, 128, 240, 256, 384, 512})};
        case 1: return {axis, SizeTest::Kind::EqualTo, 0, Axis((int(axis) + 1) % 3), true};
        default: return {axis, SizeTest::Kind::MultipleOf, oneOf({2, 4, 6, 8, 12, 16}), {}, true};
        }
    };
    constexpr int kernels = 200;
    int exact = 0;
    for (int kernel = 0; kernel < kernels; ++kernel) {
        const auto axis = [&](int after) { return Axis((kernel + after) % 3); };
        SizePattern truth{{{anyTest(axis(0))}}};
        if (random() % 3 == 0)
            truth.clauses[0].push_back({axis(2), SizeTest::Kind::Above, oneOf({1, 3, 7})});
        if (random() % 2 == 0)
            truth.clauses.push_back({anyTest(axis(1))});
        const Searched searched = searchedFor([&](Shape at) { return truth.holdsAt(at); });
        const auto anySize = [&] { return Index(1 + random() % 20) * oneOf({1, 1, 4, 16, 48}); };
        bool agrees = searched.pattern.has_value();
        for (int count = 0; count < 500 && agrees; ++count) {
            const Index m = anySize();
            const Shape at{m, random() % 4 == 0 ? m : anySize(), random() % 4 == 0 ? m : anySize()};
            agrees = searched.pattern && searched.pattern->holdsAt(at) == truth.holdsAt(at);
        }
        exact += agrees ? 1 : 0;
    }
    EXPECT_GE(exact, kernels * 97 / 100);
}

} // namespace
} // namespace gemmscope::rightness
