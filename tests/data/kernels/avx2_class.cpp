// A class around the register, and templates that unroll the tile.
#include <utility>
#include <x86intrin.h>

namespace {

const __m256 zeros = _mm256_set1_ps(0.0);

struct Floats {
    __m256 lanes = _mm256_setzero_ps();

    Floats() = default;
    Floats(__m256 given) : lanes(given) {}
    explicit Floats(const float* at) : lanes(_mm256_loadu_ps(at)) {}
    operator __m256() const { return lanes; }
};

template <int Row, int Rows> const float& element(const float* a, int k, int p) {
    static_assert(Row < Rows);
    return a[Row * k + p];
}

template <int... Row>
void tile(std::integer_sequence<int, Row...>, int n, int k, const float* a, const float* b,
          float* c) {
    constexpr int rows = sizeof...(Row);
    Floats sums[rows];
    const auto step = [&](int p) {
        const Floats row(b + p * n);
        ((sums[Row] = _mm256_fmadd_ps(_mm256_set1_ps(element<Row, rows>(a, k, p)), row, sums[Row])),
         ...);
    };
    for (int p = 0; p < k; ++p)
        step(p);
    (_mm256_storeu_ps(c + Row * n, _mm256_add_ps(sums[Row], zeros)), ...);
}

} // namespace

void gemm(int m, int n, int k, const float* a, const float* b, float* c) {
    const int whole = n - n % 8;
    for (int j = 0; j < whole; j += 8) {
        int i = 0;
        for (; i + 8 <= m; i += 8)
            tile(std::make_integer_sequence<int, 8>(), n, k, a + i * k, b + j, c + i * n + j);
        for (; i < m; ++i)
            tile(std::make_integer_sequence<int, 1>(), n, k, a + i * k, b + j, c + i * n + j);
    }
    for (int i = 0; i < m; ++i)
        for (int p = 0; p < k; ++p)
            for (int j = whole; j < n; ++j)
                c[i * n + j] += a[i * k + p] * b[p * n + j];
}
