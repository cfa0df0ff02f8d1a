// An outer product needs a column of A in one vector, so each strip of rows is first turned round.
void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    const int lanes = (int)svcntsw();
    float* columns = malloc(sizeof(float) * lanes * k);
    for (int top = 0; top < m; top += lanes) {
        const int rows = m - top < lanes ? m - top : lanes;
        for (int p = 0; p < k; ++p) {
            for (int i = 0; i < rows; ++i)
                columns[p * rows + i] = a[(top + i) * k + p];
        }
        strip(rows, n, k, columns, b, &c[top * n]);
    }
    free(columns);
}
