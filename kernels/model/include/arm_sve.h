// The model of SVE.
#pragma once
#pragma GCC system_header

#include "model_overloads.h"

#include <stdbool.h>

// clang-format off

typedef float float32_t;
typedef double float64_t;

// A vector has room for the longest length. A group is its vectors, one after another.
#define MODEL_SCALABLE(name, lane)                                                                 \
    MODEL_VECTOR(sv##name##_t, lane, ModelLongestVector);                                          \
    typedef struct { sv##name##_t vectors[2]; } sv##name##x2_t;                                    \
    typedef struct { sv##name##_t vectors[3]; } sv##name##x3_t;                                    \
    typedef struct { sv##name##_t vectors[4]; } sv##name##x4_t
MODEL_SCALABLE(float32, float);
MODEL_SCALABLE(float64, double);
MODEL_SCALABLE(uint8, uint8_t);
MODEL_SCALABLE(int8, int8_t);
MODEL_SCALABLE(uint32, uint32_t);
MODEL_SCALABLE(int32, int32_t);
MODEL_VECTOR(svbool_t, uint64_t, sizeof(struct ModelPredicateBits));
MODEL_VECTOR(svcount_t, int32_t, sizeof(struct ModelPredicateBits));

#define MODEL_sv_f32(use) use(svfloat32_t, Scalable, Float, 4, 0, 1)
#define MODEL_sv_f64(use) use(svfloat64_t, Scalable, Float, 8, 0, 1)
#define MODEL_sv_u8(use) use(svuint8_t, Scalable, Unsigned, 1, 0, 1)
#define MODEL_sv_s8(use) use(svint8_t, Scalable, Signed, 1, 0, 1)
#define MODEL_sv_u32(use) use(svuint32_t, Scalable, Unsigned, 4, 0, 1)
#define MODEL_sv_s32(use) use(svint32_t, Scalable, Signed, 4, 0, 1)
#define MODEL_sv_f32x2(use) use(svfloat32x2_t, Scalable, Float, 4, 0, 2)
#define MODEL_sv_f32x3(use) use(svfloat32x3_t, Scalable, Float, 4, 0, 3)
#define MODEL_sv_f32x4(use) use(svfloat32x4_t, Scalable, Float, 4, 0, 4)
#define MODEL_sv_u8x2(use) use(svuint8x2_t, Scalable, Unsigned, 1, 0, 2)
#define MODEL_sv_s8x2(use) use(svint8x2_t, Scalable, Signed, 1, 0, 2)
#define MODEL_sv_u8x4(use) use(svuint8x4_t, Scalable, Unsigned, 1, 0, 4)
#define MODEL_sv_u32x4(use) use(svuint32x4_t, Scalable, Unsigned, 4, 0, 4)
#define MODEL_sv_b8(use) use(svbool_t, Predicate, Unsigned, 1, 0, 1)
#define MODEL_sv_b16(use) use(svbool_t, Predicate, Unsigned, 2, 0, 1)
#define MODEL_sv_b32(use) use(svbool_t, Predicate, Unsigned, 4, 0, 1)
#define MODEL_sv_b64(use) use(svbool_t, Predicate, Unsigned, 8, 0, 1)
#define MODEL_sv_c8(use) use(svcount_t, Counter, Unsigned, 1, 0, 1)
#define MODEL_sv_c32(use) use(svcount_t, Counter, Unsigned, 4, 0, 1)

// clang-format on

#include "rows/arm_prefetch.h"
#include "rows/sve_arithmetic.h"
#include "rows/sve_lanes.h"
#include "rows/sve_memory.h"
#include "rows/sve_predicates.h"
