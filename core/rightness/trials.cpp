#include "core/rightness/trials.h"

namespace gemmscope::rightness {

std::vector<Shape> fewSizes(const Conditions& conditions) {
    std::vector<Shape> sizes{{5, 11, 3},  {8, 16, 4},  {7, 19, 5},
                             {13, 35, 9}, {24, 48, 8}, {1, 1, 1}};
    // Past three vectors across, and two down.
    if (const Index lanes = conditions.vectorBits / 32; lanes > 4)
        sizes.insert(sizes.end(), {{3, 4 * lanes + 3, 3}, {2 * lanes + 3, 2 * lanes + 5, 2}});
    return sizes;
}

std::vector<Shape> allSizes(const Conditions& conditions) {
    std::vector<Shape> sizes = fewSizes(conditions);
    // clang-format off
    sizes.insert(sizes.end(), {
        // Two or three sizes alike, where a mixed-up stride does no harm.
        {4, 4, 4}, {7, 7, 7}, {8, 8, 8}, {12, 12, 5}, {6, 10, 10}, {10, 6, 10}, {16, 16, 16},
        // An edge along one axis alone.
        {11, 16, 8}, {8, 13, 8}, {8, 16, 7}, {12, 24, 12}, {16, 32, 3},
        // Smaller than any tile.
        {2, 3, 1}, {1, 9, 4}, {9, 1, 6}, {17, 5, 2}, {3, 2, 17},
        // Larger than any, with and without edges.
        {32, 32, 32}, {33, 67, 19}, {48, 96, 16}, {48, 48, 48},
        // Past the usual blocks, one axis at a time.
        {9, 17, 521}, {9, 521, 5}, {521, 17, 5}, {8, 4208, 2}, {4208, 16, 2}, {8, 16, 2104}});
    // clang-format on
    if (!conditions.isOnModel)
        sizes.insert(sizes.end(), {{15, 49, 4201}, {270, 277, 19}, {270, 35, 263}, {19, 531, 263}});
    return sizes;
}

std::vector<Series> seriesFor(const Candidate& kernel) {
    std::vector<Series> all;
    const auto addFew = [&](const Conditions& conditions) {
        all.push_back({conditions, fewSizes(conditions)});
    };
    const Conditions usual{.isOnModel = !kernel.runsHere,
                           .vectorBits = kernel.runsHere ? 0 : vectorLengthsTried[0]};

    // First, since what malloc leaves would otherwise make a kernel wrong at random.
    Conditions hostile = usual;
    hostile.guardsStarts = hostile.dirtiesHeap = true;
    addFew(hostile);
    all.push_back({usual, allSizes(usual)});

    for (Conditions other = usual; ++other.tile < kernel.tiles;) {
        addFew(other);
        all.back().sizes.push_back({3, 5, 1100});
    }
    for (const int bits : vectorLengthsTried) {
        if (kernel.isScalable && bits != usual.vectorBits)
            addFew({.isOnModel = true, .vectorBits = bits});
    }
    for (const EarlierCall earlier :
         {EarlierCall::OtherValues, EarlierCall::Smaller, EarlierCall::Larger}) {
        Conditions again = usual;
        again.earlier = earlier;
        all.push_back({again, {{5, 11, 3}, {13, 35, 9}}});
    }
    if (kernel.hasFractions) {
        Conditions real = usual;
        real.values = Values::Real;
        all.push_back({real, {{5, 11, 3}, {13, 35, 9}, {32, 64, 16}}});
    }
    return all;
}

} // namespace gemmscope::rightness
