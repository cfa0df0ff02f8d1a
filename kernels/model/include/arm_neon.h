// The model of NEON. model_intrinsic.h explains the rows; a new intrinsic is one more.
#pragma once

#include "model_intrinsic.h"

// clang-format off

typedef float float32_t;
MODEL_VECTOR(float32x2_t, float, 8);
MODEL_VECTOR(float32x4_t, float, 16);
MODEL_VECTOR(uint8x8_t, uint8_t, 8);
MODEL_VECTOR(int8x8_t, int8_t, 8);
MODEL_VECTOR(uint8x16_t, uint8_t, 16);
MODEL_VECTOR(int8x16_t, int8_t, 16);
MODEL_VECTOR(uint16x4_t, uint16_t, 8);
MODEL_VECTOR(int16x4_t, int16_t, 8);
MODEL_VECTOR(uint16x8_t, uint16_t, 16);
MODEL_VECTOR(int16x8_t, int16_t, 16);
MODEL_VECTOR(uint32x4_t, uint32_t, 16);
MODEL_VECTOR(int32x4_t, int32_t, 16);
MODEL_VECTOR(uint64x2_t, uint64_t, 16);
MODEL_VECTOR(int64x2_t, int64_t, 16);

#define MODEL_f32x2(use) use(float32x2_t, Neon, Float, 4, 8, 1)
#define MODEL_f32x4(use) use(float32x4_t, Neon, Float, 4, 16, 1)
#define MODEL_u8x8(use) use(uint8x8_t, Neon, Unsigned, 1, 8, 1)
#define MODEL_s8x8(use) use(int8x8_t, Neon, Signed, 1, 8, 1)
#define MODEL_u8x16(use) use(uint8x16_t, Neon, Unsigned, 1, 16, 1)
#define MODEL_s8x16(use) use(int8x16_t, Neon, Signed, 1, 16, 1)
#define MODEL_u16x4(use) use(uint16x4_t, Neon, Unsigned, 2, 8, 1)
#define MODEL_s16x4(use) use(int16x4_t, Neon, Signed, 2, 8, 1)
#define MODEL_u16x8(use) use(uint16x8_t, Neon, Unsigned, 2, 16, 1)
#define MODEL_s16x8(use) use(int16x8_t, Neon, Signed, 2, 16, 1)
#define MODEL_u32x4(use) use(uint32x4_t, Neon, Unsigned, 4, 16, 1)
#define MODEL_s32x4(use) use(int32x4_t, Neon, Signed, 4, 16, 1)
#define MODEL_u64x2(use) use(uint64x2_t, Neon, Unsigned, 8, 16, 1)
#define MODEL_s64x2(use) use(int64x2_t, Neon, Signed, 8, 16, 1)

// Memory.
#define __builtin_prefetch(at, ...) MODEL_VOID(__builtin_prefetch, #at, Prefetch, "prfm pldl1keep, $m", "m", (from), at)
#define vld1q_f32(...) MODEL(vld1q_f32, #__VA_ARGS__, Load, "ldr q$R, $m", f32x4, "m", (from), __VA_ARGS__)
#define vld1q_u8(...) MODEL(vld1q_u8, #__VA_ARGS__, Load, "ldr q$R, $m", u8x16, "m", (from), __VA_ARGS__)
#define vld1q_s8(...) MODEL(vld1q_s8, #__VA_ARGS__, Load, "ldr q$R, $m", s8x16, "m", (from), __VA_ARGS__)
#define vld1q_u32(...) MODEL(vld1q_u32, #__VA_ARGS__, Load, "ldr q$R, $m", u32x4, "m", (from), __VA_ARGS__)
#define vld1q_s32(...) MODEL(vld1q_s32, #__VA_ARGS__, Load, "ldr q$R, $m", s32x4, "m", (from), __VA_ARGS__)
#define vld1_f32(...) MODEL(vld1_f32, #__VA_ARGS__, Load, "ldr d$R, $m", f32x2, "m", (from), __VA_ARGS__)
#define vld1_u8(...) MODEL(vld1_u8, #__VA_ARGS__, Load, "ldr d$R, $m", u8x8, "m", (from), __VA_ARGS__)
#define vld1_s8(...) MODEL(vld1_s8, #__VA_ARGS__, Load, "ldr d$R, $m", s8x8, "m", (from), __VA_ARGS__)
#define vld1q_dup_f32(...) MODEL(vld1q_dup_f32, #__VA_ARGS__, LoadRepeated, "ld1r {$r.4s}, $m", f32x4, "m", (from4), __VA_ARGS__)
#define vld1q_lane_f32(...) MODEL(vld1q_lane_f32, #__VA_ARGS__, Load, "ld1 {$r.s}[$i], $m", f32x4, "msi", (from4, f32x4, number), __VA_ARGS__)
#define vst1q_f32(...) MODEL_VOID(vst1q_f32, #__VA_ARGS__, Store, "str q$A, $m", "ma", (to, f32x4), __VA_ARGS__)
#define vst1q_u8(...) MODEL_VOID(vst1q_u8, #__VA_ARGS__, Store, "str q$A, $m", "ma", (to, u8x16), __VA_ARGS__)
#define vst1q_u32(...) MODEL_VOID(vst1q_u32, #__VA_ARGS__, Store, "str q$A, $m", "ma", (to, u32x4), __VA_ARGS__)
#define vst1q_s32(...) MODEL_VOID(vst1q_s32, #__VA_ARGS__, Store, "str q$A, $m", "ma", (to, s32x4), __VA_ARGS__)
#define vst1q_lane_f32(...) MODEL_VOID(vst1q_lane_f32, #__VA_ARGS__, Store, "st1 {$a.s}[$i], $m", "mai", (to4, f32x4, number), __VA_ARGS__)

// Products.
#define vfmaq_f32(...) MODEL(vfmaq_f32, #__VA_ARGS__, MultiplyAdd, "fmla $r.4s, $a.4s, $b.4s", f32x4, "sab", (f32x4, f32x4, f32x4), __VA_ARGS__)
#define vfmaq_n_f32(...) MODEL(vfmaq_n_f32, #__VA_ARGS__, MultiplyAdd, "fmla $r.4s, $a.4s, $b.s[0]", f32x4, "sab", (f32x4, f32x4, f32), __VA_ARGS__)
#define vfmaq_laneq_f32(...) MODEL(vfmaq_laneq_f32, #__VA_ARGS__, MultiplyAdd, "fmla $r.4s, $a.4s, $b.s[$i]", f32x4, "sabi", (f32x4, f32x4, f32x4, number), __VA_ARGS__)
#define vfmaq_lane_f32(...) MODEL(vfmaq_lane_f32, #__VA_ARGS__, MultiplyAdd, "fmla $r.4s, $a.4s, $b.s[$i]", f32x4, "sabi", (f32x4, f32x4, f32x2, number), __VA_ARGS__)
#define vmlal_laneq_u16(...) MODEL(vmlal_laneq_u16, #__VA_ARGS__, MultiplyAddLow, "umlal $r.4s, $a.4h, $b.h[$i]", u32x4, "sabi", (u32x4, u16x4, u16x8, number), __VA_ARGS__)
#define vmlal_high_laneq_u16(...) MODEL(vmlal_high_laneq_u16, #__VA_ARGS__, MultiplyAddHigh, "umlal2 $r.4s, $a.8h, $b.h[$i]", u32x4, "sabi", (u32x4, u16x8, u16x8, number), __VA_ARGS__)
#define vmlal_laneq_s16(...) MODEL(vmlal_laneq_s16, #__VA_ARGS__, MultiplyAddLow, "smlal $r.4s, $a.4h, $b.h[$i]", s32x4, "sabi", (s32x4, s16x4, s16x8, number), __VA_ARGS__)
#define vmlal_high_laneq_s16(...) MODEL(vmlal_high_laneq_s16, #__VA_ARGS__, MultiplyAddHigh, "smlal2 $r.4s, $a.8h, $b.h[$i]", s32x4, "sabi", (s32x4, s16x8, s16x8, number), __VA_ARGS__)
#ifdef __ARM_FEATURE_DOTPROD
#define vdotq_u32(...) MODEL(vdotq_u32, #__VA_ARGS__, MultiplyAdd, "udot $r.4s, $a.16b, $b.16b", u32x4, "sab", (u32x4, u8x16, u8x16), __VA_ARGS__)
#define vdotq_laneq_u32(...) MODEL(vdotq_laneq_u32, #__VA_ARGS__, MultiplyAdd, "udot $r.4s, $a.16b, $b.4b[$i]", u32x4, "sabi", (u32x4, u8x16, u8x16, number), __VA_ARGS__)
#define vdotq_s32(...) MODEL(vdotq_s32, #__VA_ARGS__, MultiplyAdd, "sdot $r.4s, $a.16b, $b.16b", s32x4, "sab", (s32x4, s8x16, s8x16), __VA_ARGS__)
#define vdotq_laneq_s32(...) MODEL(vdotq_laneq_s32, #__VA_ARGS__, MultiplyAdd, "sdot $r.4s, $a.16b, $b.4b[$i]", s32x4, "sabi", (s32x4, s8x16, s8x16, number), __VA_ARGS__)
#endif
#ifdef __ARM_FEATURE_MATMUL_INT8
#define vmmlaq_u32(...) MODEL(vmmlaq_u32, #__VA_ARGS__, MatrixMultiplyAdd, "ummla $r.4s, $a.16b, $b.16b", u32x4, "sab", (u32x4, u8x16, u8x16), __VA_ARGS__)
#define vmmlaq_s32(...) MODEL(vmmlaq_s32, #__VA_ARGS__, MatrixMultiplyAdd, "smmla $r.4s, $a.16b, $b.16b", s32x4, "sab", (s32x4, s8x16, s8x16), __VA_ARGS__)
#endif

// Other arithmetic.
#define vaddq_f32(...) MODEL(vaddq_f32, #__VA_ARGS__, Add, "fadd $r.4s, $a.4s, $b.4s", f32x4, "ab", (f32x4, f32x4), __VA_ARGS__)
#define vaddq_u32(...) MODEL(vaddq_u32, #__VA_ARGS__, Add, "add $r.4s, $a.4s, $b.4s", u32x4, "ab", (u32x4, u32x4), __VA_ARGS__)
#define vaddq_s32(...) MODEL(vaddq_s32, #__VA_ARGS__, Add, "add $r.4s, $a.4s, $b.4s", s32x4, "ab", (s32x4, s32x4), __VA_ARGS__)
#define vmulq_f32(...) MODEL(vmulq_f32, #__VA_ARGS__, MultiplyAdd, "fmul $r.4s, $a.4s, $b.4s", f32x4, "ab", (f32x4, f32x4), __VA_ARGS__)
#define vmulq_n_f32(...) MODEL(vmulq_n_f32, #__VA_ARGS__, MultiplyAdd, "fmul $r.4s, $a.4s, $b.s[0]", f32x4, "ab", (f32x4, f32), __VA_ARGS__)
#define vpaddq_f32(...) MODEL(vpaddq_f32, #__VA_ARGS__, AddPairs, "faddp $r.4s, $a.4s, $b.4s", f32x4, "ab", (f32x4, f32x4), __VA_ARGS__)
#define vmovl_u8(...) MODEL(vmovl_u8, #__VA_ARGS__, Widen, "uxtl $r.8h, $a.8b", u16x8, "a", (u8x8), __VA_ARGS__)
#define vmovl_s8(...) MODEL(vmovl_s8, #__VA_ARGS__, Widen, "sxtl $r.8h, $a.8b", s16x8, "a", (s8x8), __VA_ARGS__)

// Moving lanes.
#define vdupq_n_f32(...) MODEL(vdupq_n_f32, #__VA_ARGS__, Repeat, "dup $r.4s, $a.s[0]|ld1r {$r.4s}, $m", f32x4, "a", (f32), __VA_ARGS__)
#define vdupq_n_u32(...) MODEL(vdupq_n_u32, #__VA_ARGS__, Repeat, "dup $r.4s, w8|ld1r {$r.4s}, $m", u32x4, "a", (u32), __VA_ARGS__)
#define vdupq_n_s32(...) MODEL(vdupq_n_s32, #__VA_ARGS__, Repeat, "dup $r.4s, w8|ld1r {$r.4s}, $m", s32x4, "a", (u32), __VA_ARGS__)
#define vmovq_n_f32(value) vdupq_n_f32(value)
#define vextq_f32(...) MODEL(vextq_f32, #__VA_ARGS__, Extract, "ext $r.16b, $a.16b, $b.16b, #4*$i", f32x4, "abi", (f32x4, f32x4, number), __VA_ARGS__)
#define vzip1q_u64(...) MODEL(vzip1q_u64, #__VA_ARGS__, ZipLow, "zip1 $r.2d, $a.2d, $b.2d", u64x2, "ab", (u64x2, u64x2), __VA_ARGS__)
#define vzip2q_u64(...) MODEL(vzip2q_u64, #__VA_ARGS__, ZipHigh, "zip2 $r.2d, $a.2d, $b.2d", u64x2, "ab", (u64x2, u64x2), __VA_ARGS__)
#define vzip1q_s64(...) MODEL(vzip1q_s64, #__VA_ARGS__, ZipLow, "zip1 $r.2d, $a.2d, $b.2d", s64x2, "ab", (s64x2, s64x2), __VA_ARGS__)
#define vzip2q_s64(...) MODEL(vzip2q_s64, #__VA_ARGS__, ZipHigh, "zip2 $r.2d, $a.2d, $b.2d", s64x2, "ab", (s64x2, s64x2), __VA_ARGS__)

// Other views of a register.
#define vget_low_u16(v) MODEL_BITS(uint16x4_t, uint16x8_t, v)
#define vreinterpretq_u64_u32(v) ((uint64x2_t)(v))
#define vreinterpretq_u32_u64(v) ((uint32x4_t)(v))
#define vget_low_s16(v) MODEL_BITS(int16x4_t, int16x8_t, v)
#define vreinterpretq_s64_s32(v) ((int64x2_t)(v))
#define vreinterpretq_s32_s64(v) ((int32x4_t)(v))

// clang-format on
