// naive: the definition of a matrix product. Each element of C is a row of A times a column of B.
//
// It is slow for three reasons:
//   - It walks down a column of B. Of each 16 floats that the cache fetches, it uses one.
//   - One instruction does one multiplication. (This file is compiled with vectorising off.)
//   - There is one sum, so every addition waits for the one before.
#include "kernels/ladder/ladder.h"

void gemm(long m, long n, long k, Matrix<const float> a, Matrix<const float> b, Matrix<float> c,
          Job job) {
    for (long i = 0; i < m; ++i) {
        for (long j = 0; j < n; ++j) {
            if (job.stopsAt(i, j, 0))
                return;
            float sum = 0;
            for (long p = 0; p < k; ++p)
                sum += a[i][p] * b[p][j];
            c[i][j] += sum;
        }
    }
}
