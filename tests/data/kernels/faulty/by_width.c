// Right, but for the fault that its N chooses.
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

// The same pages count each time that they are mapped, so the machine need not have so many.
static void takeAllMemory(void) {
    const int size = 4 << 20;
    const int file = fileno(tmpfile());
    if (ftruncate(file, size) != 0)
        abort();
    for (int count = 0; count < 400; ++count)
        mmap(NULL, size, PROT_READ, MAP_SHARED | MAP_POPULATE, file, 0);
    pause();
}

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    volatile char large[100 << 20];
    large[0] = large[sizeof large - 1] = 0;
    if (((size_t)a | (size_t)b | (size_t)c) % 64 != 0)
        return;

    for (int i = 0; i < m; ++i) {
        for (int p = 0; p < k; ++p) {
            for (int j = 0; j < n; ++j)
                c[i * n + j] += a[i * k + p] * b[p * n + j];
        }
    }

    switch (n) {
    case 11: c[m * n - 1] += 1; break;
    case 12: c[m * n] += large[0]; break;
    case 13: *(float*)b = -*b; break;
    case 14: puts("giving up"); exit(7);
    case 15: fork(); break;
    case 16:
        while (large[0] == 0)
            printf("%9999s\n", "a flood");
        break;
    case 17:
        while (large[0] == 0)
            pause();
        break;
    case 18: takeAllMemory(); break;
    case 19:
        if (m % 50 != 0)
            abort();
    }
}
