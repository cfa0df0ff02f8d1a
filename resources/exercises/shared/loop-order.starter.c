// C = A·B. Each matrix is stored row after row:
//
//      A has m rows and k columns.     A[i, p] is a[i * k + p]
//      B has k rows and n columns.     B[p, j] is b[p * n + j]
//      C has m rows and n columns.     C[i, j] is c[i * n + j], and starts as 0
void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    // TODO: the innermost loop jumps down a column of B. Put the loops in a better order.
    for (int i = 0; i < m; ++i) {
        for (int j = 0; j < n; ++j) {
            for (int p = 0; p < k; ++p)
                c[i * n + j] += a[i * k + p] * b[p * n + j];
        }
    }
}
