#include "tile.c"

#include "tiles.c"

// A block of B has KC rows and NC columns: 64 KB, which stays in L2 while all the rows of A pass.
enum { KC = 64, NC = 256 };

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    for (int jc = 0; jc < n; jc += NC) {
        for (int pc = 0; pc < k; pc += KC)
            tiles(m, min(NC, n - jc), min(KC, k - pc), &a[pc], k, &b[pc * n + jc], n, &c[jc], n);
    }
}
