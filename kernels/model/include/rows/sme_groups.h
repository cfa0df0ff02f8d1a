// What SME2 does with groups of vectors, and their predicates. ../model_call.h explains the rows.
#pragma once
#pragma GCC system_header

// clang-format off

// The machine, its lengths, and predicates.
#define __arm_has_sme() ((bool)1)
#define __arm_in_streaming_mode() ((bool)1)
#define svcntsb() svcntb()
#define svcntsh() svcnth()
#define svcntsw() svcntw()
#define svcntsd() svcntd()
#define svptrue_c8() MODEL_MAKE(svcount_t, 0, 4 * ModelLongestVector, 1)
#define svptrue_c32() MODEL_MAKE(svcount_t, 0, 4 * ModelLongestVector, 4)
#define svpfalse_c() MODEL_MAKE(svcount_t, 0, 0, 1)
#define MODEL_TWO_OR_FOUR(...) __VA_ARGS__ + MODEL_CHECK(1, (MODEL_LAST(__VA_ARGS__) - 2) * (MODEL_LAST(__VA_ARGS__) - 4))
#define svwhilelt_c8(...) MODEL(svwhilelt_c8, #__VA_ARGS__, WhileLess, "whilelt $r.b, x8, x9, vlx$t", sv_c8, "ijt", (number, number, number), MODEL_TWO_OR_FOUR(__VA_ARGS__))
#define svwhilelt_c8_s64(...) MODEL(svwhilelt_c8_s64, #__VA_ARGS__, WhileLess, "whilelt $r.b, x8, x9, vlx$t", sv_c8, "ijt", (number, number, number), MODEL_TWO_OR_FOUR(__VA_ARGS__))
#define svwhilelt_c8_u64(...) MODEL(svwhilelt_c8_u64, #__VA_ARGS__, WhileLess, "whilelo $r.b, x8, x9, vlx$t", sv_c8, "ijt", (n_u64, n_u64, number), MODEL_TWO_OR_FOUR(__VA_ARGS__))
#define svpsel_lane_b8(...) MODEL(svpsel_lane_b8, #__VA_ARGS__, SelectPredicate, "psel $r, $p, $q.b[w12, 0]", sv_b8, "pqi", (sv_b8, sv_b8, n_u32), __VA_ARGS__)
#define svpsel_lane_c8(...) MODEL(svpsel_lane_c8, #__VA_ARGS__, SelectPredicate, "psel $r, $p, $q.b[w12, 0]", sv_c8, "pqi", (sv_c8, sv_b8, n_u32), __VA_ARGS__)
#define svwhilelt_c32(...) MODEL(svwhilelt_c32, #__VA_ARGS__, WhileLess, "whilelt $r.s, x8, x9, vlx$t", sv_c32, "ijt", (number, number, number), MODEL_TWO_OR_FOUR(__VA_ARGS__))
#define svwhilelt_c32_s64(...) MODEL(svwhilelt_c32_s64, #__VA_ARGS__, WhileLess, "whilelt $r.s, x8, x9, vlx$t", sv_c32, "ijt", (number, number, number), MODEL_TWO_OR_FOUR(__VA_ARGS__))
#define svwhilelt_c32_u64(...) MODEL(svwhilelt_c32_u64, #__VA_ARGS__, WhileLess, "whilelo $r.s, x8, x9, vlx$t", sv_c32, "ijt", (n_u64, n_u64, number), MODEL_TWO_OR_FOUR(__VA_ARGS__))
#define svpsel_lane_b32(...) MODEL(svpsel_lane_b32, #__VA_ARGS__, SelectPredicate, "psel $r, $p, $q.s[w12, 0]", sv_b8, "pqi", (sv_b8, sv_b32, n_u32), __VA_ARGS__)
#define svpsel_lane_c32(...) MODEL(svpsel_lane_c32, #__VA_ARGS__, SelectPredicate, "psel $r, $p, $q.s[w12, 0]", sv_c8, "pqi", (sv_c8, sv_b32, n_u32), __VA_ARGS__)
#define svpext_lane_c32(...) MODEL(svpext_lane_c32, #__VA_ARGS__, SelectPredicate, "pext $r.s, $p[$i]", sv_b32, "pi", (sv_c8, number), MODEL_LAST_BELOW(4, __VA_ARGS__))

// Memory.
#define svld1_f32_x2(...) MODEL(svld1_f32_x2, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_f32x2, "pm", (sv_c8, from), __VA_ARGS__)
#define svst1_f32_x2(...) MODEL_VOID(svst1_f32_x2, #__VA_ARGS__, Store, "st1w {$a.s}, $p, $m", "pma", (sv_c8, to, sv_f32x2), __VA_ARGS__)
#define svld1_vnum_f32_x2(...) MODEL(svld1_vnum_f32_x2, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_f32x2, "pmv", (sv_c8, from, number), __VA_ARGS__)
#define svst1_vnum_f32_x2(...) MODEL_VOID(svst1_vnum_f32_x2, #__VA_ARGS__, Store, "st1w {$a.s}, $p, $m", "pmva", (sv_c8, to, number, sv_f32x2), __VA_ARGS__)
#define svldnt1_f32_x2(...) MODEL(svldnt1_f32_x2, #__VA_ARGS__, Load, "ldnt1w {$r.s}, $p/z, $m", sv_f32x2, "pm", (sv_c8, from), __VA_ARGS__)
#define svld1_x2(...) MODEL(svld1_x2, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_f32x2, "pm", (sv_c8, from), __VA_ARGS__)
#define svld1_vnum_x2(...) MODEL(svld1_vnum_x2, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_f32x2, "pmv", (sv_c8, from, number), __VA_ARGS__)
#define svldnt1_x2(...) MODEL(svldnt1_x2, #__VA_ARGS__, Load, "ldnt1w {$r.s}, $p/z, $m", sv_f32x2, "pm", (sv_c8, from), __VA_ARGS__)
#define svld1_f32_x4(...) MODEL(svld1_f32_x4, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_f32x4, "pm", (sv_c8, from), __VA_ARGS__)
#define svst1_f32_x4(...) MODEL_VOID(svst1_f32_x4, #__VA_ARGS__, Store, "st1w {$a.s}, $p, $m", "pma", (sv_c8, to, sv_f32x4), __VA_ARGS__)
#define svld1_vnum_f32_x4(...) MODEL(svld1_vnum_f32_x4, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_f32x4, "pmv", (sv_c8, from, number), __VA_ARGS__)
#define svst1_vnum_f32_x4(...) MODEL_VOID(svst1_vnum_f32_x4, #__VA_ARGS__, Store, "st1w {$a.s}, $p, $m", "pmva", (sv_c8, to, number, sv_f32x4), __VA_ARGS__)
#define svldnt1_f32_x4(...) MODEL(svldnt1_f32_x4, #__VA_ARGS__, Load, "ldnt1w {$r.s}, $p/z, $m", sv_f32x4, "pm", (sv_c8, from), __VA_ARGS__)
#define svld1_x4(...) MODEL(svld1_x4, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_f32x4, "pm", (sv_c8, from), __VA_ARGS__)
#define svld1_vnum_x4(...) MODEL(svld1_vnum_x4, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_f32x4, "pmv", (sv_c8, from, number), __VA_ARGS__)
#define svldnt1_x4(...) MODEL(svldnt1_x4, #__VA_ARGS__, Load, "ldnt1w {$r.s}, $p/z, $m", sv_f32x4, "pm", (sv_c8, from), __VA_ARGS__)
#define svld1_u8_x2(...) MODEL(svld1_u8_x2, #__VA_ARGS__, Load, "ld1b {$r.b}, $p/z, $m", sv_u8x2, "pm", (sv_c8, from), __VA_ARGS__)
#define svst1_u8_x2(...) MODEL_VOID(svst1_u8_x2, #__VA_ARGS__, Store, "st1b {$a.b}, $p, $m", "pma", (sv_c8, to, sv_u8x2), __VA_ARGS__)
#define svld1_s8_x2(...) MODEL(svld1_s8_x2, #__VA_ARGS__, Load, "ld1b {$r.b}, $p/z, $m", sv_s8x2, "pm", (sv_c8, from), __VA_ARGS__)
#define svld1_u8_x4(...) MODEL(svld1_u8_x4, #__VA_ARGS__, Load, "ld1b {$r.b}, $p/z, $m", sv_u8x4, "pm", (sv_c8, from), __VA_ARGS__)
#define svst1_u8_x4(...) MODEL_VOID(svst1_u8_x4, #__VA_ARGS__, Store, "st1b {$a.b}, $p, $m", "pma", (sv_c8, to, sv_u8x4), __VA_ARGS__)
#define MODEL_STORES_OF_GROUPS(use, stem, ending) MODEL_STORES(use, stem, ending) \
    use(stem##_f32_x2, svcount_t, float*, svfloat32x2_t) use(stem##_f32_x4, svcount_t, float*, svfloat32x4_t)
#define MODEL_STORES_FURTHER_ON(use, stem, ending) \
    use(stem##_f32, svbool_t, float*, int64_t, svfloat32_t) \
    use(stem##_f32_x2, svcount_t, float*, int64_t, svfloat32x2_t) \
    use(stem##_f32_x4, svcount_t, float*, int64_t, svfloat32x4_t)
#undef svst1
#undef svst1_vnum
#define svst1(...) MODEL_OVERLOADED(svst1, #__VA_ARGS__, MODEL_STORES_OF_GROUPS, svst1, , __VA_ARGS__)
#define svst1_vnum(...) MODEL_OVERLOADED(svst1_vnum, #__VA_ARGS__, MODEL_STORES_FURTHER_ON, svst1_vnum, , __VA_ARGS__)

// Moving lanes.
#define svzip_u8_x4(...) MODEL(svzip_u8_x4, #__VA_ARGS__, ZipGroup, "zip {$r.b}, {$a.b}", sv_u8x4, "a", (sv_u8x4), __VA_ARGS__)
#define svzip_f32_x2(...) MODEL(svzip_f32_x2, #__VA_ARGS__, ZipGroup, "zip {$r.s}, z$A.s, z$Z.s", sv_f32x2, "a", (sv_f32x2), __VA_ARGS__)
#define svzip_f32_x4(...) MODEL(svzip_f32_x4, #__VA_ARGS__, ZipGroup, "zip {$r.s}, {$a.s}", sv_f32x4, "a", (sv_f32x4), __VA_ARGS__)
#define svuzp_f32_x2(...) MODEL(svuzp_f32_x2, #__VA_ARGS__, UnzipGroup, "uzp {$r.s}, z$A.s, z$Z.s", sv_f32x2, "a", (sv_f32x2), __VA_ARGS__)
#define svuzp_f32_x4(...) MODEL(svuzp_f32_x4, #__VA_ARGS__, UnzipGroup, "uzp {$r.s}, {$a.s}", sv_f32x4, "a", (sv_f32x4), __VA_ARGS__)
#define MODEL_ON_GROUPS(use, stem, ending) \
    use(stem##_f32_x2, svfloat32x2_t) use(stem##_f32_x4, svfloat32x4_t)
#define svzip(...) MODEL_OVERLOADED(svzip, #__VA_ARGS__, MODEL_ON_GROUPS, svzip, , __VA_ARGS__)
#define svuzp(...) MODEL_OVERLOADED(svuzp, #__VA_ARGS__, MODEL_ON_GROUPS, svuzp, , __VA_ARGS__)
#define svreinterpret_u8_u32_x4(...) MODEL_BITS(svuint8x4_t, svuint32x4_t, __VA_ARGS__)
#define svreinterpret_f32_u8_x4(...) MODEL_BITS(svfloat32x4_t, svuint8x4_t, __VA_ARGS__)
#define svreinterpret_u8_f32_x4(...) MODEL_BITS(svuint8x4_t, svfloat32x4_t, __VA_ARGS__)

// clang-format on
