// Right, but for the fault that the environment's FAULT names. So one build serves many tests.
#include <stdlib.h>
#include <string.h>

#define NO_VECTORISING
#define FOR_EACH_TERM(columns, depth)                                                              \
    for (int i = 0; i < m; ++i)                                                                    \
        for (int j = 0; j < (columns); ++j)                                                        \
            for (int p = 0; p < (depth); ++p)

static int has(const char* fault) {
    return strcmp(getenv("FAULT"), fault) == 0;
}

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    float* volatile none = 0;
    if (has("read past B") && n * k % 16 != 0)
        (void)*(volatile float*)&b[k * n];
    if (has("write to A"))
        ((float*)a)[m * k - 1] = 1;
    if (has("crash") && m % 4 != 0)
        *none = 1;
    if (has("exit"))
        exit(0);
    if (has("hang")) {
        for (;;) {
        }
    }

    if (has("assignment")) {
        FOR_EACH_TERM(n, k) c[i * n + j] = a[i * k + p] * b[p * n + j];
    } else if (has("transposed C")) {
        FOR_EACH_TERM(n, k) c[j * m + i] += a[i * k + p] * b[p * n + j];
    } else if (has("stride of B")) {
        FOR_EACH_TERM(n, k) c[i * n + j] += a[i * k + p] * b[p * k + j];
    } else if (has("int")) {
        FOR_EACH_TERM(n, k) c[i * n + j] += (int)(a[i * k + p] * b[p * n + j]);
    } else if (has("static")) {
        static float first;
        first = first == 0 ? a[0] : first;
        FOR_EACH_TERM(n, k) c[i * n + j] += (i + j + p ? a[i * k + p] : first) * b[p * n + j];
    } else if (has("malloc")) {
        float* volatile sums = malloc(sizeof(float) * m * n);
        FOR_EACH_TERM(n, k) c[i * n + j] = sums[i * n + j] += a[i * k + p] * b[p * n + j];
    } else {
        const int columns = has("no edge") ? n / 8 * 8 : n;
        const int depth = has("one block") && k > 256 ? 256 : k;
        FOR_EACH_TERM(columns, depth) c[i * n + j] += a[i * k + p] * b[p * n + j];
    }
}
