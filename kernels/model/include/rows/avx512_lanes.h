// Moving lanes of floats in AVX-512. ../model_call.h explains the rows.
#pragma once
#pragma GCC system_header

// clang-format off

// 512 bits.
#define _mm512_setzero_ps() MODEL(_mm512_setzero_ps, "", Zero, "vxorps xmm$R, xmm$R, xmm$R", z_f32, "", (none), MODEL_END)
#define _mm512_set1_ps(...) MODEL(_mm512_set1_ps, #__VA_ARGS__, Repeat, "vbroadcastss $r, $a|vbroadcastss $r, $m", z_f32, "a", (f32), __VA_ARGS__)
#define _mm512_broadcastss_ps(...) MODEL(_mm512_broadcastss_ps, #__VA_ARGS__, RepeatLane, "vbroadcastss $r, $a", z_f32, "ai", (x_f32, number), __VA_ARGS__, 0)
#define _mm512_shuffle_ps(...) MODEL(_mm512_shuffle_ps, #__VA_ARGS__, Shuffle, "vshufps $r, $a, $b, $i", z_f32, "abi", (z_f32, z_f32, number), MODEL_LAST_BELOW(256, __VA_ARGS__))
#define _mm512_permute_ps(...) MODEL(_mm512_permute_ps, #__VA_ARGS__, Shuffle, "vpermilps $r, $a, $i", z_f32, "ai", (z_f32, number), MODEL_LAST_BELOW(256, __VA_ARGS__))
#define _mm512_permutevar_ps(...) MODEL(_mm512_permutevar_ps, #__VA_ARGS__, Permute | ModelInSegments, "vpermilps $r, $a, $x", z_f32, "ax", (z_f32, z_u32), __VA_ARGS__)
#define _mm512_movehdup_ps(...) MODEL(_mm512_movehdup_ps, #__VA_ARGS__, Shuffle, "vmovshdup $r, $a", z_f32, "ai", (z_f32, number), __VA_ARGS__, 0xf5)
#define _mm512_moveldup_ps(...) MODEL(_mm512_moveldup_ps, #__VA_ARGS__, Shuffle, "vmovsldup $r, $a", z_f32, "ai", (z_f32, number), __VA_ARGS__, 0xa0)
#define _mm512_unpacklo_ps(...) MODEL(_mm512_unpacklo_ps, #__VA_ARGS__, ZipLow | ModelInSegments, "vunpcklps $r, $a, $b", z_f32, "ab", (z_f32, z_f32), __VA_ARGS__)
#define _mm512_unpacklo_pd(...) MODEL(_mm512_unpacklo_pd, #__VA_ARGS__, Shuffle, "vunpcklpd $r, $a, $b", z_pairs, "abi", (z_pairs, z_pairs, number), __VA_ARGS__, 0x44)
#define _mm512_unpackhi_ps(...) MODEL(_mm512_unpackhi_ps, #__VA_ARGS__, ZipHigh | ModelInSegments, "vunpckhps $r, $a, $b", z_f32, "ab", (z_f32, z_f32), __VA_ARGS__)
#define _mm512_unpackhi_pd(...) MODEL(_mm512_unpackhi_pd, #__VA_ARGS__, Shuffle, "vunpckhpd $r, $a, $b", z_pairs, "abi", (z_pairs, z_pairs, number), __VA_ARGS__, 0xee)
#define _mm512_set1_pd(...) MODEL(_mm512_set1_pd, #__VA_ARGS__, Repeat, "vbroadcastsd $r, $a|vbroadcastsd $r, $m", z_f64, "a", (f64), __VA_ARGS__)
#define _mm512_broadcast_f32x2(...) MODEL(_mm512_broadcast_f32x2, #__VA_ARGS__, Repeat, "vbroadcastf32x2 $r, $a|vbroadcastf32x2 $r, $m", z_f32, "a", (x_pair), __VA_ARGS__)
#define _mm512_broadcast_f32x4(...) MODEL(_mm512_broadcast_f32x4, #__VA_ARGS__, Repeat, "vshuff32x4 $r, zmm$A, zmm$A, 0|vbroadcastf32x4 $r, $m", z_f32, "a", (x_f32), __VA_ARGS__)
#define _mm512_broadcast_f32x8(...) MODEL(_mm512_broadcast_f32x8, #__VA_ARGS__, Repeat, "vinsertf32x8 $r, zmm$A, $a, 1|vbroadcastf32x8 $r, $m", z_f32, "a", (y_f32), __VA_ARGS__)
#define _mm512_extractf32x4_ps(...) MODEL(_mm512_extractf32x4_ps, #__VA_ARGS__, Part, "vextractf32x4 $r, $a, $i", x_f32, "ai", (z_f32, number), MODEL_LAST_BELOW(4, __VA_ARGS__))
#define _mm512_insertf32x4(...) MODEL(_mm512_insertf32x4, #__VA_ARGS__, Insert, "vinsertf32x4 $r, $s, $a, $i", z_f32, "sai", (z_f32, x_f32, number), MODEL_LAST_BELOW(4, __VA_ARGS__))
#define _mm512_extractf32x8_ps(...) MODEL(_mm512_extractf32x8_ps, #__VA_ARGS__, Part, "vextractf32x8 $r, $a, $i", y_f32, "ai", (z_f32, number), MODEL_LAST_BELOW(2, __VA_ARGS__))
#define _mm512_insertf32x8(...) MODEL(_mm512_insertf32x8, #__VA_ARGS__, Insert, "vinsertf32x8 $r, $s, $a, $i", z_f32, "sai", (z_f32, y_f32, number), MODEL_LAST_BELOW(2, __VA_ARGS__))
#define _mm512_extractf64x4_pd(...) MODEL(_mm512_extractf64x4_pd, #__VA_ARGS__, Part, "vextractf64x4 $r, $a, $i", y_pairs, "ai", (z_pairs, number), MODEL_LAST_BELOW(2, __VA_ARGS__))
#define _mm512_insertf64x4(...) MODEL(_mm512_insertf64x4, #__VA_ARGS__, Insert, "vinsertf64x4 $r, $s, $a, $i", z_pairs, "sai", (z_pairs, y_pairs, number), MODEL_LAST_BELOW(2, __VA_ARGS__))
#define _mm512_shuffle_f32x4(...) MODEL(_mm512_shuffle_f32x4, #__VA_ARGS__, ShuffleSegments, "vshuff32x4 $r, $a, $b, $i", z_f32, "abi", (z_f32, z_f32, number), MODEL_LAST_BELOW(256, __VA_ARGS__))
#define _mm256_shuffle_f32x4(...) MODEL(_mm256_shuffle_f32x4, #__VA_ARGS__, ShuffleSegments, "vshuff32x4 $r, $a, $b, $i", y_f32, "abi", (y_f32, y_f32, number), MODEL_LAST_BELOW(4, __VA_ARGS__))
#define _mm512_permutexvar_ps(...) MODEL(_mm512_permutexvar_ps, #__VA_ARGS__, Permute, "vpermps $r, $x, $a", z_f32, "xa", (z_u32, z_f32), __VA_ARGS__)
#define _mm512_permutex2var_ps(...) MODEL(_mm512_permutex2var_ps, #__VA_ARGS__, Permute, "vmovaps $r, $x; vpermi2ps $r, $a, $b", z_f32, "axb", (z_f32, z_u32, z_f32), __VA_ARGS__)
#define MODEL_z_floats_as_ints(use) use(__m512i, Avx, Float, 4, 64, 1)
#define _mm512_alignr_epi32(...) MODEL(_mm512_alignr_epi32, #__VA_ARGS__, Extract, "valignd $r, $b, $a, $i", z_floats_as_ints, "bai", (z_floats_as_ints, z_floats_as_ints, number), MODEL_LAST_BELOW(256, __VA_ARGS__))
#define _mm512_mask_blend_ps(...) MODEL(_mm512_mask_blend_ps, #__VA_ARGS__, Select, "vblendmps $r {k1}, $b, $a", z_f32, "pba", (mask, z_f32, z_f32), __VA_ARGS__)
#define _mm512_mask_mov_ps(...) MODEL(_mm512_mask_mov_ps, #__VA_ARGS__, Select, "vblendmps $r {k1}, $b, $a", z_f32, "bpa", (z_f32, mask, z_f32), __VA_ARGS__)
#define _mm512_maskz_mov_ps(...) MODEL(_mm512_maskz_mov_ps, #__VA_ARGS__, Select, "vmovaps $r {k1} {z}, $a", z_f32, "pa", (mask, z_f32), __VA_ARGS__)

// Vectors from values, and other views of a register.
#define _mm512_setr_ps(...) MODEL_MAKE(__m512, __VA_ARGS__)
#define _mm512_set_ps(...) __builtin_shufflevector(MODEL_MAKE(__m512, __VA_ARGS__), MODEL_MAKE(__m512, 0), 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
#define _mm512_undefined_ps() MODEL_MAKE(__m512, 0)
#define _mm512_cvtss_f32(...) MODEL_BITS(float, __m512, __VA_ARGS__)
#define _mm512_castps_pd(...) MODEL_CAST(__m512d, __m512, __VA_ARGS__)
#define _mm512_castpd_ps(...) MODEL_CAST(__m512, __m512d, __VA_ARGS__)
#define _mm512_castps_si512(...) MODEL_CAST(__m512i, __m512, __VA_ARGS__)
#define _mm512_castsi512_ps(...) MODEL_CAST(__m512, __m512i, __VA_ARGS__)
#define _mm512_castps512_ps128(...) MODEL_BITS(__m128, __m512, __VA_ARGS__)
#define _mm512_castps128_ps512(...) MODEL_BITS(__m512, __m128, __VA_ARGS__)
#define _mm512_zextps128_ps512(...) MODEL_BITS(__m512, __m128, __VA_ARGS__)
#define _mm512_castsi512_si128(...) MODEL_BITS(__m128i, __m512i, __VA_ARGS__)
#define _mm512_castps512_ps256(...) MODEL_BITS(__m256, __m512, __VA_ARGS__)
#define _mm512_castps256_ps512(...) MODEL_BITS(__m512, __m256, __VA_ARGS__)
#define _mm512_zextps256_ps512(...) MODEL_BITS(__m512, __m256, __VA_ARGS__)
#define _mm512_castsi512_si256(...) MODEL_BITS(__m256i, __m512i, __VA_ARGS__)

// clang-format on
