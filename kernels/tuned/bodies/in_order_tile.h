#pragma once

#include "kernels/tuned/bodies/packed_tile.h"

namespace gemmscope {

// The 8×12 tile for Cortex-A53 and A55, which issue two instructions a cycle, strictly in order.
// A 128-bit load cannot share a cycle with an FMLA there, but a load into a general register can,
// and a 64-bit vector load can share one with an insert. So each vector arrives in two halves,
// spread between the FMLAs of the step before.
template <class Isa> struct InOrderTile : PackedBody<Isa, 8, 12> {
    using Vector = Isa::Vector;
    using Panels = PanelPair<Isa, 8, 12>;

    template <int Rows, int Vectors, bool Ragged> INLINE static void multiply(const Product& tile) {
        if constexpr (Rows == 8 && Vectors == 3)
            pipelined<Ragged>(tile);
        else
            PackedTile<Isa, 8, 12>::template multiply<Rows, Vectors, Ragged>(tile);
    }

private:
    struct Operands {
        Vector top, bottom;  // rows 0 to 3 and 4 to 7 of A
        Vector left, middle; // columns 0 to 3 and 4 to 7 of B
    };

    template <bool Ragged> INLINE static void pipelined(const Product& tile) {
        Sums<Isa, 8, 3, Ragged> sums(tile);
        sums.prefetchC(tile);
        Panels panels(tile);
        Operands now{Isa::load(panels.row(0)), Isa::load(panels.row(4)),
                     Isa::load(panels.column(0)), Isa::load(panels.column(4))};
        // Two steps a round, so that the registers of A swap roles without a copy.
        while (panels.stepsLeft > 2) {
            panels.prefetch();
            step<true>(sums.at, now, panels);
            step<true>(sums.at, now, panels);
        }
        if (panels.stepsLeft == 2)
            step<true>(sums.at, now, panels);
        step<false>(sums.at, now, panels);
        sums.writeBack(tile, tile.shape.m);
    }

    // Four FMLAs. The high half of a vector comes in beside the first.
    template <bool Loads>
    INLINE static void quad(Vector (*sums)[3], int v, const Vector& b, const Vector& a,
                            Isa::Half& high, const float* from, int at) {
        Isa::template multiplyAddInOrder<0>(sums[0][v], b, a);
        if constexpr (Loads)
            Isa::loadHigh(high, from, at);
        Isa::template multiplyAddInOrder<1>(sums[1][v], b, a);
        Isa::template multiplyAddInOrder<2>(sums[2][v], b, a);
        Isa::template multiplyAddInOrder<3>(sums[3][v], b, a);
    }

    // One value of k. It loads its own right third of B and, if there are More, the rest of the
    // next step's operands, each into a register that has just fallen free.
    template <bool More>
    INLINE static void step(Vector (&sums)[8][3], Operands& now, Panels& panels) {
        const float* const a = panels.a;
        const float* const b = panels.b;
        typename Isa::Half high{};
        Vector right{};
        Vector top{};
        Vector bottom{};

        Isa::loadLow(right, b, 8);
        quad<true>(sums, 0, now.left, now.top, high, b, 8);
        loadCycle<More, true>(top, a, 8, right, high);
        quad<More>(sums + 4, 0, now.left, now.bottom, high, a, 8);
        loadCycle<More, More>(now.left, b, 12, top, high);
        quad<More>(sums, 1, now.middle, now.top, high, b, 12);
        loadCycle<More, More>(bottom, a, 12, now.left, high);
        quad<More>(sums + 4, 1, now.middle, now.bottom, high, a, 12);
        loadCycle<More, More>(now.middle, b, 16, bottom, high);
        quad<More>(sums, 2, right, now.top, high, b, 16);
        loadCycle<false, More>(right, b, 0, now.middle, high);
        quad<false>(sums + 4, 2, right, now.bottom, high, b, 0);

        now.top = top;
        now.bottom = bottom;
        panels.advance();
    }

    // The one cycle without an FMLA: starts a vector, and completes the one started before.
    template <bool Starts, bool Completes>
    INLINE static void loadCycle(Vector& started, const float* from, int at, Vector& completed,
                                 const Isa::Half& high) {
        if constexpr (Starts)
            Isa::loadLow(started, from, at);
        if constexpr (Completes)
            Isa::insertHigh(completed, high);
    }
};

} // namespace gemmscope
