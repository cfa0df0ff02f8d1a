// Moving lanes in SVE. ../model_call.h explains the rows.
#pragma once
#pragma GCC system_header

// clang-format off

// The same in every lane, or in every 128 bits.
#define svdup_n_f32(...) MODEL(svdup_n_f32, #__VA_ARGS__, Repeat, "dup $r.s, $a.s[0]|ld1rw {$r.s}, p7/z, $m", sv_f32, "a", (f32), __VA_ARGS__)
#define svdup_f32(...) MODEL(svdup_f32, #__VA_ARGS__, Repeat, "dup $r.s, $a.s[0]|ld1rw {$r.s}, p7/z, $m", sv_f32, "a", (f32), __VA_ARGS__)
#define svdup_n_u8(...) MODEL(svdup_n_u8, #__VA_ARGS__, Repeat, "dup $r.b, w8|ld1rb {$r.b}, p7/z, $m", sv_u8, "a", (u8), __VA_ARGS__)
#define svdup_u8(...) MODEL(svdup_u8, #__VA_ARGS__, Repeat, "dup $r.b, w8|ld1rb {$r.b}, p7/z, $m", sv_u8, "a", (u8), __VA_ARGS__)
#define svdup_n_u32(...) MODEL(svdup_n_u32, #__VA_ARGS__, Repeat, "dup $r.s, w8|ld1rw {$r.s}, p7/z, $m", sv_u32, "a", (u32), __VA_ARGS__)
#define svdup_u32(...) MODEL(svdup_u32, #__VA_ARGS__, Repeat, "dup $r.s, w8|ld1rw {$r.s}, p7/z, $m", sv_u32, "a", (u32), __VA_ARGS__)
#define svdup_n_s32(...) MODEL(svdup_n_s32, #__VA_ARGS__, Repeat, "dup $r.s, w8|ld1rw {$r.s}, p7/z, $m", sv_s32, "a", (u32), __VA_ARGS__)
#define svdup_s32(...) MODEL(svdup_s32, #__VA_ARGS__, Repeat, "dup $r.s, w8|ld1rw {$r.s}, p7/z, $m", sv_s32, "a", (u32), __VA_ARGS__)
#define svdup_lane_f32(...) MODEL(svdup_lane_f32, #__VA_ARGS__, RepeatLane, "dup z31.s, w8; tbl $r.s, {$a.s}, z31.s", sv_f32, "ai", (sv_f32, n_u32), __VA_ARGS__)
#define svdup_lane(...) MODEL(svdup_lane, #__VA_ARGS__, RepeatLane, "dup z31.s, w8; tbl $r.s, {$a.s}, z31.s", sv_f32, "ai", (sv_f32, n_u32), __VA_ARGS__)
MODEL_VECTOR(ModelFourFloats, float, 16);
#define MODEL_sv_quad(use) use(ModelFourFloats, Scalable, Float, 4, 16, 1)
#define svdupq_n_f32(...) MODEL(svdupq_n_f32, #__VA_ARGS__, Repeat, "dup $r.q, $a.q[0]|ld1rqw {$r.s}, p7/z, $m", sv_f32, "a", (sv_quad), MODEL_MAKE(ModelFourFloats, __VA_ARGS__))
#define svdupq_f32(...) MODEL(svdupq_f32, #__VA_ARGS__, Repeat, "dup $r.q, $a.q[0]|ld1rqw {$r.s}, p7/z, $m", sv_f32, "a", (sv_quad), MODEL_MAKE(ModelFourFloats, __VA_ARGS__))
#define svdup_n_f32_x(on, ...) ((void)(on), svdup_n_f32(__VA_ARGS__))
#define svdup_n_f32_z(on, ...) svsel_f32(on, svdup_n_f32(__VA_ARGS__), svundef_f32())
#define svdup_f32_x(on, ...) ((void)(on), svdup_n_f32(__VA_ARGS__))
#define svdup_f32_z(on, ...) svsel_f32(on, svdup_n_f32(__VA_ARGS__), svundef_f32())

// Indices.
#define MODEL_EIGHT_FROM(n) n, n + 1, n + 2, n + 3, n + 4, n + 5, n + 6, n + 7
#define MODEL_COUNTING MODEL_MAKE(svuint32_t, MODEL_EIGHT_FROM(0), MODEL_EIGHT_FROM(8), MODEL_EIGHT_FROM(16), MODEL_EIGHT_FROM(24), \
    MODEL_EIGHT_FROM(32), MODEL_EIGHT_FROM(40), MODEL_EIGHT_FROM(48), MODEL_EIGHT_FROM(56))
#define svindex_u32(...) MODEL_OF_TWO(svuint32_t, uint32_t, _x + _y * MODEL_COUNTING, __VA_ARGS__)
#define svindex_s32(...) MODEL_OF_TWO(svint32_t, uint32_t, _x + _y * MODEL_COUNTING, __VA_ARGS__)

// Rearranging.
#define svsel_f32(...) MODEL(svsel_f32, #__VA_ARGS__, Select, "sel $r.s, $p, $a.s, $b.s", sv_f32, "pab", (sv_b32, sv_f32, sv_f32), __VA_ARGS__)
#define svsel(...) MODEL(svsel, #__VA_ARGS__, Select, "sel $r.s, $p, $a.s, $b.s", sv_f32, "pab", (sv_b32, sv_f32, sv_f32), __VA_ARGS__)
#define svtbl_f32(...) MODEL(svtbl_f32, #__VA_ARGS__, Permute, "tbl $r.s, {$a.s}, $x.s", sv_f32, "ax", (sv_f32, sv_u32), __VA_ARGS__)
#define svtbl(...) MODEL(svtbl, #__VA_ARGS__, Permute, "tbl $r.s, {$a.s}, $x.s", sv_f32, "ax", (sv_f32, sv_u32), __VA_ARGS__)
#define svext_f32(...) MODEL(svext_f32, #__VA_ARGS__, Extract, "movprfx $r, $a; ext $r.b, $r.b, $b.b, #4*$i", sv_f32, "abi", (sv_f32, sv_f32, number), MODEL_LAST_BELOW(64, __VA_ARGS__))
#define svext(...) MODEL(svext, #__VA_ARGS__, Extract, "movprfx $r, $a; ext $r.b, $r.b, $b.b, #4*$i", sv_f32, "abi", (sv_f32, sv_f32, number), MODEL_LAST_BELOW(64, __VA_ARGS__))
#define svrev_f32(...) MODEL(svrev_f32, #__VA_ARGS__, Reverse, "rev $r.s, $a.s", sv_f32, "a", (sv_f32), __VA_ARGS__)
#define svrev(...) MODEL(svrev, #__VA_ARGS__, Reverse, "rev $r.s, $a.s", sv_f32, "a", (sv_f32), __VA_ARGS__)
#define MODEL_ON_PAIRS(use, stem, ending) \
    use(stem##_f32, svfloat32_t, svfloat32_t) use(stem##_f64, svfloat64_t, svfloat64_t)
#define svzip1_f32(...) MODEL(svzip1_f32, #__VA_ARGS__, ZipLow, "zip1 $r.s, $a.s, $b.s", sv_f32, "ab", (sv_f32, sv_f32), __VA_ARGS__)
#define svzip1_f64(...) MODEL(svzip1_f64, #__VA_ARGS__, ZipLow, "zip1 $r.d, $a.d, $b.d", sv_f64, "ab", (sv_f64, sv_f64), __VA_ARGS__)
#define svzip1(...) MODEL_OVERLOADED(svzip1, #__VA_ARGS__, MODEL_ON_PAIRS, svzip1, , __VA_ARGS__)
#define svzip2_f32(...) MODEL(svzip2_f32, #__VA_ARGS__, ZipHigh, "zip2 $r.s, $a.s, $b.s", sv_f32, "ab", (sv_f32, sv_f32), __VA_ARGS__)
#define svzip2_f64(...) MODEL(svzip2_f64, #__VA_ARGS__, ZipHigh, "zip2 $r.d, $a.d, $b.d", sv_f64, "ab", (sv_f64, sv_f64), __VA_ARGS__)
#define svzip2(...) MODEL_OVERLOADED(svzip2, #__VA_ARGS__, MODEL_ON_PAIRS, svzip2, , __VA_ARGS__)
#define svuzp1_f32(...) MODEL(svuzp1_f32, #__VA_ARGS__, UnzipEven, "uzp1 $r.s, $a.s, $b.s", sv_f32, "ab", (sv_f32, sv_f32), __VA_ARGS__)
#define svuzp1_f64(...) MODEL(svuzp1_f64, #__VA_ARGS__, UnzipEven, "uzp1 $r.d, $a.d, $b.d", sv_f64, "ab", (sv_f64, sv_f64), __VA_ARGS__)
#define svuzp1(...) MODEL_OVERLOADED(svuzp1, #__VA_ARGS__, MODEL_ON_PAIRS, svuzp1, , __VA_ARGS__)
#define svuzp2_f32(...) MODEL(svuzp2_f32, #__VA_ARGS__, UnzipOdd, "uzp2 $r.s, $a.s, $b.s", sv_f32, "ab", (sv_f32, sv_f32), __VA_ARGS__)
#define svuzp2_f64(...) MODEL(svuzp2_f64, #__VA_ARGS__, UnzipOdd, "uzp2 $r.d, $a.d, $b.d", sv_f64, "ab", (sv_f64, sv_f64), __VA_ARGS__)
#define svuzp2(...) MODEL_OVERLOADED(svuzp2, #__VA_ARGS__, MODEL_ON_PAIRS, svuzp2, , __VA_ARGS__)
#define svtrn1_f32(...) MODEL(svtrn1_f32, #__VA_ARGS__, TransposeEven, "trn1 $r.s, $a.s, $b.s", sv_f32, "ab", (sv_f32, sv_f32), __VA_ARGS__)
#define svtrn1_f64(...) MODEL(svtrn1_f64, #__VA_ARGS__, TransposeEven, "trn1 $r.d, $a.d, $b.d", sv_f64, "ab", (sv_f64, sv_f64), __VA_ARGS__)
#define svtrn1(...) MODEL_OVERLOADED(svtrn1, #__VA_ARGS__, MODEL_ON_PAIRS, svtrn1, , __VA_ARGS__)
#define svtrn2_f32(...) MODEL(svtrn2_f32, #__VA_ARGS__, TransposeOdd, "trn2 $r.s, $a.s, $b.s", sv_f32, "ab", (sv_f32, sv_f32), __VA_ARGS__)
#define svtrn2_f64(...) MODEL(svtrn2_f64, #__VA_ARGS__, TransposeOdd, "trn2 $r.d, $a.d, $b.d", sv_f64, "ab", (sv_f64, sv_f64), __VA_ARGS__)
#define svtrn2(...) MODEL_OVERLOADED(svtrn2, #__VA_ARGS__, MODEL_ON_PAIRS, svtrn2, , __VA_ARGS__)

// Groups of vectors.
#define svcreate2_f32(...) MODEL_MAKE(svfloat32x2_t, {__VA_ARGS__})
#define svget2_f32(group, i) svget2(group, i)
#define svcreate2_u8(...) MODEL_MAKE(svuint8x2_t, {__VA_ARGS__})
#define svget2_u8(group, i) svget2(group, i)
#define svcreate2_s8(...) MODEL_MAKE(svint8x2_t, {__VA_ARGS__})
#define svget2_s8(group, i) svget2(group, i)
#define svcreate2_u32(...) MODEL_MAKE(svuint32x2_t, {__VA_ARGS__})
#define svget2_u32(group, i) svget2(group, i)
#define svcreate2_s32(...) MODEL_MAKE(svint32x2_t, {__VA_ARGS__})
#define svget2_s32(group, i) svget2(group, i)
#define MODEL_GROUPS_OF_2(use, stem, ending) \
    use(stem##_f32, svfloat32_t, svfloat32_t) \
    use(stem##_u8, svuint8_t, svuint8_t) \
    use(stem##_s8, svint8_t, svint8_t) \
    use(stem##_u32, svuint32_t, svuint32_t) \
    use(stem##_s32, svint32_t, svint32_t)
#define svcreate2(...) MODEL_OVERLOADED(svcreate2, #__VA_ARGS__, MODEL_GROUPS_OF_2, svcreate2, , __VA_ARGS__)
#define svget2(group, i) ((group).vectors[(i) + MODEL_CHECK(2, i)])
#define svset2_f32(group, i, vector) MODEL_OF_THREE(svfloat32x2_t, svfloat32x2_t, int, svfloat32_t, MODEL_REPLACED(svfloat32x2_t), group, (i) + MODEL_CHECK(2, i), vector)
#define svset2(group, i, vector) MODEL_OF_THREE(svfloat32x2_t, svfloat32x2_t, int, svfloat32_t, MODEL_REPLACED(svfloat32x2_t), group, (i) + MODEL_CHECK(2, i), vector)
#define svundef2_f32() MODEL_MAKE(svfloat32x2_t, {{0}})
#define svcreate3_f32(...) MODEL_MAKE(svfloat32x3_t, {__VA_ARGS__})
#define svget3_f32(group, i) svget3(group, i)
#define svcreate3_u8(...) MODEL_MAKE(svuint8x3_t, {__VA_ARGS__})
#define svget3_u8(group, i) svget3(group, i)
#define svcreate3_s8(...) MODEL_MAKE(svint8x3_t, {__VA_ARGS__})
#define svget3_s8(group, i) svget3(group, i)
#define svcreate3_u32(...) MODEL_MAKE(svuint32x3_t, {__VA_ARGS__})
#define svget3_u32(group, i) svget3(group, i)
#define svcreate3_s32(...) MODEL_MAKE(svint32x3_t, {__VA_ARGS__})
#define svget3_s32(group, i) svget3(group, i)
#define MODEL_GROUPS_OF_3(use, stem, ending) \
    use(stem##_f32, svfloat32_t, svfloat32_t, svfloat32_t) \
    use(stem##_u8, svuint8_t, svuint8_t, svuint8_t) \
    use(stem##_s8, svint8_t, svint8_t, svint8_t) \
    use(stem##_u32, svuint32_t, svuint32_t, svuint32_t) \
    use(stem##_s32, svint32_t, svint32_t, svint32_t)
#define svcreate3(...) MODEL_OVERLOADED(svcreate3, #__VA_ARGS__, MODEL_GROUPS_OF_3, svcreate3, , __VA_ARGS__)
#define svget3(group, i) ((group).vectors[(i) + MODEL_CHECK(3, i)])
#define svset3_f32(group, i, vector) MODEL_OF_THREE(svfloat32x3_t, svfloat32x3_t, int, svfloat32_t, MODEL_REPLACED(svfloat32x3_t), group, (i) + MODEL_CHECK(3, i), vector)
#define svset3(group, i, vector) MODEL_OF_THREE(svfloat32x3_t, svfloat32x3_t, int, svfloat32_t, MODEL_REPLACED(svfloat32x3_t), group, (i) + MODEL_CHECK(3, i), vector)
#define svundef3_f32() MODEL_MAKE(svfloat32x3_t, {{0}})
#define svcreate4_f32(...) MODEL_MAKE(svfloat32x4_t, {__VA_ARGS__})
#define svget4_f32(group, i) svget4(group, i)
#define svcreate4_u8(...) MODEL_MAKE(svuint8x4_t, {__VA_ARGS__})
#define svget4_u8(group, i) svget4(group, i)
#define svcreate4_s8(...) MODEL_MAKE(svint8x4_t, {__VA_ARGS__})
#define svget4_s8(group, i) svget4(group, i)
#define svcreate4_u32(...) MODEL_MAKE(svuint32x4_t, {__VA_ARGS__})
#define svget4_u32(group, i) svget4(group, i)
#define svcreate4_s32(...) MODEL_MAKE(svint32x4_t, {__VA_ARGS__})
#define svget4_s32(group, i) svget4(group, i)
#define MODEL_GROUPS_OF_4(use, stem, ending) \
    use(stem##_f32, svfloat32_t, svfloat32_t, svfloat32_t, svfloat32_t) \
    use(stem##_u8, svuint8_t, svuint8_t, svuint8_t, svuint8_t) \
    use(stem##_s8, svint8_t, svint8_t, svint8_t, svint8_t) \
    use(stem##_u32, svuint32_t, svuint32_t, svuint32_t, svuint32_t) \
    use(stem##_s32, svint32_t, svint32_t, svint32_t, svint32_t)
#define svcreate4(...) MODEL_OVERLOADED(svcreate4, #__VA_ARGS__, MODEL_GROUPS_OF_4, svcreate4, , __VA_ARGS__)
#define svget4(group, i) ((group).vectors[(i) + MODEL_CHECK(4, i)])
#define svset4_f32(group, i, vector) MODEL_OF_THREE(svfloat32x4_t, svfloat32x4_t, int, svfloat32_t, MODEL_REPLACED(svfloat32x4_t), group, (i) + MODEL_CHECK(4, i), vector)
#define svset4(group, i, vector) MODEL_OF_THREE(svfloat32x4_t, svfloat32x4_t, int, svfloat32_t, MODEL_REPLACED(svfloat32x4_t), group, (i) + MODEL_CHECK(4, i), vector)
#define svundef4_f32() MODEL_MAKE(svfloat32x4_t, {{0}})
#define MODEL_REPLACED(type) __extension__({ type modelGroup = _x; modelGroup.vectors[_y] = _z; modelGroup; })

// Other views of a register.
#define svundef_f32() MODEL_MAKE(svfloat32_t, 0)
#define svundef_u32() MODEL_MAKE(svuint32_t, 0)
#define svundef_s32() MODEL_MAKE(svint32_t, 0)
#define svreinterpret_f32_f64(...) MODEL_CAST(svfloat32_t, svfloat64_t, __VA_ARGS__)
#define svreinterpret_f64_f32(...) MODEL_CAST(svfloat64_t, svfloat32_t, __VA_ARGS__)
#define svreinterpret_f32_u8(...) MODEL_CAST(svfloat32_t, svuint8_t, __VA_ARGS__)
#define svreinterpret_u8_f32(...) MODEL_CAST(svuint8_t, svfloat32_t, __VA_ARGS__)
#define svreinterpret_f32_s8(...) MODEL_CAST(svfloat32_t, svint8_t, __VA_ARGS__)
#define svreinterpret_s8_f32(...) MODEL_CAST(svint8_t, svfloat32_t, __VA_ARGS__)
#define svreinterpret_f32_u32(...) MODEL_CAST(svfloat32_t, svuint32_t, __VA_ARGS__)
#define svreinterpret_u32_f32(...) MODEL_CAST(svuint32_t, svfloat32_t, __VA_ARGS__)
#define svreinterpret_f32_s32(...) MODEL_CAST(svfloat32_t, svint32_t, __VA_ARGS__)
#define svreinterpret_s32_f32(...) MODEL_CAST(svint32_t, svfloat32_t, __VA_ARGS__)
#define svreinterpret_u8_s8(...) MODEL_CAST(svuint8_t, svint8_t, __VA_ARGS__)
#define svreinterpret_s8_u8(...) MODEL_CAST(svint8_t, svuint8_t, __VA_ARGS__)
#define svreinterpret_u8_u32(...) MODEL_CAST(svuint8_t, svuint32_t, __VA_ARGS__)
#define svreinterpret_u32_u8(...) MODEL_CAST(svuint32_t, svuint8_t, __VA_ARGS__)
#define svreinterpret_u32_s32(...) MODEL_CAST(svuint32_t, svint32_t, __VA_ARGS__)
#define svreinterpret_s32_u32(...) MODEL_CAST(svint32_t, svuint32_t, __VA_ARGS__)
#define svreinterpret_f32(...) ((svfloat32_t)(__VA_ARGS__))
#define svreinterpret_f64(...) ((svfloat64_t)(__VA_ARGS__))
#define svreinterpret_u8(...) ((svuint8_t)(__VA_ARGS__))
#define svreinterpret_s8(...) ((svint8_t)(__VA_ARGS__))
#define svreinterpret_u32(...) ((svuint32_t)(__VA_ARGS__))
#define svreinterpret_s32(...) ((svint32_t)(__VA_ARGS__))

// clang-format on
