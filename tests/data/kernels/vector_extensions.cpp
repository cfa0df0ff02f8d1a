// No intrinsics: the compiler's own vectors, on padded copies of the matrices.
#include <algorithm>
#include <cstring>
#include <vector>

typedef float Eight __attribute__((vector_size(32)));

static void tile(int k, const float* a, const Eight* b, Eight* c, int vectorsInRow) {
    Eight sums[6][2] = {};
    for (int p = 0; p < k; p++)
        for (int i = 0; i < 6; i++)
            for (int j = 0; j < 2; j++)
                sums[i][j] += a[i * k + p] * b[p * vectorsInRow + j];
    for (int i = 0; i < 6; i++)
        for (int j = 0; j < 2; j++)
            c[i * vectorsInRow + j] = sums[i][j];
}

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    const int rows = (m + 5) / 6 * 6;
    const int vectors = (n + 15) / 16 * 2;
    std::vector<float> paddedA(rows * k);
    std::vector<Eight> paddedB(k * vectors), paddedC(rows * vectors);
    std::copy_n(a, m * k, paddedA.begin());
    for (int p = 0; p < k; p++)
        std::memcpy(&paddedB[p * vectors], b + p * n, n * sizeof(float));

    for (int j = 0; j < vectors; j += 2)
        for (int i = 0; i < rows; i += 6)
            tile(k, &paddedA[i * k], &paddedB[j], &paddedC[i * vectors + j], vectors);

    for (int i = 0; i < m; i++)
        std::memcpy(c + i * n, &paddedC[i * vectors], n * sizeof(float));
}
