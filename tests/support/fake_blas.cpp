// A serial BLAS that names itself as OpenBLAS does. FAKE_BLAS=slow-start gives it known costs.
#include "core/machine/clocks.h"

#include <algorithm>
#include <cstdlib>

using gemmscope::threadSeconds;

// NOLINTBEGIN(readability-identifier-naming)
extern "C" const char* openblas_get_config() {
    return "FakeBLAS 1.0 NO_LAPACK";
}

extern "C" const char* openblas_get_corename() {
    return "Prescott";
}
// NOLINTEND(readability-identifier-naming)

extern "C" void cblas_sgemm(int /*order*/, int /*transA*/, int /*transB*/, int m, int n, int k,
                            float /*alpha*/, const float* a, int lda, const float* b, int ldb,
                            float /*beta*/, float* c, int ldc) {
    const bool isSlow = std::getenv("FAKE_BLAS") != nullptr; // NOLINT(concurrency-mt-unsafe)
    const double end = threadSeconds() + (isSlow ? 2e-3 + 1e-6 * m : 0);
    for (int i = 0; i < m; ++i, a += lda, c += ldc) {
        std::fill_n(c, n, 0.0F);
        for (int p = 0; p < k; ++p) {
            for (int j = 0; j < n; ++j)
                c[j] += a[p] * b[p * ldb + j];
        }
    }
    while (threadSeconds() < end) {
    }
}
