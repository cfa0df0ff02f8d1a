// Where only m×n of a tile lies inside C, the microkernel works on a scratch tile.
static void anyTile(int m, int n, int k, const float* a, const float* b, float* c, int ldc) {
    if (m == MR && n == NR) {
        microkernel(k, a, b, c, ldc);
        return;
    }
    float scratch[MR * NR] = {0};
    microkernel(k, a, b, scratch, NR);
    for (int i = 0; i < m; ++i) {
        for (int j = 0; j < n; ++j)
            c[i * ldc + j] += scratch[i * NR + j];
    }
}

static _Alignas(64) float packedA[MC * KC];
static _Alignas(64) float packedB[KC * NC];

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    for (int jc = 0; jc < n; jc += NC) {
        const int nc = min(NC, n - jc);
        for (int pc = 0; pc < k; pc += KC) {
            const int kc = min(KC, k - pc);
            packB(kc, nc, &b[pc * n + jc], n, packedB);
            for (int ic = 0; ic < m; ic += MC) {
                const int mc = min(MC, m - ic);
                packA(mc, kc, &a[ic * k + pc], k, packedA);
                for (int jr = 0; jr < nc; jr += NR) {
                    for (int ir = 0; ir < mc; ir += MR)
                        anyTile(min(MR, mc - ir), min(NR, nc - jr), kc, &packedA[ir * kc],
                                &packedB[jr * kc], &c[(ic + ir) * n + jc + jr], n);
                }
            }
        }
    }
}
