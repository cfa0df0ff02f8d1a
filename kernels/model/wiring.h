#pragma once

#include "kernels/model/event.h"

#include <optional>

// Which lanes of its operands reach which lanes of an intrinsic's result. The model computes by
// these, and the views trace values back by them, so the two cannot disagree.
namespace gemmscope::model {

// A byte of an argument, counted through all the vectors of a group. For the role 'm' it is counted
// from the address, and for 'z' through the rows of ZA.
struct Wire {
    char role;
    int byte;
};

// For an event that only moves bytes: where one byte of its result comes from, or none for a zero.
// What a store writes, and what goes into ZA, count as results.
std::optional<Wire> wireTo(const Event& event, int byte);

// Whether it is such an event.
bool onlyMoves(const Event& event);

// Of the lanes that its predicate and lane number count. The bytes of one move together.
int laneBytesOf(const Event& event);

// The size of those results, and where in ZA a byte goes that is written there.
int bytesMoved(const Event& event);
int placeInZa(const Event& event, int byte);
bool movesIntoZa(const Event& event);

// From the address to the end of the last lane that is on.
Index bytesAccessed(const Event& event);

// How many lanes, parts or slices the argument i chooses from. 0 if any number means something.
int choicesOfI(const Event& event);

// Whether arithmetic works on this lane of its result. If not, where the lane comes from instead.
bool worksOn(const Event& event, int lane);
std::optional<Wire> wireToIdleLane(const Event& event, int lane);

// The products that one sum gains: `count` neighbouring lanes of a, times as many of b.
struct Terms {
    int a;
    int b;
    int count;
};

// An outer product's sums are counted row by row.
int sumsOf(const Event& event);
Terms termsOf(const Event& event, int sum);

// The first of the two lanes that ModelAddPairs adds for one of its own.
Wire pairOf(const Event& event, int lane);

// Row r of the 32-bit tile t is row 4r + t of ZA.
constexpr int zaByteOf(int tile, int row, int column, int scalableBytes) {
    return (4 * row + tile) * scalableBytes + 4 * column;
}

} // namespace gemmscope::model
