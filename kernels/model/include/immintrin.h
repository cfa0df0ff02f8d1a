// The model of AVX2 and AVX-512. model_intrinsic.h explains the rows; a new intrinsic is one more.
#pragma once

#include "model_intrinsic.h"

// clang-format off

MODEL_VECTOR(__m128, float, 16);
MODEL_VECTOR(__m128d, double, 16);
MODEL_VECTOR(__m128i, long long, 16);
MODEL_VECTOR(__m256, float, 32);
MODEL_VECTOR(__m256d, double, 32);
MODEL_VECTOR(__m256i, long long, 32);
MODEL_VECTOR(__m512, float, 64);
MODEL_VECTOR(__m512d, double, 64);
MODEL_VECTOR(__m512i, long long, 64);
typedef __m128 __m128_u __attribute__((aligned(1)));
typedef __m256 __m256_u __attribute__((aligned(1)));
MODEL_VECTOR(ModelEightInts, int, 32);
MODEL_VECTOR(ModelSixteenInts, int, 64);
typedef uint8_t __mmask8;
typedef uint16_t __mmask16;
typedef uint32_t __mmask32;
typedef uint64_t __mmask64;

// x, y and z are xmm, ymm and zmm registers, each as one kind of lane.
#define MODEL_x_f32(use) use(__m128, Avx, Float, 4, 16, 1)
#define MODEL_x_u8(use) use(__m128i, Avx, Unsigned, 1, 16, 1)
#define MODEL_x_u32(use) use(__m128i, Avx, Unsigned, 4, 16, 1)
#define MODEL_y_f32(use) use(__m256, Avx, Float, 4, 32, 1)
#define MODEL_y_f64(use) use(__m256d, Avx, Float, 8, 32, 1)
#define MODEL_y_u8(use) use(__m256i, Avx, Unsigned, 1, 32, 1)
#define MODEL_y_u16(use) use(__m256i, Avx, Unsigned, 2, 32, 1)
#define MODEL_y_s16(use) use(__m256i, Avx, Signed, 2, 32, 1)
#define MODEL_y_u32(use) use(__m256i, Avx, Unsigned, 4, 32, 1)
#define MODEL_z_f32(use) use(__m512, Avx, Float, 4, 64, 1)
#define MODEL_z_f64(use) use(__m512d, Avx, Float, 8, 64, 1)
#define MODEL_z_u8(use) use(__m512i, Avx, Unsigned, 1, 64, 1)
#define MODEL_z_s8(use) use(__m512i, Avx, Signed, 1, 64, 1)
#define MODEL_z_u32(use) use(__m512i, Avx, Unsigned, 4, 64, 1)
#define MODEL_x_pair(use) use(__m128, Avx, Float, 4, 8, 1)
#define MODEL_mask(use) use(uint64_t, MaskBits, Unsigned, 1, 8, 1)

// What a compiler works out once, outside the loops. Like loop counters, these are not steps.
#define _MM_HINT_T0 3
#define _bzhi_u32(bits, count) ((count) % 256 < 32 ? (bits) & ((1U << (count) % 256) - 1) : (bits))
#define _mm256_setr_epi32(...) ((__m256i)(ModelEightInts){__VA_ARGS__})
#define _mm512_setr_epi32(...) ((__m512i)(ModelSixteenInts){__VA_ARGS__})

#define _mm_prefetch(at, hint) __builtin_prefetch(at)
#define __builtin_prefetch(at, ...) MODEL_VOID(__builtin_prefetch, #at, Prefetch, "prefetcht0 $m", "m", (from), at)

// 128 bits.
#define _mm_setzero_ps() MODEL(_mm_setzero_ps, "", Zero, "vxorps xmm$R, xmm$R, xmm$R", x_f32, "", (none), 0)
#define _mm_set1_ps(...) MODEL(_mm_set1_ps, #__VA_ARGS__, Repeat, "vbroadcastss $r, $a|vbroadcastss $r, $m", x_f32, "a", (f32), __VA_ARGS__)
#define _mm_broadcast_ss(...) MODEL(_mm_broadcast_ss, #__VA_ARGS__, LoadRepeated, "vbroadcastss $r, $m", x_f32, "m", (from4), __VA_ARGS__)
#define _mm_loadu_ps(...) MODEL(_mm_loadu_ps, #__VA_ARGS__, Load, "vmovups $r, $m", x_f32, "m", (from), __VA_ARGS__)
#define _mm_storeu_ps(...) MODEL_VOID(_mm_storeu_ps, #__VA_ARGS__, Store, "vmovups $m, $a", "ma", (to, x_f32), __VA_ARGS__)
#define _mm_load_ps(...) MODEL(_mm_load_ps, #__VA_ARGS__, Load, "vmovaps $r, $m", x_f32, "m", (from), __VA_ARGS__)
#define _mm_store_ps(...) MODEL_VOID(_mm_store_ps, #__VA_ARGS__, Store, "vmovaps $m, $a", "ma", (to, x_f32), __VA_ARGS__)
#define _mm_maskload_ps(...) MODEL(_mm_maskload_ps, #__VA_ARGS__, Load, "vmaskmovps $r, $p, $m", x_f32, "mp", (from, x_u32), __VA_ARGS__)
#define _mm_maskstore_ps(...) MODEL_VOID(_mm_maskstore_ps, #__VA_ARGS__, Store, "vmaskmovps $m, $p, $a", "mpa", (to, x_u32, x_f32), __VA_ARGS__)
#define _mm_or_ps(...) MODEL(_mm_or_ps, #__VA_ARGS__, Or, "vorps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_fmadd_ps(...) MODEL(_mm_fmadd_ps, #__VA_ARGS__, MultiplyAdd, "vfmadd231ps $r, $a, $b", x_f32, "abs", (x_f32, x_f32, x_f32), __VA_ARGS__)
#define _mm_add_ps(...) MODEL(_mm_add_ps, #__VA_ARGS__, Add, "vaddps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_sub_ps(...) MODEL(_mm_sub_ps, #__VA_ARGS__, Subtract, "vsubps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_mul_ps(...) MODEL(_mm_mul_ps, #__VA_ARGS__, MultiplyAdd, "vmulps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_add_epi32(...) MODEL(_mm_add_epi32, #__VA_ARGS__, Add, "vpaddd $r, $a, $b", x_u32, "ab", (x_u32, x_u32), __VA_ARGS__)

// 256 bits.
#define _mm256_setzero_ps() MODEL(_mm256_setzero_ps, "", Zero, "vxorps xmm$R, xmm$R, xmm$R", y_f32, "", (none), 0)
#define _mm256_set1_ps(...) MODEL(_mm256_set1_ps, #__VA_ARGS__, Repeat, "vbroadcastss $r, $a|vbroadcastss $r, $m", y_f32, "a", (f32), __VA_ARGS__)
#define _mm256_broadcast_ss(...) MODEL(_mm256_broadcast_ss, #__VA_ARGS__, LoadRepeated, "vbroadcastss $r, $m", y_f32, "m", (from4), __VA_ARGS__)
#define _mm256_loadu_ps(...) MODEL(_mm256_loadu_ps, #__VA_ARGS__, Load, "vmovups $r, $m", y_f32, "m", (from), __VA_ARGS__)
#define _mm256_storeu_ps(...) MODEL_VOID(_mm256_storeu_ps, #__VA_ARGS__, Store, "vmovups $m, $a", "ma", (to, y_f32), __VA_ARGS__)
#define _mm256_load_ps(...) MODEL(_mm256_load_ps, #__VA_ARGS__, Load, "vmovaps $r, $m", y_f32, "m", (from), __VA_ARGS__)
#define _mm256_store_ps(...) MODEL_VOID(_mm256_store_ps, #__VA_ARGS__, Store, "vmovaps $m, $a", "ma", (to, y_f32), __VA_ARGS__)
#define _mm256_maskload_ps(...) MODEL(_mm256_maskload_ps, #__VA_ARGS__, Load, "vmaskmovps $r, $p, $m", y_f32, "mp", (from, y_u32), __VA_ARGS__)
#define _mm256_maskstore_ps(...) MODEL_VOID(_mm256_maskstore_ps, #__VA_ARGS__, Store, "vmaskmovps $m, $p, $a", "mpa", (to, y_u32, y_f32), __VA_ARGS__)
#define _mm256_or_ps(...) MODEL(_mm256_or_ps, #__VA_ARGS__, Or, "vorps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_fmadd_ps(...) MODEL(_mm256_fmadd_ps, #__VA_ARGS__, MultiplyAdd, "vfmadd231ps $r, $a, $b", y_f32, "abs", (y_f32, y_f32, y_f32), __VA_ARGS__)
#define _mm256_add_ps(...) MODEL(_mm256_add_ps, #__VA_ARGS__, Add, "vaddps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_sub_ps(...) MODEL(_mm256_sub_ps, #__VA_ARGS__, Subtract, "vsubps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_mul_ps(...) MODEL(_mm256_mul_ps, #__VA_ARGS__, MultiplyAdd, "vmulps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_add_epi32(...) MODEL(_mm256_add_epi32, #__VA_ARGS__, Add, "vpaddd $r, $a, $b", y_u32, "ab", (y_u32, y_u32), __VA_ARGS__)
#define _mm256_setzero_si256() MODEL(_mm256_setzero_si256, "", Zero, "vxorps xmm$R, xmm$R, xmm$R", y_u32, "", (none), 0)
#define _mm256_set1_epi32(...) MODEL(_mm256_set1_epi32, #__VA_ARGS__, Repeat, "vpbroadcastd $r, $a|vpbroadcastd $r, $m", y_u32, "a", (u32), __VA_ARGS__)
#define _mm256_loadu_si256(...) MODEL(_mm256_loadu_si256, #__VA_ARGS__, Load, "vmovdqu $r, $m", y_u32, "m", (from), __VA_ARGS__)
#define _mm256_storeu_si256(...) MODEL_VOID(_mm256_storeu_si256, #__VA_ARGS__, Store, "vmovdqu $m, $a", "ma", (to, y_u32), __VA_ARGS__)
#define _mm256_broadcast_ps(...) MODEL(_mm256_broadcast_ps, #__VA_ARGS__, LoadRepeated, "vbroadcastf128 $r, $m", y_f32, "m", (from16), __VA_ARGS__)
#define _mm256_madd_epi16(...) MODEL(_mm256_madd_epi16, #__VA_ARGS__, MultiplyAdd, "vpmaddwd $r, $a, $b", y_u32, "ab", (y_s16, y_s16), __VA_ARGS__)
#define _mm256_slli_epi16(...) MODEL(_mm256_slli_epi16, #__VA_ARGS__, ShiftLeft, "vpsllw $r, $a, $i", y_u16, "ai", (y_u16, number), __VA_ARGS__)
#define _mm256_srli_epi16(...) MODEL(_mm256_srli_epi16, #__VA_ARGS__, ShiftRight, "vpsrlw $r, $a, $i", y_u16, "ai", (y_u16, number), __VA_ARGS__)
#define _mm256_srai_epi16(...) MODEL(_mm256_srai_epi16, #__VA_ARGS__, ShiftRight, "vpsraw $r, $a, $i", y_s16, "ai", (y_s16, number), __VA_ARGS__)
#define _mm256_hadd_ps(...) MODEL(_mm256_hadd_ps, #__VA_ARGS__, AddPairs, "vhaddps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#ifdef __AVX512F__
#define _mm256_set_m128(...) MODEL(_mm256_set_m128, #__VA_ARGS__, Join, "vinsertf32x4 $r, ymm$A, $b, 1", y_f32, "ba", (x_f32, x_f32), __VA_ARGS__)
#else
#define _mm256_set_m128(...) MODEL(_mm256_set_m128, #__VA_ARGS__, Join, "vinsertf128 $r, ymm$A, $b, 1", y_f32, "ba", (x_f32, x_f32), __VA_ARGS__)
#endif
#define _mm256_permute4x64_pd(...) MODEL(_mm256_permute4x64_pd, #__VA_ARGS__, Permute, "vpermpd $r, $a, $i", y_f64, "ai", (y_f64, number), __VA_ARGS__)
#define _mm256_permutevar8x32_ps(...) MODEL(_mm256_permutevar8x32_ps, #__VA_ARGS__, Permute, "vpermps $r, $x, $a", y_f32, "ax", (y_f32, y_u32), __VA_ARGS__)
#define _mm256_castpd_ps(v) ((__m256)(v))
#define _mm256_castps_pd(v) ((__m256d)(v))
#define _mm256_castps256_ps128(v) MODEL_BITS(__m128, __m256, v)
#define _mm256_castsi256_si128(v) MODEL_BITS(__m128i, __m256i, v)

#ifdef __AVX512F__

// 512 bits.
#define _mm512_setzero_ps() MODEL(_mm512_setzero_ps, "", Zero, "vxorps xmm$R, xmm$R, xmm$R", z_f32, "", (none), 0)
#define _mm512_set1_ps(...) MODEL(_mm512_set1_ps, #__VA_ARGS__, Repeat, "vbroadcastss $r, $a|vbroadcastss $r, $m", z_f32, "a", (f32), __VA_ARGS__)
#define _mm512_loadu_ps(...) MODEL(_mm512_loadu_ps, #__VA_ARGS__, Load, "vmovups $r, $m", z_f32, "m", (from), __VA_ARGS__)
#define _mm512_storeu_ps(...) MODEL_VOID(_mm512_storeu_ps, #__VA_ARGS__, Store, "vmovups $m, $a", "ma", (to, z_f32), __VA_ARGS__)
#define _mm512_load_ps(...) MODEL(_mm512_load_ps, #__VA_ARGS__, Load, "vmovaps $r, $m", z_f32, "m", (from), __VA_ARGS__)
#define _mm512_store_ps(...) MODEL_VOID(_mm512_store_ps, #__VA_ARGS__, Store, "vmovaps $m, $a", "ma", (to, z_f32), __VA_ARGS__)
#define _mm512_fmadd_ps(...) MODEL(_mm512_fmadd_ps, #__VA_ARGS__, MultiplyAdd, "vfmadd231ps $r, $a, $b", z_f32, "abs", (z_f32, z_f32, z_f32), __VA_ARGS__)
#define _mm512_add_ps(...) MODEL(_mm512_add_ps, #__VA_ARGS__, Add, "vaddps $r, $a, $b", z_f32, "ab", (z_f32, z_f32), __VA_ARGS__)
#define _mm512_sub_ps(...) MODEL(_mm512_sub_ps, #__VA_ARGS__, Subtract, "vsubps $r, $a, $b", z_f32, "ab", (z_f32, z_f32), __VA_ARGS__)
#define _mm512_mul_ps(...) MODEL(_mm512_mul_ps, #__VA_ARGS__, MultiplyAdd, "vmulps $r, $a, $b", z_f32, "ab", (z_f32, z_f32), __VA_ARGS__)
#define _mm512_add_epi32(...) MODEL(_mm512_add_epi32, #__VA_ARGS__, Add, "vpaddd $r, $a, $b", z_u32, "ab", (z_u32, z_u32), __VA_ARGS__)
#define _mm512_setzero_si512() MODEL(_mm512_setzero_si512, "", Zero, "vxorps xmm$R, xmm$R, xmm$R", z_u32, "", (none), 0)
#define _mm512_set1_epi32(...) MODEL(_mm512_set1_epi32, #__VA_ARGS__, Repeat, "vpbroadcastd $r, $a|vpbroadcastd $r, $m", z_u32, "a", (u32), __VA_ARGS__)
#define _mm512_loadu_si512(...) MODEL(_mm512_loadu_si512, #__VA_ARGS__, Load, "vmovdqu64 $r, $m", z_u32, "m", (from), __VA_ARGS__)
#define _mm512_storeu_si512(...) MODEL_VOID(_mm512_storeu_si512, #__VA_ARGS__, Store, "vmovdqu64 $m, $a", "ma", (to, z_u32), __VA_ARGS__)
#define _mm512_set1_pd(...) MODEL(_mm512_set1_pd, #__VA_ARGS__, Repeat, "vbroadcastsd $r, $a|vbroadcastsd $r, $m", z_f64, "a", (f64), __VA_ARGS__)
#define _mm512_set1_epi8(...) MODEL(_mm512_set1_epi8, #__VA_ARGS__, Repeat, "vpbroadcastb $r, $a|vpbroadcastb $r, $m", z_u8, "a", (u8), __VA_ARGS__)
#define _mm512_broadcast_f32x2(...) MODEL(_mm512_broadcast_f32x2, #__VA_ARGS__, Repeat, "vbroadcastf32x2 $r, $a|vbroadcastf32x2 $r, $m", z_f32, "a", (x_pair), __VA_ARGS__)
#define _mm512_broadcast_f32x4(...) MODEL(_mm512_broadcast_f32x4, #__VA_ARGS__, Repeat, "vshuff32x4 $r, zmm$A, zmm$A, 0|vbroadcastf32x4 $r, $m", z_f32, "a", (x_f32), __VA_ARGS__)
#define _mm512_broadcast_f32x8(...) MODEL(_mm512_broadcast_f32x8, #__VA_ARGS__, Repeat, "vinsertf32x8 $r, zmm$A, $a, 1|vbroadcastf32x8 $r, $m", z_f32, "a", (y_f32), __VA_ARGS__)
#define _mm512_sub_epi32(...) MODEL(_mm512_sub_epi32, #__VA_ARGS__, Subtract, "vpsubd $r, $a, $b", z_u32, "ab", (z_u32, z_u32), __VA_ARGS__)
#define _mm512_xor_si512(...) MODEL(_mm512_xor_si512, #__VA_ARGS__, Xor, "vpxord $r, $a, $b", z_u32, "ab", (z_u32, z_u32), __VA_ARGS__)
#define _mm512_permutexvar_ps(...) MODEL(_mm512_permutexvar_ps, #__VA_ARGS__, Permute, "vpermps $r, $x, $a", z_f32, "xa", (z_u32, z_f32), __VA_ARGS__)
#define _mm512_permutex2var_ps(...) MODEL(_mm512_permutex2var_ps, #__VA_ARGS__, Permute, "vmovaps $r, $x; vpermi2ps $r, $a, $b", z_f32, "axb", (z_f32, z_u32, z_f32), __VA_ARGS__)
#ifdef __AVX512VNNI__
#define _mm512_dpbusd_epi32(...) MODEL(_mm512_dpbusd_epi32, #__VA_ARGS__, MultiplyAdd, "vpdpbusd $r, $a, $b", z_u32, "sab", (z_u32, z_u8, z_s8), __VA_ARGS__)
#endif
#define _mm512_castpd_ps(v) ((__m512)(v))
#define _mm512_castps512_ps128(v) MODEL_BITS(__m128, __m512, v)
#define _mm512_castps512_ps256(v) MODEL_BITS(__m256, __m512, v)
#define _mm512_castps256_ps512(v) MODEL_BITS(__m512, __m256, v)

// Masks, at every width.
#define _mm_mask_loadu_ps(...) MODEL(_mm_mask_loadu_ps, #__VA_ARGS__, Load, "vmovups $r {k1}, $m", x_f32, "spm", (x_f32, mask, from), __VA_ARGS__)
#define _mm_mask_loadu_epi8(...) MODEL(_mm_mask_loadu_epi8, #__VA_ARGS__, Load, "vmovdqu8 $r {k1}, $m", x_u8, "spm", (x_u8, mask, from), __VA_ARGS__)
#define _mm_mask_storeu_ps(...) MODEL_VOID(_mm_mask_storeu_ps, #__VA_ARGS__, Store, "vmovups $m {k1}, $a", "mpa", (to, mask, x_f32), __VA_ARGS__)
#define _mm256_mask_loadu_ps(...) MODEL(_mm256_mask_loadu_ps, #__VA_ARGS__, Load, "vmovups $r {k1}, $m", y_f32, "spm", (y_f32, mask, from), __VA_ARGS__)
#define _mm256_mask_loadu_epi8(...) MODEL(_mm256_mask_loadu_epi8, #__VA_ARGS__, Load, "vmovdqu8 $r {k1}, $m", y_u8, "spm", (y_u8, mask, from), __VA_ARGS__)
#define _mm256_mask_storeu_ps(...) MODEL_VOID(_mm256_mask_storeu_ps, #__VA_ARGS__, Store, "vmovups $m {k1}, $a", "mpa", (to, mask, y_f32), __VA_ARGS__)
#define _mm512_mask_loadu_ps(...) MODEL(_mm512_mask_loadu_ps, #__VA_ARGS__, Load, "vmovups $r {k1}, $m", z_f32, "spm", (z_f32, mask, from), __VA_ARGS__)
#define _mm512_mask_loadu_epi8(...) MODEL(_mm512_mask_loadu_epi8, #__VA_ARGS__, Load, "vmovdqu8 $r {k1}, $m", z_u8, "spm", (z_u8, mask, from), __VA_ARGS__)
#define _mm512_mask_storeu_ps(...) MODEL_VOID(_mm512_mask_storeu_ps, #__VA_ARGS__, Store, "vmovups $m {k1}, $a", "mpa", (to, mask, z_f32), __VA_ARGS__)

#endif

// clang-format on
