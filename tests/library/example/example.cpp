#include <gemmscope/gemm.h>

#include <cstdio>

int main() {
    const float a[] = {1, 2, 3, 4, 5, 6};    // 2×3
    const float b[] = {7, 8, 9, 10, 11, 12}; // 3×2
    float c[4];
    gemmscope::gemm({a, 2, 3}, {b, 3, 2}, {c, 2, 2});

    // Weights that are used many times can be packed once. This adds A·B to C again.
    const gemmscope::PackedB<float> weights({b, 3, 2});
    gemmscope::gemm({a, 2, 3}, weights, {c, 2, 2}, /*alpha=*/1, /*beta=*/1);
    std::printf("%g %g %g %g\n", c[0], c[1], c[2], c[3]); // 116 128 278 308
}
