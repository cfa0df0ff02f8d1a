#include "kernels/plan/microkernel.h"
#include "kernels/tuned/bodies/outer_product_tile.h"
#include "kernels/tuned/bodies/pack.h"
#include "kernels/tuned/bodies/streaming_pack.h"

namespace gemmscope::GEMMSCOPE_CODE {
namespace {

// The doors into streaming mode. Transposed operands are packed outside it, by the common packer.
template <class Element> struct Entries {
    using Isa = Sme2<Element>;

    static void multiply(const Product& strip) {
        callStreaming(OuterProductTile<Isa>::multiply, &strip);
    }

    static void packA(const PackJob& job) {
        if (job.kStride == 1)
            callStreaming(StreamingPack<Isa>::left, &job);
        else
            pack<Isa, Isa::group>(job);
    }

    static void packB(const PackJob& job) {
        if (job.xStride == 1)
            callStreaming(StreamingPack<Isa>::right, &job);
        else
            pack<Isa, Isa::group>(job);
    }

    static double peak(Index rounds) {
        callStreaming(OuterProductTile<Isa>::spin, &rounds);
        const Index side = Isa::lanesOutsideStreaming();
        return 2.0 * double(rounds * 4 * side * side * Isa::group);
    }
};

template <class Element>
constexpr Microkernel tiles[] = {{.tile = {8, 8},
                                  .group = Sme2<Element>::group,
                                  .scaling = Scaling::Sme,
                                  .multiply = Entries<Element>::multiply,
                                  .packA = Entries<Element>::packA,
                                  .packB = Entries<Element>::packB}};

// The SME unit is fed from L2, so L1 does not limit kc.
template <class Element>
constexpr Family family{.microkernels = tiles<Element>,
                        .blocking = {fromCaches, 512 * Sme2<Element>::group, fromCaches},
                        .peak = Entries<Element>::peak};

} // namespace

extern constexpr Family f32 = family<float>;
extern constexpr Family u8 = family<std::uint8_t>;
extern constexpr Family s8 = family<std::int8_t>;

} // namespace gemmscope::GEMMSCOPE_CODE
