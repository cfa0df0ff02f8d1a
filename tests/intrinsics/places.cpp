// Places where real intrinsics may stand in C++. It only has to compile.
#include <random> // which has intrinsics of its own, given SSE3
#include <smmintrin.h>
#include <x86intrin.h>

template <int X, int Y> constexpr int sumOf = X + Y;

template <class Vector> struct Wrapped {
    static inline const __m256 ones = _mm256_set1_ps(1);
    Wrapped() : lanes(_mm256_setzero_ps()) {}
    Vector lanes;
};

const __m256i firstThree =
    _mm256_cmpgt_epi32(_mm256_set1_epi32(3), _mm256_set_epi32(7, 6, 5, 4, 3, 2, 1, 0));

inline decltype(_mm_setzero_ps()) orZeros(__m128 given = _mm_setzero_ps()) {
    return given;
}

void withAvx(float* a, long n, double real) {
    const __m256 array[] = {_mm256_set1_ps(real), _mm256_set_ps(n, 1, 2, 3, real, 5, 6, 7)};
    const auto shuffled = [&](auto lane) {
        return _mm256_shuffle_ps(array[0], Wrapped<__m256>::ones, _MM_SHUFFLE(lane.value, 0, 0, 0));
    };
    const __m256& lasting = _mm256_mul_ps(array[sumOf<0, 1>], Wrapped<__m256>().lanes);
    _mm256_maskstore_ps(a, firstThree, shuffled(std::integral_constant<int, 1>()) + lasting);
    _mm_storeu_ps(a, _mm_add_ps({1, 2, 3, 4}, orZeros()));
    n > 0 ? _mm_prefetch(a, _MM_HINT_T1) : _mm_free(a);
#ifdef MODEL_BESIDE_REAL
    _mm256_storeu_ps(a, _mm256_sqrt_ps(lasting));
#endif
}
