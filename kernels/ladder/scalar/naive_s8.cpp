// naive, s8: the three loops of naive.cpp, on bytes.
//
// A product of two bytes takes 16 bits, and a sum of such products more. So the sum, and C,
// have 32.
#include "kernels/ladder/ladder.h"

void gemm(long m, long n, long k, Matrix<const int8_t> a, Matrix<const int8_t> b, Matrix<int32_t> c,
          Job job) {
    for (long i = 0; i < m; ++i) {
        for (long j = 0; j < n; ++j) {
            if (job.stopsAt(i, j, 0))
                return;
            int32_t sum = 0;
            for (long p = 0; p < k; ++p)
                sum += a[i][p] * b[p][j];
            c[i][j] += sum;
        }
    }
}
