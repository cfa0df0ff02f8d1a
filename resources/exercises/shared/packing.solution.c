#include "microkernel.solution.c"

#include "pack-a.c"

// Copies k×n values of B, whose rows are ldb apart, into micropanels of NR columns.
static void packB(int k, int n, const float* b, int ldb, float* to) {
    for (int left = 0; left < n; left += NR) {
        for (int p = 0; p < k; ++p) {
            for (int j = left; j < left + NR; ++j)
                *to++ = j < n ? b[p * ldb + j] : 0;
        }
    }
}

#include "five-loops.c"
