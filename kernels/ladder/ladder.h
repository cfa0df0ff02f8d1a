// What every rung may use. To begin with, Matrix is all that you need; the rest can wait until a
// rung uses it.
//
// Each rung computes C += A·B, where A is m×k, B is k×n, and C is m×n and starts as zeros.
#pragma once

#include "kernels/run/watch.h"

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace gemmscope::ladder {

// A matrix that is stored row after row. x[i][j] is the element in row i and column j.
template <class T> struct Matrix {
    T* first;
    long stride; // elements from one row to the next

    T* operator[](long i) const { return first + i * stride; }

    // The part whose top left corner is x[i][j].
    Matrix from(long i, long j) const { return {first + i * stride + j, stride}; }
};

// The settings of one run.
struct Job {
    long mr, nr;     // a tile of C, which stays in registers, is mr×nr
    long mc, kc, nc; // a block of A is mc×kc, and one of B kc×nc
    long ahead;      // how many steps of the K loop a prefetch looks ahead

    void* packedA = nullptr; // room for one block of each
    void* packedB = nullptr;

    // No part of the multiplication: it lets the window follow a long run, and stop it.
    bool stopsAt(long i, long j, long p) {
        if (--untilReport > 0) [[likely]]
            return false;
        untilReport = onlooker->interval;
        return onlooker->stopsAt({i, j, p});
    }

    const Onlooker* onlooker = nullptr;
    long untilReport = INT64_MAX;
};

// Four neighbouring bytes as one 32-bit number, which is what a lane holds.
static inline int32_t fourBytes(const void* at) {
    int32_t lane = 0;
    std::memcpy(&lane, at, sizeof lane);
    return lane;
}

// For an NR that has no limit.
inline constexpr long wholeRow = INT32_MAX;

} // namespace gemmscope::ladder

using gemmscope::TileShape;
using gemmscope::ladder::fourBytes;
using gemmscope::ladder::Job;
using gemmscope::ladder::Matrix;
using gemmscope::ladder::wholeRow;
