// A rung whose microkernel and tile are known only at run time: see wrapped_microkernel.h. It is
// built like a file of kernels/ladder, but has no row in the catalogue.

constexpr long MR = 1, NR = 1; // until wrapInFiveLoops() gives the real ones

#ifdef GEMMSCOPE_MODEL
constexpr auto backend = gemmscope::Backend::Model;
#else
constexpr auto backend = gemmscope::Backend::Native;
#endif

// A packer is several times as fast if its width is a constant, so the usual ones get a copy each.
template <long First, long... Others> void withWidth(long width, auto pack) {
    if constexpr (backend == gemmscope::Backend::Native) {
        if (width == First)
            return pack(std::integral_constant<long, First>());
        if constexpr (sizeof...(Others) > 0)
            return withWidth<Others...>(width, pack);
    }
    pack(width);
}

inline void packA(long m, long k, Matrix<const float> a, float* to) {
    withWidth<8, 6, 4, 12, 16, 14, 10, 7, 5, 3, 2, 1>(
        gemmscope::wrappedMicrokernel(backend).tile.mr,
        [=](auto mr) { gemmscope::ladder::packRows<1>(mr, m, k, a, to); });
}

inline void packB(long k, long n, Matrix<const float> b, float* to) {
    withWidth<16, 12, 8, 32, 4, 24, 48, 64, 6>(
        gemmscope::wrappedMicrokernel(backend).tile.nr,
        [=](auto nr) { gemmscope::ladder::packColumns<1>(nr, k, n, b, to); });
}

inline void microkernel(long m, long n, long k, const float* a, const float* b, float* c,
                        long ldc) {
    const gemmscope::WrappedMicrokernel own = gemmscope::wrappedMicrokernel(backend);
    gemmscope::ladder::throughScratchTile<gemmscope::WrappedMicrokernel::mostSums>(
        own.tile.mr, own.tile.nr, m, n, Matrix<float>{c, ldc}, [=](Matrix<float> whole) {
        own.multiply(k, const_cast<float*>(a), const_cast<float*>(b), whole.first, whole.stride);
    });
}
