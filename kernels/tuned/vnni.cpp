#include "kernels/tuned/bodies/edges.h"
#include "kernels/tuned/bodies/packed_tile.h"
#include "kernels/tuned/bodies/peak.h"
#include "kernels/tuned/isa/avx.h"

namespace gemmscope::GEMMSCOPE_CODE {
namespace {

// See Microkernel::biased.
template <class Element> struct Vnni : Avx<Element, 16> {
    static constexpr bool biased = true;
};

// Flipping the top bit of a byte turns u8 into s8 less 128, and s8 into u8 plus 128.
template <class Element> struct Shifting : Vnni<Element> {
    using Chunks = ByteChunks<16, 0x80>;
};

// A row of zeros in A must give zero. After the shift it gives some other sum for each column of
// B, so starting from the negative of that sum corrects every row.
template <class Element, int Nr> void packWithBias(const PackJob& job) {
    using Isa = Vnni<Element>;
    constexpr int vectors = Nr / Isa::lanes;
    pack<Isa, Isa::group, Nr>(job);

    const auto shiftedZero = Isa::repeatByte(0x80);
    const auto* from = static_cast<const Element*>(job.packed);
    auto* bias = static_cast<Element*>(job.packed) + job.layout.size();
    for (Index x = 0; x < job.layout.extent; x += Nr) {
        typename Isa::Vector sums[vectors];
        UNROLL
        for (auto& sum : sums)
            sum = Isa::zero();
        for (Index k = 0; k < job.layout.depth; k += Isa::group) {
            UNROLL
            for (int v = 0; v < vectors; ++v, from += Isa::lanes * Isa::group)
                Isa::multiplyAdd(sums[v], Isa::load(from), shiftedZero);
        }
        UNROLL
        for (int v = 0; v < vectors; ++v, bias += sizeof(typename Isa::Vector))
            Isa::store(bias, __m512(_mm512_sub_epi32(_mm512_setzero_si512(), __m512i(sums[v]))));
    }
}

template <class Element, int Mr, int Nr> constexpr Microkernel biasedMicrokernel() {
    Microkernel result = microkernel<PackedTile<Vnni<Element>, Mr, Nr>>();
    result.packA = pack<Shifting<Element>, 4, Mr>;
    result.packB = packWithBias<Element, Nr>;
    result.biased = true;
    return result;
}

template <class Element>
constexpr Microkernel tiles[] = {biasedMicrokernel<Element, 12, 32>(),
                                 biasedMicrokernel<Element, 8, 48>()};

template <class Element>
constexpr Family family{.microkernels = tiles<Element>,
                        .prefetch = 16,
                        .peak = peakLoop<Vnni<Element>, 24>,
                        .bestDepth = 2048};

} // namespace

extern constexpr Family u8 = family<std::uint8_t>;
extern constexpr Family s8 = family<std::int8_t>;

} // namespace gemmscope::GEMMSCOPE_CODE
