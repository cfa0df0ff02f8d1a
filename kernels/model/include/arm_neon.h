// The model of NEON. With MODEL_BESIDE_REAL, what it lacks is the compiler's own.
#pragma once
#pragma GCC system_header

#include "model_call.h"

// clang-format off

#ifdef MODEL_BESIDE_REAL
#include_next <arm_neon.h>
#else
typedef float float32_t;
typedef double float64_t;
MODEL_VECTOR(float32x2_t, float, 8);
MODEL_VECTOR(float32x4_t, float, 16);
MODEL_VECTOR(float64x2_t, double, 16);
MODEL_VECTOR(uint8x8_t, uint8_t, 8);
MODEL_VECTOR(int8x8_t, int8_t, 8);
MODEL_VECTOR(uint8x16_t, uint8_t, 16);
MODEL_VECTOR(int8x16_t, int8_t, 16);
MODEL_VECTOR(uint16x4_t, uint16_t, 8);
MODEL_VECTOR(int16x4_t, int16_t, 8);
MODEL_VECTOR(uint16x8_t, uint16_t, 16);
MODEL_VECTOR(int16x8_t, int16_t, 16);
MODEL_VECTOR(uint32x2_t, uint32_t, 8);
MODEL_VECTOR(int32x2_t, int32_t, 8);
MODEL_VECTOR(uint32x4_t, uint32_t, 16);
MODEL_VECTOR(int32x4_t, int32_t, 16);
MODEL_VECTOR(uint64x2_t, uint64_t, 16);
MODEL_VECTOR(int64x2_t, int64_t, 16);
typedef struct float32x2x2_t { float32x2_t val[2]; } float32x2x2_t;
typedef struct float32x4x2_t { float32x4_t val[2]; } float32x4x2_t;
typedef struct float32x4x3_t { float32x4_t val[3]; } float32x4x3_t;
typedef struct float32x4x4_t { float32x4_t val[4]; } float32x4x4_t;
#endif

#define MODEL_f32x2(use) use(float32x2_t, Neon, Float, 4, 8, 1)
#define MODEL_f32x4(use) use(float32x4_t, Neon, Float, 4, 16, 1)
#define MODEL_f64x2(use) use(float64x2_t, Neon, Float, 8, 16, 1)
#define MODEL_u8x8(use) use(uint8x8_t, Neon, Unsigned, 1, 8, 1)
#define MODEL_s8x8(use) use(int8x8_t, Neon, Signed, 1, 8, 1)
#define MODEL_u8x16(use) use(uint8x16_t, Neon, Unsigned, 1, 16, 1)
#define MODEL_s8x16(use) use(int8x16_t, Neon, Signed, 1, 16, 1)
#define MODEL_u16x4(use) use(uint16x4_t, Neon, Unsigned, 2, 8, 1)
#define MODEL_s16x4(use) use(int16x4_t, Neon, Signed, 2, 8, 1)
#define MODEL_u16x8(use) use(uint16x8_t, Neon, Unsigned, 2, 16, 1)
#define MODEL_s16x8(use) use(int16x8_t, Neon, Signed, 2, 16, 1)
#define MODEL_u32x2(use) use(uint32x2_t, Neon, Unsigned, 4, 8, 1)
#define MODEL_s32x2(use) use(int32x2_t, Neon, Signed, 4, 8, 1)
#define MODEL_u32x4(use) use(uint32x4_t, Neon, Unsigned, 4, 16, 1)
#define MODEL_s32x4(use) use(int32x4_t, Neon, Signed, 4, 16, 1)
#define MODEL_u64x2(use) use(uint64x2_t, Neon, Unsigned, 8, 16, 1)
#define MODEL_s64x2(use) use(int64x2_t, Neon, Signed, 8, 16, 1)
#define MODEL_f32x2x2(use) use(float32x2x2_t, Neon, Float, 4, 8, 2)
#define MODEL_f32x4x2(use) use(float32x4x2_t, Neon, Float, 4, 16, 2)
#define MODEL_f32x4x3(use) use(float32x4x3_t, Neon, Float, 4, 16, 3)
#define MODEL_f32x4x4(use) use(float32x4x4_t, Neon, Float, 4, 16, 4)

// clang-format on

#include "rows/arm_prefetch.h"
#include "rows/neon_arithmetic.h"
#include "rows/neon_lanes.h"
#include "rows/neon_memory.h"
