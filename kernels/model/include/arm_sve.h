// The model of SVE. model_intrinsic.h explains the rows; a new intrinsic is one more.
#pragma once

#include "model_intrinsic.h"

// clang-format off

// A vector has room for the longest length. A group is its vectors, one after another.
#define MODEL_SCALABLE(lanes)                                                                      \
    typedef struct { uint8_t bytes[ModelLongestVector]; } sv##lanes##_t;                           \
    typedef struct { sv##lanes##_t vectors[2]; } sv##lanes##x2_t;                                  \
    typedef struct { sv##lanes##_t vectors[3]; } sv##lanes##x3_t;                                  \
    typedef struct { sv##lanes##_t vectors[4]; } sv##lanes##x4_t
MODEL_SCALABLE(float32);
MODEL_SCALABLE(uint8);
MODEL_SCALABLE(int8);
MODEL_SCALABLE(uint32);
MODEL_SCALABLE(int32);
typedef struct ModelPredicateBits svbool_t;

#define MODEL_sv_f32(use) use(svfloat32_t, Scalable, Float, 4, 0, 1)
#define MODEL_sv_u8(use) use(svuint8_t, Scalable, Unsigned, 1, 0, 1)
#define MODEL_sv_s8(use) use(svint8_t, Scalable, Signed, 1, 0, 1)
#define MODEL_sv_u32(use) use(svuint32_t, Scalable, Unsigned, 4, 0, 1)
#define MODEL_sv_s32(use) use(svint32_t, Scalable, Signed, 4, 0, 1)
#define MODEL_sv_b8(use) use(svbool_t, Predicate, Unsigned, 1, 0, 1)
#define MODEL_sv_b32(use) use(svbool_t, Predicate, Unsigned, 4, 0, 1)

// What a compiler works out once, outside the loops. Like loop counters, these are not steps.
#define svcntb() ((uint64_t)modelScalableBytes())
#define svcntw() (svcntb() / 4)
#define svptrue_b8() ((svbool_t){0, 4 * ModelLongestVector, 1})
#define svptrue_b32() ((svbool_t){0, 4 * ModelLongestVector, 4})

// Predicates.
#define svwhilelt_b8_s64(...) MODEL(svwhilelt_b8_s64, #__VA_ARGS__, WhileLess, "whilelt $r.b, x8, x9", sv_b8, "ij", (number, number), __VA_ARGS__)
#define svwhilelt_b32_s64(...) MODEL(svwhilelt_b32_s64, #__VA_ARGS__, WhileLess, "whilelt $r.s, x8, x9", sv_b32, "ij", (number, number), __VA_ARGS__)

// Memory.
#ifndef __builtin_prefetch
#define __builtin_prefetch(at, ...) MODEL_VOID(__builtin_prefetch, #at, Prefetch, "prfm pldl1keep, $m", "m", (from), at)
#endif
#define svld1_f32(...) MODEL(svld1_f32, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_f32, "pm", (sv_b32, from), __VA_ARGS__)
#define svld1_u8(...) MODEL(svld1_u8, #__VA_ARGS__, Load, "ld1b {$r.b}, $p/z, $m", sv_u8, "pm", (sv_b8, from), __VA_ARGS__)
#define svld1_s8(...) MODEL(svld1_s8, #__VA_ARGS__, Load, "ld1b {$r.b}, $p/z, $m", sv_s8, "pm", (sv_b8, from), __VA_ARGS__)
#define svld1_u32(...) MODEL(svld1_u32, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_u32, "pm", (sv_b32, from), __VA_ARGS__)
#define svld1_s32(...) MODEL(svld1_s32, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_s32, "pm", (sv_b32, from), __VA_ARGS__)
#define svld1rq_f32(...) MODEL(svld1rq_f32, #__VA_ARGS__, LoadRepeated, "ld1rqw {$r.s}, $p/z, $m", sv_f32, "pm", (sv_b32, from16), __VA_ARGS__)
#define svld1rq_u8(...) MODEL(svld1rq_u8, #__VA_ARGS__, LoadRepeated, "ld1rqb {$r.b}, $p/z, $m", sv_u8, "pm", (sv_b8, from16), __VA_ARGS__)
#define svld1rq_s8(...) MODEL(svld1rq_s8, #__VA_ARGS__, LoadRepeated, "ld1rqb {$r.b}, $p/z, $m", sv_s8, "pm", (sv_b8, from16), __VA_ARGS__)
#define svst1_f32(...) MODEL_VOID(svst1_f32, #__VA_ARGS__, Store, "st1w {$a.s}, $p, $m", "pma", (sv_b32, to, sv_f32), __VA_ARGS__)
#define svst1_u8(...) MODEL_VOID(svst1_u8, #__VA_ARGS__, Store, "st1b {$a.b}, $p, $m", "pma", (sv_b8, to, sv_u8), __VA_ARGS__)
#define svst1_u32(...) MODEL_VOID(svst1_u32, #__VA_ARGS__, Store, "st1w {$a.s}, $p, $m", "pma", (sv_b32, to, sv_u32), __VA_ARGS__)
#define svst1_s32(...) MODEL_VOID(svst1_s32, #__VA_ARGS__, Store, "st1w {$a.s}, $p, $m", "pma", (sv_b32, to, sv_s32), __VA_ARGS__)

// Arithmetic. In an _x form, the lanes that are off may hold anything.
#define svmla_lane_f32(...) MODEL(svmla_lane_f32, #__VA_ARGS__, MultiplyAdd, "fmla $r.s, $a.s, $b.s[$i]", sv_f32, "sabi", (sv_f32, sv_f32, sv_f32, number), __VA_ARGS__)
#define svmla_f32_x(...) MODEL(svmla_f32_x, #__VA_ARGS__, MultiplyAdd, "fmla $r.s, $p/m, $a.s, $b.s", sv_f32, "psab", (sv_b32, sv_f32, sv_f32, sv_f32), __VA_ARGS__)
#define svmla_n_f32_x(...) MODEL(svmla_n_f32_x, #__VA_ARGS__, MultiplyAdd, "fmla $r.s, $p/m, $a.s, $b.s", sv_f32, "psab", (sv_b32, sv_f32, sv_f32, f32), __VA_ARGS__)
#define svdot_lane_u32(...) MODEL(svdot_lane_u32, #__VA_ARGS__, MultiplyAdd, "udot $r.s, $a.b, $b.b[$i]", sv_u32, "sabi", (sv_u32, sv_u8, sv_u8, number), __VA_ARGS__)
#define svdot_lane_s32(...) MODEL(svdot_lane_s32, #__VA_ARGS__, MultiplyAdd, "sdot $r.s, $a.b, $b.b[$i]", sv_s32, "sabi", (sv_s32, sv_s8, sv_s8, number), __VA_ARGS__)
#define svmul_n_f32_x(...) MODEL(svmul_n_f32_x, #__VA_ARGS__, MultiplyAdd, "fmul $r.s, $a.s, $b.s", sv_f32, "pab", (sv_b32, sv_f32, f32), __VA_ARGS__)
#define svadd_f32_x(...) MODEL(svadd_f32_x, #__VA_ARGS__, Add, "fadd $r.s, $a.s, $b.s", sv_f32, "pab", (sv_b32, sv_f32, sv_f32), __VA_ARGS__)
#define svadd_u32_x(...) MODEL(svadd_u32_x, #__VA_ARGS__, Add, "add $r.s, $a.s, $b.s", sv_u32, "pab", (sv_b32, sv_u32, sv_u32), __VA_ARGS__)
#define svadd_s32_x(...) MODEL(svadd_s32_x, #__VA_ARGS__, Add, "add $r.s, $a.s, $b.s", sv_s32, "pab", (sv_b32, sv_s32, sv_s32), __VA_ARGS__)

// Moving lanes.
#define svdup_n_f32(...) MODEL(svdup_n_f32, #__VA_ARGS__, Repeat, "dup $r.s, $a.s[0]|ld1rw {$r.s}, p7/z, $m", sv_f32, "a", (f32), __VA_ARGS__)
#define svdup_n_u8(...) MODEL(svdup_n_u8, #__VA_ARGS__, Repeat, "dup $r.b, w8|ld1rb {$r.b}, p7/z, $m", sv_u8, "a", (u8), __VA_ARGS__)
#define svdup_n_u32(...) MODEL(svdup_n_u32, #__VA_ARGS__, Repeat, "dup $r.s, w8|ld1rw {$r.s}, p7/z, $m", sv_u32, "a", (u32), __VA_ARGS__)
#define svdup_n_s32(...) MODEL(svdup_n_s32, #__VA_ARGS__, Repeat, "dup $r.s, w8|ld1rw {$r.s}, p7/z, $m", sv_s32, "a", (u32), __VA_ARGS__)
#define svsel_f32(...) MODEL(svsel_f32, #__VA_ARGS__, Select, "sel $r.s, $p, $a.s, $b.s", sv_f32, "pab", (sv_b32, sv_f32, sv_f32), __VA_ARGS__)

// Other views of registers.
#define svundef_f32() ((svfloat32_t){{0}})
#define svundef_u32() ((svuint32_t){{0}})
#define svundef_s32() ((svint32_t){{0}})
#define svcreate2_f32(...) ((svfloat32x2_t){{__VA_ARGS__}})
#define svget2_f32(group, i) ((group).vectors[i])
#define svcreate2_u8(...) ((svuint8x2_t){{__VA_ARGS__}})
#define svget2_u8(group, i) ((group).vectors[i])
#define svcreate2_s8(...) ((svint8x2_t){{__VA_ARGS__}})
#define svget2_s8(group, i) ((group).vectors[i])
#define svcreate3_f32(...) ((svfloat32x3_t){{__VA_ARGS__}})
#define svget3_f32(group, i) ((group).vectors[i])
#define svcreate3_u8(...) ((svuint8x3_t){{__VA_ARGS__}})
#define svget3_u8(group, i) ((group).vectors[i])
#define svcreate3_s8(...) ((svint8x3_t){{__VA_ARGS__}})
#define svget3_s8(group, i) ((group).vectors[i])
#define svcreate3_u32(...) ((svuint32x3_t){{__VA_ARGS__}})
#define svget3_u32(group, i) ((group).vectors[i])
#define svcreate3_s32(...) ((svint32x3_t){{__VA_ARGS__}})
#define svget3_s32(group, i) ((group).vectors[i])
#define svcreate4_u8(...) ((svuint8x4_t){{__VA_ARGS__}})
#define svget4_u8(group, i) ((group).vectors[i])
#define svreinterpret_f32_u8(v) MODEL_BITS(svfloat32_t, svuint8_t, v)
#define svreinterpret_f32_u32(v) MODEL_BITS(svfloat32_t, svuint32_t, v)
#define svreinterpret_f32_s32(v) MODEL_BITS(svfloat32_t, svint32_t, v)
#define svreinterpret_u8_f32(v) MODEL_BITS(svuint8_t, svfloat32_t, v)
#define svreinterpret_s8_f32(v) MODEL_BITS(svint8_t, svfloat32_t, v)
#define svreinterpret_u32_f32(v) MODEL_BITS(svuint32_t, svfloat32_t, v)
#define svreinterpret_s32_f32(v) MODEL_BITS(svint32_t, svfloat32_t, v)
#define svreinterpret_s8_u8(v) MODEL_BITS(svint8_t, svuint8_t, v)
#define svreinterpret_u32_u8(v) MODEL_BITS(svuint32_t, svuint8_t, v)
#define svreinterpret_u8_u32(v) MODEL_BITS(svuint8_t, svuint32_t, v)

// clang-format on
