// NEON's loads and stores. ../model_call.h explains the rows.
#pragma once
#pragma GCC system_header

// clang-format off

// One vector.
#define vld1q_f32(...) MODEL(vld1q_f32, #__VA_ARGS__, Load, "ldr q$R, $m", f32x4, "m", (from), __VA_ARGS__)
#define vst1q_f32(...) MODEL_VOID(vst1q_f32, #__VA_ARGS__, Store, "str q$A, $m", "ma", (to, f32x4), __VA_ARGS__)
#define vld1_f32(...) MODEL(vld1_f32, #__VA_ARGS__, Load, "ldr d$R, $m", f32x2, "m", (from), __VA_ARGS__)
#define vst1_f32(...) MODEL_VOID(vst1_f32, #__VA_ARGS__, Store, "str d$A, $m", "ma", (to, f32x2), __VA_ARGS__)
#define vld1q_u8(...) MODEL(vld1q_u8, #__VA_ARGS__, Load, "ldr q$R, $m", u8x16, "m", (from), __VA_ARGS__)
#define vst1q_u8(...) MODEL_VOID(vst1q_u8, #__VA_ARGS__, Store, "str q$A, $m", "ma", (to, u8x16), __VA_ARGS__)
#define vld1q_s8(...) MODEL(vld1q_s8, #__VA_ARGS__, Load, "ldr q$R, $m", s8x16, "m", (from), __VA_ARGS__)
#define vst1q_s8(...) MODEL_VOID(vst1q_s8, #__VA_ARGS__, Store, "str q$A, $m", "ma", (to, s8x16), __VA_ARGS__)
#define vld1_u8(...) MODEL(vld1_u8, #__VA_ARGS__, Load, "ldr d$R, $m", u8x8, "m", (from), __VA_ARGS__)
#define vst1_u8(...) MODEL_VOID(vst1_u8, #__VA_ARGS__, Store, "str d$A, $m", "ma", (to, u8x8), __VA_ARGS__)
#define vld1_s8(...) MODEL(vld1_s8, #__VA_ARGS__, Load, "ldr d$R, $m", s8x8, "m", (from), __VA_ARGS__)
#define vst1_s8(...) MODEL_VOID(vst1_s8, #__VA_ARGS__, Store, "str d$A, $m", "ma", (to, s8x8), __VA_ARGS__)
#define vld1q_u32(...) MODEL(vld1q_u32, #__VA_ARGS__, Load, "ldr q$R, $m", u32x4, "m", (from), __VA_ARGS__)
#define vst1q_u32(...) MODEL_VOID(vst1q_u32, #__VA_ARGS__, Store, "str q$A, $m", "ma", (to, u32x4), __VA_ARGS__)
#define vld1q_s32(...) MODEL(vld1q_s32, #__VA_ARGS__, Load, "ldr q$R, $m", s32x4, "m", (from), __VA_ARGS__)
#define vst1q_s32(...) MODEL_VOID(vst1q_s32, #__VA_ARGS__, Store, "str q$A, $m", "ma", (to, s32x4), __VA_ARGS__)

// One lane.
#define vld1q_dup_f32(...) MODEL(vld1q_dup_f32, #__VA_ARGS__, LoadRepeated, "ld1r {$r.4s}, $m", f32x4, "m", (from4), __VA_ARGS__)
#define vld1q_lane_f32(...) MODEL(vld1q_lane_f32, #__VA_ARGS__, Load, "ld1 {$r.s}[$i], $m", f32x4, "msi", (from4, f32x4, number), MODEL_LAST_BELOW(4, __VA_ARGS__))
#define vst1q_lane_f32(...) MODEL_VOID(vst1q_lane_f32, #__VA_ARGS__, Store, "st1 {$a.s}[$i], $m", "mai", (to4, f32x4, number), MODEL_LAST_BELOW(4, __VA_ARGS__))
#define vld1_dup_f32(...) MODEL(vld1_dup_f32, #__VA_ARGS__, LoadRepeated, "ld1r {$r.2s}, $m", f32x2, "m", (from4), __VA_ARGS__)
#define vld1_lane_f32(...) MODEL(vld1_lane_f32, #__VA_ARGS__, Load, "ld1 {$r.s}[$i], $m", f32x2, "msi", (from4, f32x2, number), MODEL_LAST_BELOW(2, __VA_ARGS__))
#define vst1_lane_f32(...) MODEL_VOID(vst1_lane_f32, #__VA_ARGS__, Store, "st1 {$a.s}[$i], $m", "mai", (to4, f32x2, number), MODEL_LAST_BELOW(2, __VA_ARGS__))

// Several vectors.
#define vld1_f32_x2(...) MODEL(vld1_f32_x2, #__VA_ARGS__, Load, "ld1 {$r.2s}, $m", f32x2x2, "m", (from), __VA_ARGS__)
#define vst1_f32_x2(...) MODEL_VOID(vst1_f32_x2, #__VA_ARGS__, Store, "st1 {$a.2s}, $m", "ma", (to, f32x2x2), __VA_ARGS__)
#define vld2_f32(...) MODEL(vld2_f32, #__VA_ARGS__, Load | ModelInterleaved, "ld2 {$r.2s}, $m", f32x2x2, "m", (from), __VA_ARGS__)
#define vst2_f32(...) MODEL_VOID(vst2_f32, #__VA_ARGS__, Store | ModelInterleaved, "st2 {$a.2s}, $m", "ma", (to, f32x2x2), __VA_ARGS__)
#define vld1q_f32_x2(...) MODEL(vld1q_f32_x2, #__VA_ARGS__, Load, "ld1 {$r.4s}, $m", f32x4x2, "m", (from), __VA_ARGS__)
#define vst1q_f32_x2(...) MODEL_VOID(vst1q_f32_x2, #__VA_ARGS__, Store, "st1 {$a.4s}, $m", "ma", (to, f32x4x2), __VA_ARGS__)
#define vld2q_f32(...) MODEL(vld2q_f32, #__VA_ARGS__, Load | ModelInterleaved, "ld2 {$r.4s}, $m", f32x4x2, "m", (from), __VA_ARGS__)
#define vst2q_f32(...) MODEL_VOID(vst2q_f32, #__VA_ARGS__, Store | ModelInterleaved, "st2 {$a.4s}, $m", "ma", (to, f32x4x2), __VA_ARGS__)
#define vld1q_f32_x3(...) MODEL(vld1q_f32_x3, #__VA_ARGS__, Load, "ld1 {$r.4s}, $m", f32x4x3, "m", (from), __VA_ARGS__)
#define vst1q_f32_x3(...) MODEL_VOID(vst1q_f32_x3, #__VA_ARGS__, Store, "st1 {$a.4s}, $m", "ma", (to, f32x4x3), __VA_ARGS__)
#define vld3q_f32(...) MODEL(vld3q_f32, #__VA_ARGS__, Load | ModelInterleaved, "ld3 {$r.4s}, $m", f32x4x3, "m", (from), __VA_ARGS__)
#define vst3q_f32(...) MODEL_VOID(vst3q_f32, #__VA_ARGS__, Store | ModelInterleaved, "st3 {$a.4s}, $m", "ma", (to, f32x4x3), __VA_ARGS__)
#define vld1q_f32_x4(...) MODEL(vld1q_f32_x4, #__VA_ARGS__, Load, "ld1 {$r.4s}, $m", f32x4x4, "m", (from), __VA_ARGS__)
#define vst1q_f32_x4(...) MODEL_VOID(vst1q_f32_x4, #__VA_ARGS__, Store, "st1 {$a.4s}, $m", "ma", (to, f32x4x4), __VA_ARGS__)
#define vld4q_f32(...) MODEL(vld4q_f32, #__VA_ARGS__, Load | ModelInterleaved, "ld4 {$r.4s}, $m", f32x4x4, "m", (from), __VA_ARGS__)
#define vst4q_f32(...) MODEL_VOID(vst4q_f32, #__VA_ARGS__, Store | ModelInterleaved, "st4 {$a.4s}, $m", "ma", (to, f32x4x4), __VA_ARGS__)

// clang-format on
