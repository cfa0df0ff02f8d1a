enum { MC = 16 * MR, KC = 256, NC = 32 * NR }; // a block of A is MC×KC, and one of B is KC×NC

static int min(int x, int y) {
    return x < y ? x : y;
}

// Copies m×k values of A, whose rows are lda apart, into micropanels of MR rows.
static void packA(int m, int k, const float* a, int lda, float* to) {
    for (int top = 0; top < m; top += MR) {
        for (int p = 0; p < k; ++p) {
            for (int i = top; i < top + MR; ++i)
                *to++ = i < m ? a[i * lda + p] : 0; // zeros fill up the last micropanel
        }
    }
}
