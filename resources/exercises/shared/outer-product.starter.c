#include <arm_sme.h>
#include <stdlib.h>

// svcntw()                             how many floats a vector holds on this CPU
// svwhilelt_b32_s64(j, n)              a predicate: lane x is on while j + x < n
// svld1_f32(on, p)                     loads the lanes that are on, from address p on
// svmopa_za32_f32_m(0, onX, onY, x, y) ZA[i, j] += x[i]·y[j], wherever both lanes are on
//
// Works out m rows of C, no more than a vector has lanes. Column p of A is at columns[p * m].
// The two words before the function switch on the mode in which it has a ZA of its own.
__arm_new("za") __arm_locally_streaming static void strip(int m, int n, int k, const float* columns,
                                                          const float* b, float* c) {
    for (int j = 0; j < n; j += (int)svcntw()) {
        const svbool_t columnsOn = svwhilelt_b32_s64(j, n);
        svzero_za();
        for (int p = 0; p < k; ++p) {
            // TODO: load column p of A and a part of row p of B. Add their outer product to ZA.
        }
        for (int i = 0; i < m; ++i)
            svst1_hor_za32(0, i, columnsOn, &c[i * n + j]); // row i of ZA
    }
}

#include "strips.c"
