#include "microkernel.solution.c"

#include "pack-a.c"

// Copies k×n values of B, whose rows are ldb apart, into micropanels of NR columns.
static void packB(int k, int n, const float* b, int ldb, float* to) {
    // TODO: this copies B row after row, which is not the order in which the microkernel reads.
    for (int p = 0; p < k; ++p) {
        for (int j = 0; j < n; ++j)
            *to++ = b[p * ldb + j];
    }
}

#include "five-loops.c"
