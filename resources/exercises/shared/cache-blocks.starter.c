#include "tile.c"

#include "tiles.c"

// A block of B has KC rows and NC columns.
// TODO: this one is 16 MB. Make it fit a cache.
enum { KC = 2048, NC = 2048 };

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    // TODO: this is only the first block, whose corner is B[0, 0]. Loop over them all.
    const int jc = 0;
    const int pc = 0;
    tiles(m, min(NC, n - jc), min(KC, k - pc), &a[pc], k, &b[pc * n + jc], n, &c[jc], n);
}
