// Loads and stores of SSE and AVX2. ../model_call.h explains the rows.
#pragma once
#pragma GCC system_header

// clang-format off

// Hints and fences.
#define _MM_HINT_NTA 0
#define _MM_HINT_T2 1
#define _MM_HINT_T1 2
#define _MM_HINT_T0 3
#define _mm_prefetch(at, hint) MODEL_VOID(_mm_prefetch, #at, Prefetch, ((hint) == 0 ? "prefetchnta $m" : (hint) == 1 ? "prefetcht2 $m" : (hint) == 2 ? "prefetcht1 $m" : "prefetcht0 $m"), "m", (from), at)
#define __builtin_prefetch(at, ...) MODEL_VOID(__builtin_prefetch, #at, Prefetch, "prefetcht0 $m", "m", (from), at)
#define _mm_sfence() __atomic_thread_fence(__ATOMIC_SEQ_CST)
#define _mm_mfence() __atomic_thread_fence(__ATOMIC_SEQ_CST)
#define _mm256_zeroupper() ((void)0)

// 128 bits.
#define _mm_loadu_ps(...) MODEL(_mm_loadu_ps, #__VA_ARGS__, Load, "vmovups $r, $m", x_f32, "m", (from), __VA_ARGS__)
#define _mm_load_ps(...) MODEL(_mm_load_ps, #__VA_ARGS__, Load | ModelAligned, "vmovaps $r, $m", x_f32, "m", (from), __VA_ARGS__)
#define _mm_storeu_ps(...) MODEL_VOID(_mm_storeu_ps, #__VA_ARGS__, Store, "vmovups $m, $a", "ma", (to, x_f32), __VA_ARGS__)
#define _mm_store_ps(...) MODEL_VOID(_mm_store_ps, #__VA_ARGS__, Store | ModelAligned, "vmovaps $m, $a", "ma", (to, x_f32), __VA_ARGS__)
#define _mm_stream_ps(...) MODEL_VOID(_mm_stream_ps, #__VA_ARGS__, Store | ModelAligned, "vmovntps $m, $a", "ma", (to, x_f32), __VA_ARGS__)
#define _mm_loadu_si128(...) MODEL(_mm_loadu_si128, #__VA_ARGS__, Load, "vmovdqu $r, $m", x_u32, "m", (from), __VA_ARGS__)
#define _mm_load_si128(...) MODEL(_mm_load_si128, #__VA_ARGS__, Load | ModelAligned, "vmovdqa $r, $m", x_u32, "m", (from), __VA_ARGS__)
#define _mm_storeu_si128(...) MODEL_VOID(_mm_storeu_si128, #__VA_ARGS__, Store, "vmovdqu $m, $a", "ma", (to, x_u32), __VA_ARGS__)
#define _mm_store_si128(...) MODEL_VOID(_mm_store_si128, #__VA_ARGS__, Store | ModelAligned, "vmovdqa $m, $a", "ma", (to, x_u32), __VA_ARGS__)
#define _mm_broadcast_ss(...) MODEL(_mm_broadcast_ss, #__VA_ARGS__, LoadRepeated, "vbroadcastss $r, $m", x_f32, "m", (from4), __VA_ARGS__)
#define _mm_maskload_ps(...) MODEL(_mm_maskload_ps, #__VA_ARGS__, Load, "vmaskmovps $r, $p, $m", x_f32, "mp", (from, x_u32), __VA_ARGS__)
#define _mm_maskstore_ps(...) MODEL_VOID(_mm_maskstore_ps, #__VA_ARGS__, Store, "vmaskmovps $m, $p, $a", "mpa", (to, x_u32, x_f32), __VA_ARGS__)
#define _mm_i32gather_ps(...) MODEL(_mm_i32gather_ps, #__VA_ARGS__, Gather, "vgatherdps $r, [rsi + 4*xmm14], xmm15", x_f32, "mxjs", (from4, x_s32, number, x_f32), __VA_ARGS__, MODEL_MAKE(__m128, 0))
#define _mm_mask_i32gather_ps(...) MODEL(_mm_mask_i32gather_ps, #__VA_ARGS__, Gather, "vgatherdps $r, [rsi + 4*xmm14], xmm15", x_f32, "smxpj", (x_f32, from4, x_s32, x_f32, number), __VA_ARGS__)
#define _mm_load1_ps(...) MODEL(_mm_load1_ps, #__VA_ARGS__, LoadRepeated, "vbroadcastss $r, $m", x_f32, "m", (from4), __VA_ARGS__)
#define _mm_load_ps1(...) MODEL(_mm_load_ps1, #__VA_ARGS__, LoadRepeated, "vbroadcastss $r, $m", x_f32, "m", (from4), __VA_ARGS__)
#define _mm_load_ss(...) MODEL(_mm_load_ss, #__VA_ARGS__, Load, "vmovss $r, $m", x_f32, "m", (from4), __VA_ARGS__)
#define _mm_store_ss(...) MODEL_VOID(_mm_store_ss, #__VA_ARGS__, Store, "vmovss $m, $a", "ma", (to4, x_f32), __VA_ARGS__)
#define _mm_loadl_pi(...) MODEL(_mm_loadl_pi, #__VA_ARGS__, Load, "vmovlps $r, $s, $m", x_f32, "smi", (x_f32, from8, number), __VA_ARGS__, 0)
#define _mm_storel_pi(...) MODEL_VOID(_mm_storel_pi, #__VA_ARGS__, Store, "vmovlps $m, $a", "mai", (to8, x_f32, number), __VA_ARGS__, 0)
#define _mm_loadh_pi(...) MODEL(_mm_loadh_pi, #__VA_ARGS__, Load, "vmovhps $r, $s, $m", x_f32, "smi", (x_f32, from8, number), __VA_ARGS__, 1)
#define _mm_storeh_pi(...) MODEL_VOID(_mm_storeh_pi, #__VA_ARGS__, Store, "vmovhps $m, $a", "mai", (to8, x_f32, number), __VA_ARGS__, 1)
#define _mm_loadu_si64(...) MODEL(_mm_loadu_si64, #__VA_ARGS__, Load, "vmovq $r, $m", x_u8, "m", (from8), __VA_ARGS__)
#define _mm_loadl_epi64(...) MODEL(_mm_loadl_epi64, #__VA_ARGS__, Load, "vmovq $r, $m", x_u8, "m", (from8), __VA_ARGS__)
#define _mm_loadu_pd(...) MODEL(_mm_loadu_pd, #__VA_ARGS__, Load, "vmovupd $r, $m", x_pairs, "m", (from), __VA_ARGS__)
#define _mm_storeu_pd(...) MODEL_VOID(_mm_storeu_pd, #__VA_ARGS__, Store, "vmovupd $m, $a", "ma", (to, x_pairs), __VA_ARGS__)

// 256 bits.
#define _mm256_loadu_ps(...) MODEL(_mm256_loadu_ps, #__VA_ARGS__, Load, "vmovups $r, $m", y_f32, "m", (from), __VA_ARGS__)
#define _mm256_load_ps(...) MODEL(_mm256_load_ps, #__VA_ARGS__, Load | ModelAligned, "vmovaps $r, $m", y_f32, "m", (from), __VA_ARGS__)
#define _mm256_storeu_ps(...) MODEL_VOID(_mm256_storeu_ps, #__VA_ARGS__, Store, "vmovups $m, $a", "ma", (to, y_f32), __VA_ARGS__)
#define _mm256_store_ps(...) MODEL_VOID(_mm256_store_ps, #__VA_ARGS__, Store | ModelAligned, "vmovaps $m, $a", "ma", (to, y_f32), __VA_ARGS__)
#define _mm256_stream_ps(...) MODEL_VOID(_mm256_stream_ps, #__VA_ARGS__, Store | ModelAligned, "vmovntps $m, $a", "ma", (to, y_f32), __VA_ARGS__)
#define _mm256_loadu_si256(...) MODEL(_mm256_loadu_si256, #__VA_ARGS__, Load, "vmovdqu $r, $m", y_u32, "m", (from), __VA_ARGS__)
#define _mm256_load_si256(...) MODEL(_mm256_load_si256, #__VA_ARGS__, Load | ModelAligned, "vmovdqa $r, $m", y_u32, "m", (from), __VA_ARGS__)
#define _mm256_storeu_si256(...) MODEL_VOID(_mm256_storeu_si256, #__VA_ARGS__, Store, "vmovdqu $m, $a", "ma", (to, y_u32), __VA_ARGS__)
#define _mm256_store_si256(...) MODEL_VOID(_mm256_store_si256, #__VA_ARGS__, Store | ModelAligned, "vmovdqa $m, $a", "ma", (to, y_u32), __VA_ARGS__)
#define _mm256_broadcast_ss(...) MODEL(_mm256_broadcast_ss, #__VA_ARGS__, LoadRepeated, "vbroadcastss $r, $m", y_f32, "m", (from4), __VA_ARGS__)
#define _mm256_maskload_ps(...) MODEL(_mm256_maskload_ps, #__VA_ARGS__, Load, "vmaskmovps $r, $p, $m", y_f32, "mp", (from, y_u32), __VA_ARGS__)
#define _mm256_maskstore_ps(...) MODEL_VOID(_mm256_maskstore_ps, #__VA_ARGS__, Store, "vmaskmovps $m, $p, $a", "mpa", (to, y_u32, y_f32), __VA_ARGS__)
#define _mm256_i32gather_ps(...) MODEL(_mm256_i32gather_ps, #__VA_ARGS__, Gather, "vgatherdps $r, [rsi + 4*ymm14], ymm15", y_f32, "mxjs", (from4, y_s32, number, y_f32), __VA_ARGS__, MODEL_MAKE(__m256, 0))
#define _mm256_mask_i32gather_ps(...) MODEL(_mm256_mask_i32gather_ps, #__VA_ARGS__, Gather, "vgatherdps $r, [rsi + 4*ymm14], ymm15", y_f32, "smxpj", (y_f32, from4, y_s32, y_f32, number), __VA_ARGS__)
#define _mm256_broadcast_ps(...) MODEL(_mm256_broadcast_ps, #__VA_ARGS__, LoadRepeated, "vbroadcastf128 $r, $m", y_f32, "m", (from16), __VA_ARGS__)
#define _mm256_broadcast_sd(...) MODEL(_mm256_broadcast_sd, #__VA_ARGS__, LoadRepeated, "vbroadcastsd $r, $m", y_pairs, "m", (from8), __VA_ARGS__)
#define _mm256_loadu2_m128(high, low) _mm256_set_m128(_mm_loadu_ps(high), _mm_loadu_ps(low))
#define _mm256_storeu2_m128(high, low, ...) __extension__({ const __m256 modelBoth = (__VA_ARGS__); \
    _mm_storeu_ps(low, _mm256_castps256_ps128(modelBoth)); _mm_storeu_ps(high, _mm256_extractf128_ps(modelBoth, 1)); })

// clang-format on
