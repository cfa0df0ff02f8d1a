// A 6x16 tile in an array of vectors, with static packing buffers and masks at the edges of C.
#include <immintrin.h>

#define MIN(x, y) ((x) < (y) ? (x) : (y))
enum { ROWS = 6, COLUMNS = 16, DEPTH = 128 };

static float packedA[DEPTH * ROWS] __attribute__((aligned(64)));
static float packedB[DEPTH * COLUMNS] __attribute__((aligned(64)));

static inline __m256i firstLanes(int count) {
    return _mm256_cmpgt_epi32(_mm256_set1_epi32(count), _mm256_set_epi32(7, 6, 5, 4, 3, 2, 1, 0));
}

static void tile(int rows, int columns, int depth, float* c, int ldc) {
    const __m256i masks[2] = {firstLanes(columns), firstLanes(columns - 8)};
    __m256 sums[ROWS][2] = {0};
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < 2; j++)
            sums[i][j] = _mm256_maskload_ps(c + i * ldc + 8 * j, masks[j]);
    for (int p = 0; p < depth; p++) {
        const __m256 left = _mm256_load_ps(packedB + p * COLUMNS);
        const __m256 right = _mm256_load_ps(packedB + p * COLUMNS + 8);
        for (int i = 0; i < ROWS; i++) {
            const __m256 value = _mm256_broadcast_ss(packedA + p * ROWS + i);
            sums[i][0] = _mm256_fmadd_ps(value, left, sums[i][0]);
            sums[i][1] = _mm256_fmadd_ps(value, right, sums[i][1]);
        }
    }
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < 2; j++)
            _mm256_maskstore_ps(c + i * ldc + 8 * j, masks[j], sums[i][j]);
}

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    for (int pc = 0; pc < k; pc += DEPTH) {
        const int depth = MIN(DEPTH, k - pc);
        for (int jc = 0; jc < n; jc += COLUMNS) {
            for (int p = 0; p < depth; p++)
                for (int j = 0; j < COLUMNS; j++)
                    packedB[p * COLUMNS + j] = jc + j < n ? b[(pc + p) * n + jc + j] : 0;
            for (int ic = 0; ic < m; ic += ROWS) {
                for (int i = 0; i < ROWS; i++)
                    for (int p = 0; p < depth; p++)
                        packedA[p * ROWS + i] = ic + i < m ? a[(ic + i) * k + pc + p] : 0;
                tile(MIN(ROWS, m - ic), MIN(COLUMNS, n - jc), depth, c + ic * n + jc, n);
            }
        }
    }
}
