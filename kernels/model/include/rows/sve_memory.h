// SVE's loads and stores. ../model_call.h explains the rows.
#pragma once
#pragma GCC system_header

// clang-format off

// One vector.
#define svld1_f32(...) MODEL(svld1_f32, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_f32, "pm", (sv_b32, from), __VA_ARGS__)
#define svst1_f32(...) MODEL_VOID(svst1_f32, #__VA_ARGS__, Store, "st1w {$a.s}, $p, $m", "pma", (sv_b32, to, sv_f32), __VA_ARGS__)
#define svld1rq_f32(...) MODEL(svld1rq_f32, #__VA_ARGS__, LoadRepeated, "ld1rqw {$r.s}, $p/z, $m", sv_f32, "pm", (sv_b32, from16), __VA_ARGS__)
#define svld1_u8(...) MODEL(svld1_u8, #__VA_ARGS__, Load, "ld1b {$r.b}, $p/z, $m", sv_u8, "pm", (sv_b8, from), __VA_ARGS__)
#define svst1_u8(...) MODEL_VOID(svst1_u8, #__VA_ARGS__, Store, "st1b {$a.b}, $p, $m", "pma", (sv_b8, to, sv_u8), __VA_ARGS__)
#define svld1rq_u8(...) MODEL(svld1rq_u8, #__VA_ARGS__, LoadRepeated, "ld1rqb {$r.b}, $p/z, $m", sv_u8, "pm", (sv_b8, from16), __VA_ARGS__)
#define svld1_s8(...) MODEL(svld1_s8, #__VA_ARGS__, Load, "ld1b {$r.b}, $p/z, $m", sv_s8, "pm", (sv_b8, from), __VA_ARGS__)
#define svst1_s8(...) MODEL_VOID(svst1_s8, #__VA_ARGS__, Store, "st1b {$a.b}, $p, $m", "pma", (sv_b8, to, sv_s8), __VA_ARGS__)
#define svld1rq_s8(...) MODEL(svld1rq_s8, #__VA_ARGS__, LoadRepeated, "ld1rqb {$r.b}, $p/z, $m", sv_s8, "pm", (sv_b8, from16), __VA_ARGS__)
#define svld1_u32(...) MODEL(svld1_u32, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_u32, "pm", (sv_b32, from), __VA_ARGS__)
#define svst1_u32(...) MODEL_VOID(svst1_u32, #__VA_ARGS__, Store, "st1w {$a.s}, $p, $m", "pma", (sv_b32, to, sv_u32), __VA_ARGS__)
#define svld1_s32(...) MODEL(svld1_s32, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_s32, "pm", (sv_b32, from), __VA_ARGS__)
#define svst1_s32(...) MODEL_VOID(svst1_s32, #__VA_ARGS__, Store, "st1w {$a.s}, $p, $m", "pma", (sv_b32, to, sv_s32), __VA_ARGS__)
#define svld1_vnum_f32(...) MODEL(svld1_vnum_f32, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_f32, "pmv", (sv_b32, from, number), __VA_ARGS__)
#define svst1_vnum_f32(...) MODEL_VOID(svst1_vnum_f32, #__VA_ARGS__, Store, "st1w {$a.s}, $p, $m", "pmva", (sv_b32, to, number, sv_f32), __VA_ARGS__)
#define svldnt1_f32(...) MODEL(svldnt1_f32, #__VA_ARGS__, Load, "ldnt1w {$r.s}, $p/z, $m", sv_f32, "pm", (sv_b32, from), __VA_ARGS__)
#define svstnt1_f32(...) MODEL_VOID(svstnt1_f32, #__VA_ARGS__, Store, "stnt1w {$a.s}, $p, $m", "pma", (sv_b32, to, sv_f32), __VA_ARGS__)

// Vectors that take turns in memory.
#define svld2_f32(...) MODEL(svld2_f32, #__VA_ARGS__, Load | ModelInterleaved, "ld2w {$r.s}, $p/z, $m", sv_f32x2, "pm", (sv_b32, from), __VA_ARGS__)
#define svst2_f32(...) MODEL_VOID(svst2_f32, #__VA_ARGS__, Store | ModelInterleaved, "st2w {$a.s}, $p, $m", "pma", (sv_b32, to, sv_f32x2), __VA_ARGS__)
#define svld3_f32(...) MODEL(svld3_f32, #__VA_ARGS__, Load | ModelInterleaved, "ld3w {$r.s}, $p/z, $m", sv_f32x3, "pm", (sv_b32, from), __VA_ARGS__)
#define svst3_f32(...) MODEL_VOID(svst3_f32, #__VA_ARGS__, Store | ModelInterleaved, "st3w {$a.s}, $p, $m", "pma", (sv_b32, to, sv_f32x3), __VA_ARGS__)
#define svld4_f32(...) MODEL(svld4_f32, #__VA_ARGS__, Load | ModelInterleaved, "ld4w {$r.s}, $p/z, $m", sv_f32x4, "pm", (sv_b32, from), __VA_ARGS__)
#define svst4_f32(...) MODEL_VOID(svst4_f32, #__VA_ARGS__, Store | ModelInterleaved, "st4w {$a.s}, $p, $m", "pma", (sv_b32, to, sv_f32x4), __VA_ARGS__)

// A place for each lane.
#define svld1_gather_s32index_f32(...) MODEL(svld1_gather_s32index_f32, #__VA_ARGS__, Gather, "ld1w {$r.s}, $p/z, [x1, z30.s, sxtw #2]", sv_f32, "pmxjs", (sv_b32, from4, sv_s32, number, sv_f32), __VA_ARGS__, 4, svundef_f32())
#define svst1_scatter_s32index_f32(...) MODEL_VOID(svst1_scatter_s32index_f32, #__VA_ARGS__, Scatter, "st1w {$a.s}, $p, [x1, z30.s, sxtw #2]", "pmxaj", (sv_b32, to4, sv_s32, sv_f32, number), __VA_ARGS__, 4)
#define svld1_gather_u32index_f32(...) MODEL(svld1_gather_u32index_f32, #__VA_ARGS__, Gather, "ld1w {$r.s}, $p/z, [x1, z30.s, uxtw #2]", sv_f32, "pmxjs", (sv_b32, from4, sv_u32, number, sv_f32), __VA_ARGS__, 4, svundef_f32())
#define svst1_scatter_u32index_f32(...) MODEL_VOID(svst1_scatter_u32index_f32, #__VA_ARGS__, Scatter, "st1w {$a.s}, $p, [x1, z30.s, uxtw #2]", "pmxaj", (sv_b32, to4, sv_u32, sv_f32, number), __VA_ARGS__, 4)
#define svld1_gather_s32offset_f32(...) MODEL(svld1_gather_s32offset_f32, #__VA_ARGS__, Gather, "ld1w {$r.s}, $p/z, [x1, z30.s, sxtw]", sv_f32, "pmxjs", (sv_b32, from4, sv_s32, number, sv_f32), __VA_ARGS__, 1, svundef_f32())
#define svst1_scatter_s32offset_f32(...) MODEL_VOID(svst1_scatter_s32offset_f32, #__VA_ARGS__, Scatter, "st1w {$a.s}, $p, [x1, z30.s, sxtw]", "pmxaj", (sv_b32, to4, sv_s32, sv_f32, number), __VA_ARGS__, 1)
#define svld1_gather_u32offset_f32(...) MODEL(svld1_gather_u32offset_f32, #__VA_ARGS__, Gather, "ld1w {$r.s}, $p/z, [x1, z30.s, uxtw]", sv_f32, "pmxjs", (sv_b32, from4, sv_u32, number, sv_f32), __VA_ARGS__, 1, svundef_f32())
#define svst1_scatter_u32offset_f32(...) MODEL_VOID(svst1_scatter_u32offset_f32, #__VA_ARGS__, Scatter, "st1w {$a.s}, $p, [x1, z30.s, uxtw]", "pmxaj", (sv_b32, to4, sv_u32, sv_f32, number), __VA_ARGS__, 1)

// Prefetches.
enum svprfop { SV_PLDL1KEEP, SV_PLDL1STRM, SV_PLDL2KEEP, SV_PLDL2STRM, SV_PLDL3KEEP, SV_PLDL3STRM,
               SV_PSTL1KEEP = 8, SV_PSTL1STRM, SV_PSTL2KEEP, SV_PSTL2STRM, SV_PSTL3KEEP, SV_PSTL3STRM };
#define svprfb(...) MODEL_VOID(svprfb, #__VA_ARGS__, Prefetch, "prfb #$i, $p, $m", "pmi", (sv_b32, from, number), __VA_ARGS__)
#define svprfb_vnum(...) MODEL_VOID(svprfb_vnum, #__VA_ARGS__, Prefetch, "prfb #$i, $p, $m", "pmvi", (sv_b32, from, number, number), __VA_ARGS__)
#define svprfw(...) MODEL_VOID(svprfw, #__VA_ARGS__, Prefetch, "prfw #$i, $p, $m", "pmi", (sv_b32, from, number), __VA_ARGS__)
#define svprfw_vnum(...) MODEL_VOID(svprfw_vnum, #__VA_ARGS__, Prefetch, "prfw #$i, $p, $m", "pmvi", (sv_b32, from, number, number), __VA_ARGS__)
#define svprfd(...) MODEL_VOID(svprfd, #__VA_ARGS__, Prefetch, "prfd #$i, $p, $m", "pmi", (sv_b32, from, number), __VA_ARGS__)
#define svprfd_vnum(...) MODEL_VOID(svprfd_vnum, #__VA_ARGS__, Prefetch, "prfd #$i, $p, $m", "pmvi", (sv_b32, from, number, number), __VA_ARGS__)

// Overloaded names. <arm_sme.h> adds groups of vectors to svst1's.
#define MODEL_LOADS(use, stem, ending) \
    use(stem##_f32, svbool_t, const float*) \
    use(stem##_u8, svbool_t, const uint8_t*) \
    use(stem##_s8, svbool_t, const int8_t*) \
    use(stem##_u32, svbool_t, const uint32_t*) \
    use(stem##_s32, svbool_t, const int32_t*)
#define MODEL_STORES(use, stem, ending) \
    use(stem##_f32, svbool_t, float*, svfloat32_t) \
    use(stem##_u8, svbool_t, uint8_t*, svuint8_t) \
    use(stem##_s8, svbool_t, int8_t*, svint8_t) \
    use(stem##_u32, svbool_t, uint32_t*, svuint32_t) \
    use(stem##_s32, svbool_t, int32_t*, svint32_t)
#define MODEL_GATHERS(use, stem, ending) \
    use(stem##_s32##ending##_f32, svbool_t, const float*, svint32_t) use(stem##_u32##ending##_f32, svbool_t, const float*, svuint32_t)
#define MODEL_SCATTERS(use, stem, ending) \
    use(stem##_s32##ending##_f32, svbool_t, float*, svint32_t, svfloat32_t) use(stem##_u32##ending##_f32, svbool_t, float*, svuint32_t, svfloat32_t)
#define svld1(...) MODEL_OVERLOADED(svld1, #__VA_ARGS__, MODEL_LOADS, svld1, , __VA_ARGS__)
#define svst1(...) MODEL_OVERLOADED(svst1, #__VA_ARGS__, MODEL_STORES, svst1, , __VA_ARGS__)
#define svld1_gather_index(...) MODEL_OVERLOADED(svld1_gather_index, #__VA_ARGS__, MODEL_GATHERS, svld1_gather, index, __VA_ARGS__)
#define svst1_scatter_index(...) MODEL_OVERLOADED(svst1_scatter_index, #__VA_ARGS__, MODEL_SCATTERS, svst1_scatter, index, __VA_ARGS__)
#define svld1_gather_offset(...) MODEL_OVERLOADED(svld1_gather_offset, #__VA_ARGS__, MODEL_GATHERS, svld1_gather, offset, __VA_ARGS__)
#define svst1_scatter_offset(...) MODEL_OVERLOADED(svst1_scatter_offset, #__VA_ARGS__, MODEL_SCATTERS, svst1_scatter, offset, __VA_ARGS__)
#define svld1_vnum(...) MODEL(svld1_vnum, #__VA_ARGS__, Load, "ld1w {$r.s}, $p/z, $m", sv_f32, "pmv", (sv_b32, from, number), __VA_ARGS__)
#define svst1_vnum(...) MODEL_VOID(svst1_vnum, #__VA_ARGS__, Store, "st1w {$a.s}, $p, $m", "pmva", (sv_b32, to, number, sv_f32), __VA_ARGS__)
#define svld1rq(...) MODEL(svld1rq, #__VA_ARGS__, LoadRepeated, "ld1rqw {$r.s}, $p/z, $m", sv_f32, "pm", (sv_b32, from16), __VA_ARGS__)
#define svldnt1(...) MODEL(svldnt1, #__VA_ARGS__, Load, "ldnt1w {$r.s}, $p/z, $m", sv_f32, "pm", (sv_b32, from), __VA_ARGS__)
#define svstnt1(...) MODEL_VOID(svstnt1, #__VA_ARGS__, Store, "stnt1w {$a.s}, $p, $m", "pma", (sv_b32, to, sv_f32), __VA_ARGS__)
#define svld2(...) MODEL(svld2, #__VA_ARGS__, Load | ModelInterleaved, "ld2w {$r.s}, $p/z, $m", sv_f32x2, "pm", (sv_b32, from), __VA_ARGS__)
#define svld3(...) MODEL(svld3, #__VA_ARGS__, Load | ModelInterleaved, "ld3w {$r.s}, $p/z, $m", sv_f32x3, "pm", (sv_b32, from), __VA_ARGS__)
#define svld4(...) MODEL(svld4, #__VA_ARGS__, Load | ModelInterleaved, "ld4w {$r.s}, $p/z, $m", sv_f32x4, "pm", (sv_b32, from), __VA_ARGS__)
#define svst2(...) MODEL_VOID(svst2, #__VA_ARGS__, Store | ModelInterleaved, "st2w {$a.s}, $p, $m", "pma", (sv_b32, to, sv_f32x2), __VA_ARGS__)
#define svst3(...) MODEL_VOID(svst3, #__VA_ARGS__, Store | ModelInterleaved, "st3w {$a.s}, $p, $m", "pma", (sv_b32, to, sv_f32x3), __VA_ARGS__)
#define svst4(...) MODEL_VOID(svst4, #__VA_ARGS__, Store | ModelInterleaved, "st4w {$a.s}, $p, $m", "pma", (sv_b32, to, sv_f32x4), __VA_ARGS__)

// clang-format on
