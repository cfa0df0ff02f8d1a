// autovec: naive with its two inner loops swapped.
//
// The innermost loop now walks along a row of B and a row of C, so it uses whole cache lines. And
// its turns do not depend on each other, so the compiler can do four at once, in one vector.
//
// What is left: every multiplication still loads from B, loads from C and stores to C.
#include "kernels/ladder/ladder.h"

constexpr long MR = 1, NR = wholeRow; // the part of C that the two inner loops work on

void gemm(long m, long n, long k, Matrix<const float> a, Matrix<const float> b, Matrix<float> c,
          Job job) {
    for (long i = 0; i < m; ++i) {
        for (long p = 0; p < k; ++p) {
            if (job.stopsAt(i, 0, 0))
                return;
            const float fromA = a[i][p];
            for (long j = 0; j < n; ++j)
                c[i][j] += fromA * b[p][j];
        }
    }
}
