// SME2's array of sums, ZA. The number of a slice is in w12, or of a row in w8.
// ../model_call.h explains the rows.
#pragma once
#pragma GCC system_header

// clang-format off

#define MODEL_THIRD_BELOW(limit, kept, on, ...) kept, on, MODEL_FIRST_BELOW(limit, __VA_ARGS__)

// Sums.
#define svzero_za() MODEL_VOID(svzero_za, "", ZeroZa, "zero {za}", "", (none), MODEL_END)
#define MODEL_TILES_OF(mask) ((mask) == 0x11 ? "zero {za0.s}" : (mask) == 0x22 ? "zero {za1.s}" : (mask) == 0x44 ? "zero {za2.s}" : \
    (mask) == 0x88 ? "zero {za3.s}" : (mask) == 0xff ? "zero {za}" : ".inst 0xc0080000 + $i // zero")
#define svzero_mask_za(...) MODEL_VOID(svzero_mask_za, #__VA_ARGS__, ZeroZa, (MODEL_TILES_OF((__VA_ARGS__))), "i", (number), MODEL_LAST_BELOW(256, __VA_ARGS__))
#define svundef_za() ((void)0)
#define svmopa_za32_f32_m(...) MODEL_VOID(svmopa_za32_f32_m, #__VA_ARGS__, OuterProduct, "fmopa za$t.s, $p/m, $q/m, $a.s, $b.s", "tpqab", (number, sv_b32, sv_b32, sv_f32, sv_f32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svmopa_za32_m(...) MODEL_VOID(svmopa_za32_m, #__VA_ARGS__, OuterProduct, "fmopa za$t.s, $p/m, $q/m, $a.s, $b.s", "tpqab", (number, sv_b32, sv_b32, sv_f32, sv_f32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svmops_za32_f32_m(...) MODEL_VOID(svmops_za32_f32_m, #__VA_ARGS__, OuterProduct | ModelNegatesProduct, "fmops za$t.s, $p/m, $q/m, $a.s, $b.s", "tpqab", (number, sv_b32, sv_b32, sv_f32, sv_f32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svmops_za32_m(...) MODEL_VOID(svmops_za32_m, #__VA_ARGS__, OuterProduct | ModelNegatesProduct, "fmops za$t.s, $p/m, $q/m, $a.s, $b.s", "tpqab", (number, sv_b32, sv_b32, sv_f32, sv_f32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svmopa_za32_u8_m(...) MODEL_VOID(svmopa_za32_u8_m, #__VA_ARGS__, OuterProduct, "umopa za$t.s, $p/m, $q/m, $a.b, $b.b", "tpqab", (number, sv_b8, sv_b8, sv_u8, sv_u8), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svmopa_za32_s8_m(...) MODEL_VOID(svmopa_za32_s8_m, #__VA_ARGS__, OuterProduct, "smopa za$t.s, $p/m, $q/m, $a.b, $b.b", "tpqab", (number, sv_b8, sv_b8, sv_s8, sv_s8), MODEL_FIRST_BELOW(4, __VA_ARGS__))

// Rows of a tile.
#define svld1_hor_za32(...) MODEL_VOID(svld1_hor_za32, #__VA_ARGS__, LoadZaRow, "ld1w {za$th.s[w12, 0]}, $p/z, $m", "tipm", (number, n_u32, sv_b32, from), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svst1_hor_za32(...) MODEL_VOID(svst1_hor_za32, #__VA_ARGS__, StoreZaRow, "st1w {za$th.s[w12, 0]}, $p, $m", "tipm", (number, n_u32, sv_b32, to), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svwrite_hor_za32_f32_m(...) MODEL_VOID(svwrite_hor_za32_f32_m, #__VA_ARGS__, WriteZaRows, "mova za$th.s[w12, 0], $p/m, $a.s", "tipa", (number, n_u32, sv_b32, sv_f32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svread_hor_za32_f32_m(...) MODEL(svread_hor_za32_f32_m, #__VA_ARGS__, ReadZaRows, "mova $r.s, $p/m, za$th.s[w12, 0]", sv_f32, "spti", (sv_f32, sv_b32, number, n_u32), MODEL_THIRD_BELOW(4, __VA_ARGS__))
#define svwrite_hor_za32_u32_m(...) MODEL_VOID(svwrite_hor_za32_u32_m, #__VA_ARGS__, WriteZaRows, "mova za$th.s[w12, 0], $p/m, $a.s", "tipa", (number, n_u32, sv_b32, sv_u32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svread_hor_za32_u32_m(...) MODEL(svread_hor_za32_u32_m, #__VA_ARGS__, ReadZaRows, "mova $r.s, $p/m, za$th.s[w12, 0]", sv_u32, "spti", (sv_u32, sv_b32, number, n_u32), MODEL_THIRD_BELOW(4, __VA_ARGS__))
#define svwrite_hor_za32_s32_m(...) MODEL_VOID(svwrite_hor_za32_s32_m, #__VA_ARGS__, WriteZaRows, "mova za$th.s[w12, 0], $p/m, $a.s", "tipa", (number, n_u32, sv_b32, sv_s32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svread_hor_za32_s32_m(...) MODEL(svread_hor_za32_s32_m, #__VA_ARGS__, ReadZaRows, "mova $r.s, $p/m, za$th.s[w12, 0]", sv_s32, "spti", (sv_s32, sv_b32, number, n_u32), MODEL_THIRD_BELOW(4, __VA_ARGS__))
#define svwrite_hor_za32_m(...) MODEL_VOID(svwrite_hor_za32_m, #__VA_ARGS__, WriteZaRows, "mova za$th.s[w12, 0], $p/m, $a.s", "tipa", (number, n_u32, sv_b32, sv_f32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svread_hor_za32_m(...) MODEL(svread_hor_za32_m, #__VA_ARGS__, ReadZaRows, "mova $r.s, $p/m, za$th.s[w12, 0]", sv_f32, "spti", (sv_f32, sv_b32, number, n_u32), MODEL_THIRD_BELOW(4, __VA_ARGS__))
#define svwrite_hor_za32_f32_vg2(...) MODEL_VOID(svwrite_hor_za32_f32_vg2, #__VA_ARGS__, WriteZaRows, "mova za$th.s[w12, 0:1], {$a.s}", "tia", (number, n_u32, sv_f32x2), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svread_hor_za32_f32_vg2(...) MODEL(svread_hor_za32_f32_vg2, #__VA_ARGS__, ReadZaRows, "mova {$r.s}, za$th.s[w12, 0:1]", sv_f32x2, "ti", (number, n_u32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svwrite_hor_za32_vg2(...) MODEL_VOID(svwrite_hor_za32_vg2, #__VA_ARGS__, WriteZaRows, "mova za$th.s[w12, 0:1], {$a.s}", "tia", (number, n_u32, sv_f32x2), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svwrite_hor_za32_f32_vg4(...) MODEL_VOID(svwrite_hor_za32_f32_vg4, #__VA_ARGS__, WriteZaRows, "mova za$th.s[w12, 0:3], {$a.s}", "tia", (number, n_u32, sv_f32x4), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svread_hor_za32_f32_vg4(...) MODEL(svread_hor_za32_f32_vg4, #__VA_ARGS__, ReadZaRows, "mova {$r.s}, za$th.s[w12, 0:3]", sv_f32x4, "ti", (number, n_u32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svwrite_hor_za32_vg4(...) MODEL_VOID(svwrite_hor_za32_vg4, #__VA_ARGS__, WriteZaRows, "mova za$th.s[w12, 0:3], {$a.s}", "tia", (number, n_u32, sv_f32x4), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svwrite_hor_za32_u32_vg4(...) MODEL_VOID(svwrite_hor_za32_u32_vg4, #__VA_ARGS__, WriteZaRows, "mova za$th.s[w12, 0:3], {$a.s}", "tia", (number, n_u32, sv_u32x4), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svread_hor_za32_u32_vg4(...) MODEL(svread_hor_za32_u32_vg4, #__VA_ARGS__, ReadZaRows, "mova {$r.s}, za$th.s[w12, 0:3]", sv_u32x4, "ti", (number, n_u32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svwrite_hor_za8_u8_vg2(...) MODEL_VOID(svwrite_hor_za8_u8_vg2, #__VA_ARGS__, WriteZaRows, "mova za$th.b[w12, 0:1], {$a.b}", "tia", (number, n_u32, sv_u8x2), MODEL_FIRST_BELOW(1, __VA_ARGS__))
#define svread_hor_za8_u8_vg2(...) MODEL(svread_hor_za8_u8_vg2, #__VA_ARGS__, ReadZaRows, "mova {$r.b}, za$th.b[w12, 0:1]", sv_u8x2, "ti", (number, n_u32), MODEL_FIRST_BELOW(1, __VA_ARGS__))
#define svwrite_hor_za8_vg2(...) MODEL_VOID(svwrite_hor_za8_vg2, #__VA_ARGS__, WriteZaRows, "mova za$th.b[w12, 0:1], {$a.b}", "tia", (number, n_u32, sv_u8x2), MODEL_FIRST_BELOW(1, __VA_ARGS__))
#define svwrite_hor_za8_u8_vg4(...) MODEL_VOID(svwrite_hor_za8_u8_vg4, #__VA_ARGS__, WriteZaRows, "mova za$th.b[w12, 0:3], {$a.b}", "tia", (number, n_u32, sv_u8x4), MODEL_FIRST_BELOW(1, __VA_ARGS__))
#define svread_hor_za8_u8_vg4(...) MODEL(svread_hor_za8_u8_vg4, #__VA_ARGS__, ReadZaRows, "mova {$r.b}, za$th.b[w12, 0:3]", sv_u8x4, "ti", (number, n_u32), MODEL_FIRST_BELOW(1, __VA_ARGS__))
#define svwrite_hor_za8_vg4(...) MODEL_VOID(svwrite_hor_za8_vg4, #__VA_ARGS__, WriteZaRows, "mova za$th.b[w12, 0:3], {$a.b}", "tia", (number, n_u32, sv_u8x4), MODEL_FIRST_BELOW(1, __VA_ARGS__))

// Columns of a tile.
#define svld1_ver_za32(...) MODEL_VOID(svld1_ver_za32, #__VA_ARGS__, LoadZaColumn, "ld1w {za$tv.s[w12, 0]}, $p/z, $m", "tipm", (number, n_u32, sv_b32, from), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svst1_ver_za32(...) MODEL_VOID(svst1_ver_za32, #__VA_ARGS__, StoreZaColumn, "st1w {za$tv.s[w12, 0]}, $p, $m", "tipm", (number, n_u32, sv_b32, to), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svwrite_ver_za32_f32_m(...) MODEL_VOID(svwrite_ver_za32_f32_m, #__VA_ARGS__, WriteZaColumns, "mova za$tv.s[w12, 0], $p/m, $a.s", "tipa", (number, n_u32, sv_b32, sv_f32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svread_ver_za32_f32_m(...) MODEL(svread_ver_za32_f32_m, #__VA_ARGS__, ReadZaColumns, "mova $r.s, $p/m, za$tv.s[w12, 0]", sv_f32, "spti", (sv_f32, sv_b32, number, n_u32), MODEL_THIRD_BELOW(4, __VA_ARGS__))
#define svwrite_ver_za32_u32_m(...) MODEL_VOID(svwrite_ver_za32_u32_m, #__VA_ARGS__, WriteZaColumns, "mova za$tv.s[w12, 0], $p/m, $a.s", "tipa", (number, n_u32, sv_b32, sv_u32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svread_ver_za32_u32_m(...) MODEL(svread_ver_za32_u32_m, #__VA_ARGS__, ReadZaColumns, "mova $r.s, $p/m, za$tv.s[w12, 0]", sv_u32, "spti", (sv_u32, sv_b32, number, n_u32), MODEL_THIRD_BELOW(4, __VA_ARGS__))
#define svwrite_ver_za32_s32_m(...) MODEL_VOID(svwrite_ver_za32_s32_m, #__VA_ARGS__, WriteZaColumns, "mova za$tv.s[w12, 0], $p/m, $a.s", "tipa", (number, n_u32, sv_b32, sv_s32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svread_ver_za32_s32_m(...) MODEL(svread_ver_za32_s32_m, #__VA_ARGS__, ReadZaColumns, "mova $r.s, $p/m, za$tv.s[w12, 0]", sv_s32, "spti", (sv_s32, sv_b32, number, n_u32), MODEL_THIRD_BELOW(4, __VA_ARGS__))
#define svwrite_ver_za32_m(...) MODEL_VOID(svwrite_ver_za32_m, #__VA_ARGS__, WriteZaColumns, "mova za$tv.s[w12, 0], $p/m, $a.s", "tipa", (number, n_u32, sv_b32, sv_f32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svread_ver_za32_m(...) MODEL(svread_ver_za32_m, #__VA_ARGS__, ReadZaColumns, "mova $r.s, $p/m, za$tv.s[w12, 0]", sv_f32, "spti", (sv_f32, sv_b32, number, n_u32), MODEL_THIRD_BELOW(4, __VA_ARGS__))
#define svwrite_ver_za32_f32_vg2(...) MODEL_VOID(svwrite_ver_za32_f32_vg2, #__VA_ARGS__, WriteZaColumns, "mova za$tv.s[w12, 0:1], {$a.s}", "tia", (number, n_u32, sv_f32x2), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svread_ver_za32_f32_vg2(...) MODEL(svread_ver_za32_f32_vg2, #__VA_ARGS__, ReadZaColumns, "mova {$r.s}, za$tv.s[w12, 0:1]", sv_f32x2, "ti", (number, n_u32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svwrite_ver_za32_vg2(...) MODEL_VOID(svwrite_ver_za32_vg2, #__VA_ARGS__, WriteZaColumns, "mova za$tv.s[w12, 0:1], {$a.s}", "tia", (number, n_u32, sv_f32x2), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svwrite_ver_za32_f32_vg4(...) MODEL_VOID(svwrite_ver_za32_f32_vg4, #__VA_ARGS__, WriteZaColumns, "mova za$tv.s[w12, 0:3], {$a.s}", "tia", (number, n_u32, sv_f32x4), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svread_ver_za32_f32_vg4(...) MODEL(svread_ver_za32_f32_vg4, #__VA_ARGS__, ReadZaColumns, "mova {$r.s}, za$tv.s[w12, 0:3]", sv_f32x4, "ti", (number, n_u32), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svwrite_ver_za32_vg4(...) MODEL_VOID(svwrite_ver_za32_vg4, #__VA_ARGS__, WriteZaColumns, "mova za$tv.s[w12, 0:3], {$a.s}", "tia", (number, n_u32, sv_f32x4), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svwrite_ver_za32_u32_vg4(...) MODEL_VOID(svwrite_ver_za32_u32_vg4, #__VA_ARGS__, WriteZaColumns, "mova za$tv.s[w12, 0:3], {$a.s}", "tia", (number, n_u32, sv_u32x4), MODEL_FIRST_BELOW(4, __VA_ARGS__))
#define svread_ver_za32_u32_vg4(...) MODEL(svread_ver_za32_u32_vg4, #__VA_ARGS__, ReadZaColumns, "mova {$r.s}, za$tv.s[w12, 0:3]", sv_u32x4, "ti", (number, n_u32), MODEL_FIRST_BELOW(4, __VA_ARGS__))

// Rows of ZA as a whole.
#define svldr_za(...) MODEL_VOID(svldr_za, #__VA_ARGS__, LoadZaRow, "ldr za[w12, 0], $m", "im", (n_u32, from), __VA_ARGS__)
#define svstr_za(...) MODEL_VOID(svstr_za, #__VA_ARGS__, StoreZaRow, "str za[w12, 0], $m", "im", (n_u32, to), __VA_ARGS__)
#define svread_za32_f32_vg1x2(...) MODEL(svread_za32_f32_vg1x2, #__VA_ARGS__, ReadZaRows, "mova {$r.s}, za.s[w8, 0, vgx2]", sv_f32x2, "i", (n_u32), __VA_ARGS__)
#define svwrite_za32_f32_vg1x2(...) MODEL_VOID(svwrite_za32_f32_vg1x2, #__VA_ARGS__, WriteZaRows, "mova za.s[w8, 0, vgx2], {$a.s}", "ia", (n_u32, sv_f32x2), __VA_ARGS__)
#define svwrite_za32_vg1x2(...) MODEL_VOID(svwrite_za32_vg1x2, #__VA_ARGS__, WriteZaRows, "mova za.s[w8, 0, vgx2], {$a.s}", "ia", (n_u32, sv_f32x2), __VA_ARGS__)
#define svmla_za32_f32_vg1x2(...) MODEL_VOID(svmla_za32_f32_vg1x2, #__VA_ARGS__, MultiplyAddInZa, "fmla za.s[w8, 0, vgx2], {$a.s}, {$b.s}", "jab", (n_u32, sv_f32x2, sv_f32x2), __VA_ARGS__)
#define svmla_single_za32_f32_vg1x2(...) MODEL_VOID(svmla_single_za32_f32_vg1x2, #__VA_ARGS__, MultiplyAddInZa, "fmla za.s[w8, 0, vgx2], {$a.s}, $b.s", "jab", (n_u32, sv_f32x2, sv_f32), __VA_ARGS__)
#define svmla_lane_za32_f32_vg1x2(...) MODEL_VOID(svmla_lane_za32_f32_vg1x2, #__VA_ARGS__, MultiplyAddInZa, "fmla za.s[w8, 0, vgx2], {$a.s}, $b.s[$i]", "jabi", (n_u32, sv_f32x2, sv_f32, number), MODEL_LAST_BELOW(4, __VA_ARGS__))
#define svmla_lane_za32_vg1x2(...) MODEL_VOID(svmla_lane_za32_vg1x2, #__VA_ARGS__, MultiplyAddInZa, "fmla za.s[w8, 0, vgx2], {$a.s}, $b.s[$i]", "jabi", (n_u32, sv_f32x2, sv_f32, number), MODEL_LAST_BELOW(4, __VA_ARGS__))
#define MODEL_INTO_2_ROWS(use, stem, ending) \
    use(stem##_za32_f32##ending, uint32_t, svfloat32x2_t, svfloat32x2_t) \
    use(stem##_single_za32_f32##ending, uint32_t, svfloat32x2_t, svfloat32_t)
#define svmla_za32_vg1x2(...) MODEL_OVERLOADED(svmla_za32_vg1x2, #__VA_ARGS__, MODEL_INTO_2_ROWS, svmla, _vg1x2, __VA_ARGS__)
#define svread_za32_f32_vg1x4(...) MODEL(svread_za32_f32_vg1x4, #__VA_ARGS__, ReadZaRows, "mova {$r.s}, za.s[w8, 0, vgx4]", sv_f32x4, "i", (n_u32), __VA_ARGS__)
#define svwrite_za32_f32_vg1x4(...) MODEL_VOID(svwrite_za32_f32_vg1x4, #__VA_ARGS__, WriteZaRows, "mova za.s[w8, 0, vgx4], {$a.s}", "ia", (n_u32, sv_f32x4), __VA_ARGS__)
#define svwrite_za32_vg1x4(...) MODEL_VOID(svwrite_za32_vg1x4, #__VA_ARGS__, WriteZaRows, "mova za.s[w8, 0, vgx4], {$a.s}", "ia", (n_u32, sv_f32x4), __VA_ARGS__)
#define svmla_za32_f32_vg1x4(...) MODEL_VOID(svmla_za32_f32_vg1x4, #__VA_ARGS__, MultiplyAddInZa, "fmla za.s[w8, 0, vgx4], {$a.s}, {$b.s}", "jab", (n_u32, sv_f32x4, sv_f32x4), __VA_ARGS__)
#define svmla_single_za32_f32_vg1x4(...) MODEL_VOID(svmla_single_za32_f32_vg1x4, #__VA_ARGS__, MultiplyAddInZa, "fmla za.s[w8, 0, vgx4], {$a.s}, $b.s", "jab", (n_u32, sv_f32x4, sv_f32), __VA_ARGS__)
#define svmla_lane_za32_f32_vg1x4(...) MODEL_VOID(svmla_lane_za32_f32_vg1x4, #__VA_ARGS__, MultiplyAddInZa, "fmla za.s[w8, 0, vgx4], {$a.s}, $b.s[$i]", "jabi", (n_u32, sv_f32x4, sv_f32, number), MODEL_LAST_BELOW(4, __VA_ARGS__))
#define svmla_lane_za32_vg1x4(...) MODEL_VOID(svmla_lane_za32_vg1x4, #__VA_ARGS__, MultiplyAddInZa, "fmla za.s[w8, 0, vgx4], {$a.s}, $b.s[$i]", "jabi", (n_u32, sv_f32x4, sv_f32, number), MODEL_LAST_BELOW(4, __VA_ARGS__))
#define MODEL_INTO_4_ROWS(use, stem, ending) \
    use(stem##_za32_f32##ending, uint32_t, svfloat32x4_t, svfloat32x4_t) \
    use(stem##_single_za32_f32##ending, uint32_t, svfloat32x4_t, svfloat32_t)
#define svmla_za32_vg1x4(...) MODEL_OVERLOADED(svmla_za32_vg1x4, #__VA_ARGS__, MODEL_INTO_4_ROWS, svmla, _vg1x4, __VA_ARGS__)

// clang-format on
