#include "tile.c"

#include "tiles.c"

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    tiles(m, n, k, a, k, b, n, c, n);
}
