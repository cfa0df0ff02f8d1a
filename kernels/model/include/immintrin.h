// The model of SSE, AVX2 and AVX-512. With MODEL_BESIDE_REAL, what it lacks is the compiler's own.
#pragma GCC system_header

#ifdef MODEL_IN_REAL_HEADERS // which include each other, and find these first
#include_next <immintrin.h>
#elif !defined(MODEL_IMMINTRIN_H)
#define MODEL_IMMINTRIN_H

#include "mm_malloc.h"
#include "model_call.h"

// clang-format off

#ifdef MODEL_BESIDE_REAL
#define MODEL_IN_REAL_HEADERS
#include_next <x86intrin.h>
#undef MODEL_IN_REAL_HEADERS
#else
#define MODEL_X86_VECTOR(name, lane, bytes)                                                        \
    typedef lane name __attribute__((vector_size(bytes), may_alias));                              \
    typedef lane name##_u __attribute__((vector_size(bytes), may_alias, aligned(1)))
MODEL_X86_VECTOR(__m64, long long, 8);
MODEL_X86_VECTOR(__m128, float, 16);
MODEL_X86_VECTOR(__m128d, double, 16);
MODEL_X86_VECTOR(__m128i, long long, 16);
MODEL_X86_VECTOR(__m256, float, 32);
MODEL_X86_VECTOR(__m256d, double, 32);
MODEL_X86_VECTOR(__m256i, long long, 32);
MODEL_X86_VECTOR(__m512, float, 64);
MODEL_X86_VECTOR(__m512d, double, 64);
MODEL_X86_VECTOR(__m512i, long long, 64);
typedef unsigned char __mmask8;
typedef unsigned short __mmask16;
typedef unsigned __mmask32;
typedef unsigned long long __mmask64;
#endif

// x, y and z are xmm, ymm and zmm registers, each as one kind of lane. Doubles that are only moved
// are pairs of floats.
#define MODEL_x_f32(use) use(__m128, Avx, Float, 4, 16, 1)
#define MODEL_x_f64(use) use(__m128d, Avx, Float, 8, 16, 1)
#define MODEL_x_pairs(use) use(__m128d, Avx, Float, 4, 16, 1)
#define MODEL_x_u8(use) use(__m128i, Avx, Unsigned, 1, 16, 1)
#define MODEL_x_s8(use) use(__m128i, Avx, Signed, 1, 16, 1)
#define MODEL_x_u32(use) use(__m128i, Avx, Unsigned, 4, 16, 1)
#define MODEL_x_s32(use) use(__m128i, Avx, Signed, 4, 16, 1)
#define MODEL_y_f32(use) use(__m256, Avx, Float, 4, 32, 1)
#define MODEL_y_f64(use) use(__m256d, Avx, Float, 8, 32, 1)
#define MODEL_y_pairs(use) use(__m256d, Avx, Float, 4, 32, 1)
#define MODEL_y_u8(use) use(__m256i, Avx, Unsigned, 1, 32, 1)
#define MODEL_y_s8(use) use(__m256i, Avx, Signed, 1, 32, 1)
#define MODEL_y_u32(use) use(__m256i, Avx, Unsigned, 4, 32, 1)
#define MODEL_y_s32(use) use(__m256i, Avx, Signed, 4, 32, 1)
#define MODEL_y_u16(use) use(__m256i, Avx, Unsigned, 2, 32, 1)
#define MODEL_y_s16(use) use(__m256i, Avx, Signed, 2, 32, 1)
#define MODEL_z_f32(use) use(__m512, Avx, Float, 4, 64, 1)
#define MODEL_z_f64(use) use(__m512d, Avx, Float, 8, 64, 1)
#define MODEL_z_pairs(use) use(__m512d, Avx, Float, 4, 64, 1)
#define MODEL_z_u8(use) use(__m512i, Avx, Unsigned, 1, 64, 1)
#define MODEL_z_s8(use) use(__m512i, Avx, Signed, 1, 64, 1)
#define MODEL_z_u32(use) use(__m512i, Avx, Unsigned, 4, 64, 1)
#define MODEL_z_s32(use) use(__m512i, Avx, Signed, 4, 64, 1)
#define MODEL_x_pair(use) use(__m128, Avx, Float, 4, 8, 1)
#define MODEL_mask(use) use(uint64_t, MaskBits, Unsigned, 1, 8, 1)

// clang-format on

#include "rows/x86_arithmetic.h"
#include "rows/x86_integers.h"
#include "rows/x86_lanes.h"
#include "rows/x86_memory.h"
#ifdef __AVX512F__
#include "rows/avx512_arithmetic.h"
#include "rows/avx512_integers.h"
#include "rows/avx512_lanes.h"
#include "rows/avx512_memory.h"
#endif

#endif
