// The same for a part of C of any size: slow, but only the edges need it.
static void edge(int m, int n, int k, const float* a, int lda, const float* b, int ldb, float* c,
                 int ldc) {
    for (int i = 0; i < m; ++i) {
        for (int p = 0; p < k; ++p) {
            for (int j = 0; j < n; ++j)
                c[i * ldc + j] += a[i * lda + p] * b[p * ldb + j];
        }
    }
}

static int min(int x, int y) {
    return x < y ? x : y;
}

// Adds the product of m×k values of A and k×n values of B to C, tile by tile.
static void tiles(int m, int n, int k, const float* a, int lda, const float* b, int ldb, float* c,
                  int ldc) {
    for (int i = 0; i < m; i += MR) {
        for (int j = 0; j < n; j += NR) {
            if (i + MR <= m && j + NR <= n)
                tile(k, &a[i * lda], lda, &b[j], ldb, &c[i * ldc + j], ldc);
            else
                edge(min(MR, m - i), min(NR, n - j), k, &a[i * lda], lda, &b[j], ldb,
                     &c[i * ldc + j], ldc);
        }
    }
}
