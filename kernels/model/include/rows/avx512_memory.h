// Loads and stores of AVX-512. ../model_call.h explains the rows.
#pragma once
#pragma GCC system_header

// clang-format off

// 512 bits.
#define _mm512_loadu_ps(...) MODEL(_mm512_loadu_ps, #__VA_ARGS__, Load, "vmovups $r, $m", z_f32, "m", (from), __VA_ARGS__)
#define _mm512_load_ps(...) MODEL(_mm512_load_ps, #__VA_ARGS__, Load | ModelAligned, "vmovaps $r, $m", z_f32, "m", (from), __VA_ARGS__)
#define _mm512_storeu_ps(...) MODEL_VOID(_mm512_storeu_ps, #__VA_ARGS__, Store, "vmovups $m, $a", "ma", (to, z_f32), __VA_ARGS__)
#define _mm512_store_ps(...) MODEL_VOID(_mm512_store_ps, #__VA_ARGS__, Store | ModelAligned, "vmovaps $m, $a", "ma", (to, z_f32), __VA_ARGS__)
#define _mm512_stream_ps(...) MODEL_VOID(_mm512_stream_ps, #__VA_ARGS__, Store | ModelAligned, "vmovntps $m, $a", "ma", (to, z_f32), __VA_ARGS__)
#define _mm512_loadu_si512(...) MODEL(_mm512_loadu_si512, #__VA_ARGS__, Load, "vmovdqu64 $r, $m", z_u32, "m", (from), __VA_ARGS__)
#define _mm512_load_si512(...) MODEL(_mm512_load_si512, #__VA_ARGS__, Load | ModelAligned, "vmovdqa64 $r, $m", z_u32, "m", (from), __VA_ARGS__)
#define _mm512_storeu_si512(...) MODEL_VOID(_mm512_storeu_si512, #__VA_ARGS__, Store, "vmovdqu64 $m, $a", "ma", (to, z_u32), __VA_ARGS__)
#define _mm512_store_si512(...) MODEL_VOID(_mm512_store_si512, #__VA_ARGS__, Store | ModelAligned, "vmovdqa64 $m, $a", "ma", (to, z_u32), __VA_ARGS__)
#define _mm512_loadu_epi32(...) MODEL(_mm512_loadu_epi32, #__VA_ARGS__, Load, "vmovdqu32 $r, $m", z_u32, "m", (from), __VA_ARGS__)
#define _mm512_i32gather_ps(...) MODEL(_mm512_i32gather_ps, #__VA_ARGS__, Gather, "vgatherdps $r {k1}, [rsi + 4*zmm30]", z_f32, "xmjs", (z_s32, from4, number, z_f32), __VA_ARGS__, MODEL_MAKE(__m512, 0))
#define _mm512_mask_i32gather_ps(...) MODEL(_mm512_mask_i32gather_ps, #__VA_ARGS__, Gather, "vgatherdps $r {k1}, [rsi + 4*zmm30]", z_f32, "spxmj", (z_f32, mask, z_s32, from4, number), __VA_ARGS__)
#define _mm512_i32scatter_ps(...) MODEL_VOID(_mm512_i32scatter_ps, #__VA_ARGS__, Scatter, "vscatterdps [rdx + 4*zmm30] {k1}, $a", "mxaj", (to4, z_s32, z_f32, number), __VA_ARGS__)
#define _mm512_mask_i32scatter_ps(...) MODEL_VOID(_mm512_mask_i32scatter_ps, #__VA_ARGS__, Scatter, "vscatterdps [rdx + 4*zmm30] {k1}, $a", "mpxaj", (to4, mask, z_s32, z_f32, number), __VA_ARGS__)

// With a mask, at every width.
#define _mm_mask_loadu_ps(...) MODEL(_mm_mask_loadu_ps, #__VA_ARGS__, Load, "vmovups $r {k1}, $m", x_f32, "spm", (x_f32, mask, from), __VA_ARGS__)
#define _mm_maskz_loadu_ps(...) MODEL(_mm_maskz_loadu_ps, #__VA_ARGS__, Load, "vmovups $r {k1} {z}, $m", x_f32, "pm", (mask, from), __VA_ARGS__)
#define _mm_mask_storeu_ps(...) MODEL_VOID(_mm_mask_storeu_ps, #__VA_ARGS__, Store, "vmovups $m {k1}, $a", "mpa", (to, mask, x_f32), __VA_ARGS__)
#define _mm_mask_load_ps(...) MODEL(_mm_mask_load_ps, #__VA_ARGS__, Load | ModelAligned, "vmovaps $r {k1}, $m", x_f32, "spm", (x_f32, mask, from), __VA_ARGS__)
#define _mm_maskz_load_ps(...) MODEL(_mm_maskz_load_ps, #__VA_ARGS__, Load | ModelAligned, "vmovaps $r {k1} {z}, $m", x_f32, "pm", (mask, from), __VA_ARGS__)
#define _mm_mask_store_ps(...) MODEL_VOID(_mm_mask_store_ps, #__VA_ARGS__, Store | ModelAligned, "vmovaps $m {k1}, $a", "mpa", (to, mask, x_f32), __VA_ARGS__)
#define _mm_mask_loadu_epi8(...) MODEL(_mm_mask_loadu_epi8, #__VA_ARGS__, Load, "vmovdqu8 $r {k1}, $m", x_u8, "spm", (x_u8, mask, from), __VA_ARGS__)
#define _mm256_mask_loadu_ps(...) MODEL(_mm256_mask_loadu_ps, #__VA_ARGS__, Load, "vmovups $r {k1}, $m", y_f32, "spm", (y_f32, mask, from), __VA_ARGS__)
#define _mm256_maskz_loadu_ps(...) MODEL(_mm256_maskz_loadu_ps, #__VA_ARGS__, Load, "vmovups $r {k1} {z}, $m", y_f32, "pm", (mask, from), __VA_ARGS__)
#define _mm256_mask_storeu_ps(...) MODEL_VOID(_mm256_mask_storeu_ps, #__VA_ARGS__, Store, "vmovups $m {k1}, $a", "mpa", (to, mask, y_f32), __VA_ARGS__)
#define _mm256_mask_load_ps(...) MODEL(_mm256_mask_load_ps, #__VA_ARGS__, Load | ModelAligned, "vmovaps $r {k1}, $m", y_f32, "spm", (y_f32, mask, from), __VA_ARGS__)
#define _mm256_maskz_load_ps(...) MODEL(_mm256_maskz_load_ps, #__VA_ARGS__, Load | ModelAligned, "vmovaps $r {k1} {z}, $m", y_f32, "pm", (mask, from), __VA_ARGS__)
#define _mm256_mask_store_ps(...) MODEL_VOID(_mm256_mask_store_ps, #__VA_ARGS__, Store | ModelAligned, "vmovaps $m {k1}, $a", "mpa", (to, mask, y_f32), __VA_ARGS__)
#define _mm256_mask_loadu_epi8(...) MODEL(_mm256_mask_loadu_epi8, #__VA_ARGS__, Load, "vmovdqu8 $r {k1}, $m", y_u8, "spm", (y_u8, mask, from), __VA_ARGS__)
#define _mm512_mask_loadu_ps(...) MODEL(_mm512_mask_loadu_ps, #__VA_ARGS__, Load, "vmovups $r {k1}, $m", z_f32, "spm", (z_f32, mask, from), __VA_ARGS__)
#define _mm512_maskz_loadu_ps(...) MODEL(_mm512_maskz_loadu_ps, #__VA_ARGS__, Load, "vmovups $r {k1} {z}, $m", z_f32, "pm", (mask, from), __VA_ARGS__)
#define _mm512_mask_storeu_ps(...) MODEL_VOID(_mm512_mask_storeu_ps, #__VA_ARGS__, Store, "vmovups $m {k1}, $a", "mpa", (to, mask, z_f32), __VA_ARGS__)
#define _mm512_mask_load_ps(...) MODEL(_mm512_mask_load_ps, #__VA_ARGS__, Load | ModelAligned, "vmovaps $r {k1}, $m", z_f32, "spm", (z_f32, mask, from), __VA_ARGS__)
#define _mm512_maskz_load_ps(...) MODEL(_mm512_maskz_load_ps, #__VA_ARGS__, Load | ModelAligned, "vmovaps $r {k1} {z}, $m", z_f32, "pm", (mask, from), __VA_ARGS__)
#define _mm512_mask_store_ps(...) MODEL_VOID(_mm512_mask_store_ps, #__VA_ARGS__, Store | ModelAligned, "vmovaps $m {k1}, $a", "mpa", (to, mask, z_f32), __VA_ARGS__)
#define _mm512_mask_loadu_epi8(...) MODEL(_mm512_mask_loadu_epi8, #__VA_ARGS__, Load, "vmovdqu8 $r {k1}, $m", z_u8, "spm", (z_u8, mask, from), __VA_ARGS__)

// clang-format on
