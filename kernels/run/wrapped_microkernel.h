#pragma once

#include "kernels/plan/microkernel.h"
#include "kernels/plan/target.h"

namespace gemmscope {

// A microkernel that was compiled by itself, such as a user's, for whole tiles of floats.
struct WrappedMicrokernel {
    static constexpr int mostSums = 4096;

    void (*multiply)(long k, float* a, float* b, float* c, long ldc);
    TileShape tile;
};

// Puts it inside the ladder's five loops, packing and edges. Each backend holds one at a time.
Microkernel wrapInFiveLoops(WrappedMicrokernel microkernel, Backend backend);

// For any_tile.h. It is out of line, so that the model reports no load of it.
WrappedMicrokernel wrappedMicrokernel(Backend backend);

} // namespace gemmscope
