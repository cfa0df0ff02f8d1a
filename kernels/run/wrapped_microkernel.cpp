#include "kernels/run/wrapped_microkernel.h"

namespace gemmscope {

// What the build makes of any_tile.h.
namespace native::any_tile {
extern const Family f32;
}
namespace model::any_tile {
extern const Family f32;
}

namespace {

// A Microkernel's functions are plain pointers, with no argument that could carry it.
WrappedMicrokernel wrappedFor[2];

} // namespace

Microkernel wrapInFiveLoops(WrappedMicrokernel microkernel, Backend backend) {
    wrappedFor[std::size_t(backend)] = microkernel;
    const Family& loops = backend == Backend::Native ? native::any_tile::f32 : model::any_tile::f32;
    Microkernel wrapped = loops.microkernels.front();
    wrapped.tile = microkernel.tile;
    return wrapped;
}

WrappedMicrokernel wrappedMicrokernel(Backend backend) {
    return wrappedFor[std::size_t(backend)];
}

} // namespace gemmscope
