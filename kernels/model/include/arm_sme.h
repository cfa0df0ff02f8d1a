// The model of SME2. model_intrinsic.h explains the rows; a new intrinsic is one more.
#pragma once

#include "arm_sve.h"

// clang-format off

// The model has no modes, and one length for both.
#define __arm_streaming
#define __arm_inout(state)
#define svcntsw() svcntw()

typedef struct { struct ModelPredicateBits bits; } svcount_t;
#define MODEL_sv_f32x2(use) use(svfloat32x2_t, Scalable, Float, 4, 0, 2)
#define MODEL_sv_u8x2(use) use(svuint8x2_t, Scalable, Unsigned, 1, 0, 2)
#define MODEL_sv_s8x2(use) use(svint8x2_t, Scalable, Signed, 1, 0, 2)
#define MODEL_sv_u8x4(use) use(svuint8x4_t, Scalable, Unsigned, 1, 0, 4)
#define MODEL_sv_u32x4(use) use(svuint32x4_t, Scalable, Unsigned, 4, 0, 4)
#define MODEL_sv_c8(use) use(svcount_t, Counter, Unsigned, 1, 0, 1)

// Groups of vectors.
#define svptrue_c8() ((svcount_t){svptrue_b8()})
#define svptrue_c32() ((svcount_t){svptrue_b32()})
#define svreinterpret_u8_u32_x4(v) MODEL_BITS(svuint8x4_t, svuint32x4_t, v)
#define svwhilelt_c8_s64(...) MODEL(svwhilelt_c8_s64, #__VA_ARGS__, WhileLess, "whilelt $r.b, x8, x9, vlx$t", sv_c8, "ijt", (number, number, number), __VA_ARGS__)
#define svpsel_lane_c8(...) MODEL(svpsel_lane_c8, #__VA_ARGS__, SelectPredicate, "psel $r, $p, $q.b[w12, 0]", sv_c8, "pqi", (sv_c8, sv_b8, number), __VA_ARGS__)
#define svld1_f32_x2(...) MODEL(svld1_f32_x2, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_f32x2, "pm", (sv_c8, from), __VA_ARGS__)
#define svld1_u8_x2(...) MODEL(svld1_u8_x2, #__VA_ARGS__, Load, "ld1b {$r.b}, $p/z, $m", sv_u8x2, "pm", (sv_c8, from), __VA_ARGS__)
#define svld1_s8_x2(...) MODEL(svld1_s8_x2, #__VA_ARGS__, Load, "ld1b {$r.b}, $p/z, $m", sv_s8x2, "pm", (sv_c8, from), __VA_ARGS__)
#define svld1_u8_x4(...) MODEL(svld1_u8_x4, #__VA_ARGS__, Load, "ld1b {$r.b}, $p/z, $m", sv_u8x4, "pm", (sv_c8, from), __VA_ARGS__)
#define svst1_u8_x2(...) MODEL_VOID(svst1_u8_x2, #__VA_ARGS__, Store, "st1b {$a.b}, $p, $m", "pma", (sv_c8, to, sv_u8x2), __VA_ARGS__)
#define svst1_u8_x4(...) MODEL_VOID(svst1_u8_x4, #__VA_ARGS__, Store, "st1b {$a.b}, $p, $m", "pma", (sv_c8, to, sv_u8x4), __VA_ARGS__)
#define svzip_u8_x4(...) MODEL(svzip_u8_x4, #__VA_ARGS__, ZipGroup, "zip {$r.b}, {$a.b}", sv_u8x4, "a", (sv_u8x4), __VA_ARGS__)

// ZA. The number of a slice is in w12.
#define svzero_za() MODEL_VOID(svzero_za, "", ZeroZa, "zero {za}", "", (none), 0)
#define svmopa_za32_f32_m(...) MODEL_VOID(svmopa_za32_f32_m, #__VA_ARGS__, OuterProduct, "fmopa za$t.s, $p/m, $q/m, $a.s, $b.s", "tpqab", (number, sv_b32, sv_b32, sv_f32, sv_f32), __VA_ARGS__)
#define svmopa_za32_u8_m(...) MODEL_VOID(svmopa_za32_u8_m, #__VA_ARGS__, OuterProduct, "umopa za$t.s, $p/m, $q/m, $a.b, $b.b", "tpqab", (number, sv_b8, sv_b8, sv_u8, sv_u8), __VA_ARGS__)
#define svmopa_za32_s8_m(...) MODEL_VOID(svmopa_za32_s8_m, #__VA_ARGS__, OuterProduct, "smopa za$t.s, $p/m, $q/m, $a.b, $b.b", "tpqab", (number, sv_b8, sv_b8, sv_s8, sv_s8), __VA_ARGS__)
#define svld1_hor_za32(...) MODEL_VOID(svld1_hor_za32, #__VA_ARGS__, LoadZaRow, "ld1w {za$th.s[w12, 0]}, $p/z, $m", "tipm", (number, number, sv_b32, from), __VA_ARGS__)
#define svst1_ver_za32(...) MODEL_VOID(svst1_ver_za32, #__VA_ARGS__, StoreZaColumn, "st1w {za$tv.s[w12, 0]}, $p, $m", "tipm", (number, number, sv_b32, to), __VA_ARGS__)
#define svwrite_hor_za32_u32_m(...) MODEL_VOID(svwrite_hor_za32_u32_m, #__VA_ARGS__, WriteZaRows, "mova za$th.s[w12, 0], $p/m, $a.s", "tipa", (number, number, sv_b32, sv_u32), __VA_ARGS__)
#define svwrite_hor_za8_u8_vg4(...) MODEL_VOID(svwrite_hor_za8_u8_vg4, #__VA_ARGS__, WriteZaRows, "mova za$th.b[w12, 0:3], {$a.b}", "tia", (number, number, sv_u8x4), __VA_ARGS__)
#define svread_hor_za32_f32_m(...) MODEL(svread_hor_za32_f32_m, #__VA_ARGS__, ReadZaRows, "mova $r.s, $p/m, za$th.s[w12, 0]", sv_f32, "spti", (sv_f32, sv_b32, number, number), __VA_ARGS__)
#define svread_hor_za32_u32_m(...) MODEL(svread_hor_za32_u32_m, #__VA_ARGS__, ReadZaRows, "mova $r.s, $p/m, za$th.s[w12, 0]", sv_u32, "spti", (sv_u32, sv_b32, number, number), __VA_ARGS__)
#define svread_hor_za32_s32_m(...) MODEL(svread_hor_za32_s32_m, #__VA_ARGS__, ReadZaRows, "mova $r.s, $p/m, za$th.s[w12, 0]", sv_s32, "spti", (sv_s32, sv_b32, number, number), __VA_ARGS__)
#define svread_hor_za8_u8_vg4(...) MODEL(svread_hor_za8_u8_vg4, #__VA_ARGS__, ReadZaRows, "mova {$r.b}, za$th.b[w12, 0:3]", sv_u8x4, "ti", (number, number), __VA_ARGS__)
#define svread_ver_za32_u32_vg4(...) MODEL(svread_ver_za32_u32_vg4, #__VA_ARGS__, ReadZaColumns, "mova {$r.s}, za$tv.s[w12, 0:3]", sv_u32x4, "ti", (number, number), __VA_ARGS__)

// clang-format on
