// SVE's lengths and predicates. ../model_call.h explains the rows.
#pragma once
#pragma GCC system_header

// clang-format off

// What a compiler works out once, outside the loops. Like loop counters, these are not steps.
#define svcntb() ((uint64_t)modelScalableBytes())
#define svcnth() (svcntb() / 2)
#define svcntw() (svcntb() / 4)
#define svcntd() (svcntb() / 8)
#define svlen_f32(...) ((void)MODEL_AS(svfloat32_t, __VA_ARGS__), svcntw())
#define svlen(...) ((void)MODEL_AS(svfloat32_t, __VA_ARGS__), svcntw())
#define MODEL_EVERY(bits) MODEL_MAKE(svbool_t, 0, 0, 0, 0, bits, bits, bits, bits)
#define svptrue_b8() MODEL_EVERY(0xffffffffffffffff)
#define svptrue_b16() MODEL_EVERY(0x5555555555555555)
#define svptrue_b32() MODEL_EVERY(0x1111111111111111)
#define svptrue_b64() MODEL_EVERY(0x0101010101010101)
#define svpfalse_b() MODEL_EVERY(0)
#define svpfalse() MODEL_EVERY(0)
enum svpattern { SV_VL1 = 1, SV_VL2, SV_VL3, SV_VL4, SV_VL5, SV_VL6, SV_VL7, SV_VL8, SV_VL16, SV_VL32, SV_VL64, SV_VL128, SV_VL256, SV_ALL = 31 };
#define MODEL_LANES_OF(pattern) ((pattern) == SV_ALL ? svcntw() : (pattern) <= SV_VL8 ? (uint64_t)(pattern) : (uint64_t)8 << (((pattern) - SV_VL8) & 7))
#define svptrue_pat_b32(pattern) MODEL(svptrue_pat_b32, #pattern, WhileLess, "whilelt $r.s, xzr, x9", sv_b32, "ij", (number, number), 0, MODEL_LANES_OF(pattern) <= svcntw() ? MODEL_LANES_OF(pattern) : 0)

// Loops. An overloaded name takes its bounds as signed.
#define svwhilelt_b8(...) MODEL(svwhilelt_b8, #__VA_ARGS__, WhileLess, "whilelt $r.b, x8, x9", sv_b8, "ij", (number, number), __VA_ARGS__)
#define svwhilelt_b8_s32(...) MODEL(svwhilelt_b8_s32, #__VA_ARGS__, WhileLess, "whilelt $r.b, w8, w9", sv_b8, "ij", (n_s32, n_s32), __VA_ARGS__)
#define svwhilelt_b8_s64(...) MODEL(svwhilelt_b8_s64, #__VA_ARGS__, WhileLess, "whilelt $r.b, x8, x9", sv_b8, "ij", (number, number), __VA_ARGS__)
#define svwhilelt_b8_u32(...) MODEL(svwhilelt_b8_u32, #__VA_ARGS__, WhileLess, "whilelo $r.b, w8, w9", sv_b8, "ij", (n_u32, n_u32), __VA_ARGS__)
#define svwhilelt_b8_u64(...) MODEL(svwhilelt_b8_u64, #__VA_ARGS__, WhileLess, "whilelo $r.b, x8, x9", sv_b8, "ij", (n_u64, n_u64), __VA_ARGS__)
#define svwhilelt_b32(...) MODEL(svwhilelt_b32, #__VA_ARGS__, WhileLess, "whilelt $r.s, x8, x9", sv_b32, "ij", (number, number), __VA_ARGS__)
#define svwhilelt_b32_s32(...) MODEL(svwhilelt_b32_s32, #__VA_ARGS__, WhileLess, "whilelt $r.s, w8, w9", sv_b32, "ij", (n_s32, n_s32), __VA_ARGS__)
#define svwhilelt_b32_s64(...) MODEL(svwhilelt_b32_s64, #__VA_ARGS__, WhileLess, "whilelt $r.s, x8, x9", sv_b32, "ij", (number, number), __VA_ARGS__)
#define svwhilelt_b32_u32(...) MODEL(svwhilelt_b32_u32, #__VA_ARGS__, WhileLess, "whilelo $r.s, w8, w9", sv_b32, "ij", (n_u32, n_u32), __VA_ARGS__)
#define svwhilelt_b32_u64(...) MODEL(svwhilelt_b32_u64, #__VA_ARGS__, WhileLess, "whilelo $r.s, x8, x9", sv_b32, "ij", (n_u64, n_u64), __VA_ARGS__)
#define svwhilelt_b64(...) MODEL(svwhilelt_b64, #__VA_ARGS__, WhileLess, "whilelt $r.d, x8, x9", sv_b64, "ij", (number, number), __VA_ARGS__)
#define svwhilelt_b64_s32(...) MODEL(svwhilelt_b64_s32, #__VA_ARGS__, WhileLess, "whilelt $r.d, w8, w9", sv_b64, "ij", (n_s32, n_s32), __VA_ARGS__)
#define svwhilelt_b64_s64(...) MODEL(svwhilelt_b64_s64, #__VA_ARGS__, WhileLess, "whilelt $r.d, x8, x9", sv_b64, "ij", (number, number), __VA_ARGS__)
#define svwhilelt_b64_u32(...) MODEL(svwhilelt_b64_u32, #__VA_ARGS__, WhileLess, "whilelo $r.d, w8, w9", sv_b64, "ij", (n_u32, n_u32), __VA_ARGS__)
#define svwhilelt_b64_u64(...) MODEL(svwhilelt_b64_u64, #__VA_ARGS__, WhileLess, "whilelo $r.d, x8, x9", sv_b64, "ij", (n_u64, n_u64), __VA_ARGS__)
#define svwhilele_b32(...) MODEL(svwhilele_b32, #__VA_ARGS__, WhileLess | ModelOrEqual, "whilele $r.s, x8, x9", sv_b32, "ij", (number, number), __VA_ARGS__)
#define svwhilele_b32_s32(...) MODEL(svwhilele_b32_s32, #__VA_ARGS__, WhileLess | ModelOrEqual, "whilele $r.s, w8, w9", sv_b32, "ij", (n_s32, n_s32), __VA_ARGS__)
#define svwhilele_b32_s64(...) MODEL(svwhilele_b32_s64, #__VA_ARGS__, WhileLess | ModelOrEqual, "whilele $r.s, x8, x9", sv_b32, "ij", (number, number), __VA_ARGS__)
#define svwhilele_b32_u32(...) MODEL(svwhilele_b32_u32, #__VA_ARGS__, WhileLess | ModelOrEqual, "whilels $r.s, w8, w9", sv_b32, "ij", (n_u32, n_u32), __VA_ARGS__)
#define svwhilele_b32_u64(...) MODEL(svwhilele_b32_u64, #__VA_ARGS__, WhileLess | ModelOrEqual, "whilels $r.s, x8, x9", sv_b32, "ij", (n_u64, n_u64), __VA_ARGS__)
#define svptest_any(...) ((bool)MODEL(svptest_any, #__VA_ARGS__, TestAny, "ptest $p, $q.b", general, "pq", (sv_b8, sv_b8), __VA_ARGS__))
#define svptest_first(...) ((bool)MODEL(svptest_first, #__VA_ARGS__, TestFirst, "ptest $p, $q.b", general, "pq", (sv_b8, sv_b8), __VA_ARGS__))
#define svptest_last(...) ((bool)MODEL(svptest_last, #__VA_ARGS__, TestLast, "ptest $p, $q.b", general, "pq", (sv_b8, sv_b8), __VA_ARGS__))
#define svcntp_b32(...) MODEL(svcntp_b32, #__VA_ARGS__, CountLanes, "cntp $r, $p, $q.s", general, "pq", (sv_b32, sv_b32), __VA_ARGS__)

// Logic.
#define svand_b_z(...) MODEL_OF_THREE(svbool_t, svbool_t, svbool_t, svbool_t, _x & _y & _z, __VA_ARGS__)
#define svand_z(...) MODEL_OF_THREE(svbool_t, svbool_t, svbool_t, svbool_t, _x & _y & _z, __VA_ARGS__)
#define svorr_b_z(...) MODEL_OF_THREE(svbool_t, svbool_t, svbool_t, svbool_t, _x & (_y | _z), __VA_ARGS__)
#define svorr_z(...) MODEL_OF_THREE(svbool_t, svbool_t, svbool_t, svbool_t, _x & (_y | _z), __VA_ARGS__)
#define sveor_b_z(...) MODEL_OF_THREE(svbool_t, svbool_t, svbool_t, svbool_t, _x & (_y ^ _z), __VA_ARGS__)
#define sveor_z(...) MODEL_OF_THREE(svbool_t, svbool_t, svbool_t, svbool_t, _x & (_y ^ _z), __VA_ARGS__)
#define svbic_b_z(...) MODEL_OF_THREE(svbool_t, svbool_t, svbool_t, svbool_t, _x & _y & ~_z, __VA_ARGS__)
#define svbic_z(...) MODEL_OF_THREE(svbool_t, svbool_t, svbool_t, svbool_t, _x & _y & ~_z, __VA_ARGS__)
#define svorn_b_z(...) MODEL_OF_THREE(svbool_t, svbool_t, svbool_t, svbool_t, _x & (_y | ~_z), __VA_ARGS__)
#define svorn_z(...) MODEL_OF_THREE(svbool_t, svbool_t, svbool_t, svbool_t, _x & (_y | ~_z), __VA_ARGS__)
#define svnot_b_z(...) MODEL_OF_TWO(svbool_t, svbool_t, _x & ~_y, __VA_ARGS__)
#define svnot_z(...) MODEL_OF_TWO(svbool_t, svbool_t, _x & ~_y, __VA_ARGS__)

// Comparisons of indices.
#define MODEL_ON_INDICES(use, stem, ending) \
    use(stem##_u32##ending, svbool_t, svuint32_t, svuint32_t) use(stem##_n_u32##ending, svbool_t, svuint32_t, uint32_t) \
    use(stem##_s32##ending, svbool_t, svint32_t, svint32_t) use(stem##_n_s32##ending, svbool_t, svint32_t, int32_t)
#define svcmplt_u32(...) MODEL(svcmplt_u32, #__VA_ARGS__, Less, "cmphi $r.s, $p/z, $b.s, $a.s", sv_b32, "pab", (sv_b32, sv_u32, sv_u32), __VA_ARGS__)
#define svcmplt_n_u32(...) MODEL(svcmplt_n_u32, #__VA_ARGS__, Less, "cmphi $r.s, $p/z, $b.s, $a.s", sv_b32, "pab", (sv_b32, sv_u32, u32), __VA_ARGS__)
#define svcmplt_s32(...) MODEL(svcmplt_s32, #__VA_ARGS__, Less, "cmpgt $r.s, $p/z, $b.s, $a.s", sv_b32, "pab", (sv_b32, sv_s32, sv_s32), __VA_ARGS__)
#define svcmplt_n_s32(...) MODEL(svcmplt_n_s32, #__VA_ARGS__, Less, "cmpgt $r.s, $p/z, $b.s, $a.s", sv_b32, "pab", (sv_b32, sv_s32, s32), __VA_ARGS__)
#define svcmplt(...) MODEL_OVERLOADED(svcmplt, #__VA_ARGS__, MODEL_ON_INDICES, svcmplt, , __VA_ARGS__)
#define svcmple_u32(...) MODEL(svcmple_u32, #__VA_ARGS__, Less | ModelOrEqual, "cmphs $r.s, $p/z, $b.s, $a.s", sv_b32, "pab", (sv_b32, sv_u32, sv_u32), __VA_ARGS__)
#define svcmple_n_u32(...) MODEL(svcmple_n_u32, #__VA_ARGS__, Less | ModelOrEqual, "cmphs $r.s, $p/z, $b.s, $a.s", sv_b32, "pab", (sv_b32, sv_u32, u32), __VA_ARGS__)
#define svcmple_s32(...) MODEL(svcmple_s32, #__VA_ARGS__, Less | ModelOrEqual, "cmpge $r.s, $p/z, $b.s, $a.s", sv_b32, "pab", (sv_b32, sv_s32, sv_s32), __VA_ARGS__)
#define svcmple_n_s32(...) MODEL(svcmple_n_s32, #__VA_ARGS__, Less | ModelOrEqual, "cmpge $r.s, $p/z, $b.s, $a.s", sv_b32, "pab", (sv_b32, sv_s32, s32), __VA_ARGS__)
#define svcmple(...) MODEL_OVERLOADED(svcmple, #__VA_ARGS__, MODEL_ON_INDICES, svcmple, , __VA_ARGS__)
#define svcmpgt_u32(...) MODEL(svcmpgt_u32, #__VA_ARGS__, Less, "cmphi $r.s, $p/z, $b.s, $a.s", sv_b32, "pba", (sv_b32, sv_u32, sv_u32), __VA_ARGS__)
#define svcmpgt_n_u32(...) MODEL(svcmpgt_n_u32, #__VA_ARGS__, Less, "cmphi $r.s, $p/z, $b.s, $a.s", sv_b32, "pba", (sv_b32, sv_u32, u32), __VA_ARGS__)
#define svcmpgt_s32(...) MODEL(svcmpgt_s32, #__VA_ARGS__, Less, "cmpgt $r.s, $p/z, $b.s, $a.s", sv_b32, "pba", (sv_b32, sv_s32, sv_s32), __VA_ARGS__)
#define svcmpgt_n_s32(...) MODEL(svcmpgt_n_s32, #__VA_ARGS__, Less, "cmpgt $r.s, $p/z, $b.s, $a.s", sv_b32, "pba", (sv_b32, sv_s32, s32), __VA_ARGS__)
#define svcmpgt(...) MODEL_OVERLOADED(svcmpgt, #__VA_ARGS__, MODEL_ON_INDICES, svcmpgt, , __VA_ARGS__)
#define svcmpge_u32(...) MODEL(svcmpge_u32, #__VA_ARGS__, Less | ModelOrEqual, "cmphs $r.s, $p/z, $b.s, $a.s", sv_b32, "pba", (sv_b32, sv_u32, sv_u32), __VA_ARGS__)
#define svcmpge_n_u32(...) MODEL(svcmpge_n_u32, #__VA_ARGS__, Less | ModelOrEqual, "cmphs $r.s, $p/z, $b.s, $a.s", sv_b32, "pba", (sv_b32, sv_u32, u32), __VA_ARGS__)
#define svcmpge_s32(...) MODEL(svcmpge_s32, #__VA_ARGS__, Less | ModelOrEqual, "cmpge $r.s, $p/z, $b.s, $a.s", sv_b32, "pba", (sv_b32, sv_s32, sv_s32), __VA_ARGS__)
#define svcmpge_n_s32(...) MODEL(svcmpge_n_s32, #__VA_ARGS__, Less | ModelOrEqual, "cmpge $r.s, $p/z, $b.s, $a.s", sv_b32, "pba", (sv_b32, sv_s32, s32), __VA_ARGS__)
#define svcmpge(...) MODEL_OVERLOADED(svcmpge, #__VA_ARGS__, MODEL_ON_INDICES, svcmpge, , __VA_ARGS__)

// clang-format on
