// Moving lanes of floats in SSE and AVX2. ../model_call.h explains the rows.
#pragma once
#pragma GCC system_header

// clang-format off

#define _MM_SHUFFLE(lane3, lane2, lane1, lane0) ((lane3) * 64 + (lane2) * 16 + (lane1) * 4 + (lane0))
#define _MM_TRANSPOSE4_PS(row0, row1, row2, row3) do {                                             \
    const __m128 modelTopLeft = _mm_unpacklo_ps(row0, row1), modelLowLeft = _mm_unpacklo_ps(row2, row3); \
    const __m128 modelTopRight = _mm_unpackhi_ps(row0, row1), modelLowRight = _mm_unpackhi_ps(row2, row3); \
    (row0) = _mm_movelh_ps(modelTopLeft, modelLowLeft);                                            \
    (row1) = _mm_movehl_ps(modelLowLeft, modelTopLeft);                                            \
    (row2) = _mm_movelh_ps(modelTopRight, modelLowRight);                                          \
    (row3) = _mm_movehl_ps(modelLowRight, modelTopRight); } while (0)

// 128 bits.
#define _mm_setzero_ps() MODEL(_mm_setzero_ps, "", Zero, "vxorps xmm$R, xmm$R, xmm$R", x_f32, "", (none), MODEL_END)
#define _mm_set1_ps(...) MODEL(_mm_set1_ps, #__VA_ARGS__, Repeat, "vbroadcastss $r, $a|vbroadcastss $r, $m", x_f32, "a", (f32), __VA_ARGS__)
#define _mm_set_ps1(...) MODEL(_mm_set_ps1, #__VA_ARGS__, Repeat, "vbroadcastss $r, $a|vbroadcastss $r, $m", x_f32, "a", (f32), __VA_ARGS__)
#define _mm_broadcastss_ps(...) MODEL(_mm_broadcastss_ps, #__VA_ARGS__, RepeatLane, "vbroadcastss $r, $a", x_f32, "ai", (x_f32, number), __VA_ARGS__, 0)
#define _mm_shuffle_ps(...) MODEL(_mm_shuffle_ps, #__VA_ARGS__, Shuffle, "vshufps $r, $a, $b, $i", x_f32, "abi", (x_f32, x_f32, number), MODEL_LAST_BELOW(256, __VA_ARGS__))
#define _mm_permute_ps(...) MODEL(_mm_permute_ps, #__VA_ARGS__, Shuffle, "vpermilps $r, $a, $i", x_f32, "ai", (x_f32, number), MODEL_LAST_BELOW(256, __VA_ARGS__))
#define _mm_permutevar_ps(...) MODEL(_mm_permutevar_ps, #__VA_ARGS__, Permute | ModelInSegments, "vpermilps $r, $a, $x", x_f32, "ax", (x_f32, x_u32), __VA_ARGS__)
#define _mm_movehdup_ps(...) MODEL(_mm_movehdup_ps, #__VA_ARGS__, Shuffle, "vmovshdup $r, $a", x_f32, "ai", (x_f32, number), __VA_ARGS__, 0xf5)
#define _mm_moveldup_ps(...) MODEL(_mm_moveldup_ps, #__VA_ARGS__, Shuffle, "vmovsldup $r, $a", x_f32, "ai", (x_f32, number), __VA_ARGS__, 0xa0)
#define _mm_unpacklo_ps(...) MODEL(_mm_unpacklo_ps, #__VA_ARGS__, ZipLow | ModelInSegments, "vunpcklps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_unpacklo_pd(...) MODEL(_mm_unpacklo_pd, #__VA_ARGS__, Shuffle, "vunpcklpd $r, $a, $b", x_pairs, "abi", (x_pairs, x_pairs, number), __VA_ARGS__, 0x44)
#define _mm_unpackhi_ps(...) MODEL(_mm_unpackhi_ps, #__VA_ARGS__, ZipHigh | ModelInSegments, "vunpckhps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_unpackhi_pd(...) MODEL(_mm_unpackhi_pd, #__VA_ARGS__, Shuffle, "vunpckhpd $r, $a, $b", x_pairs, "abi", (x_pairs, x_pairs, number), __VA_ARGS__, 0xee)
#define _mm_blend_ps(...) MODEL(_mm_blend_ps, #__VA_ARGS__, Blend, "vblendps $r, $a, $b, $i", x_f32, "abi", (x_f32, x_f32, number), MODEL_LAST_BELOW(16, __VA_ARGS__))
#define _mm_blendv_ps(...) MODEL(_mm_blendv_ps, #__VA_ARGS__, Select, "vblendvps $r, $b, $a, $p", x_f32, "bap", (x_f32, x_f32, x_f32), __VA_ARGS__)
#define _mm_movelh_ps(...) MODEL(_mm_movelh_ps, #__VA_ARGS__, Shuffle, "vmovlhps $r, $a, $b", x_f32, "abi", (x_f32, x_f32, number), __VA_ARGS__, 0x44)
#define _mm_movehl_ps(...) MODEL(_mm_movehl_ps, #__VA_ARGS__, Shuffle, "vmovhlps $r, $b, $a", x_f32, "bai", (x_f32, x_f32, number), __VA_ARGS__, 0xee)
#define _mm_move_ss(...) MODEL(_mm_move_ss, #__VA_ARGS__, Blend, "vmovss $r, $a, $b", x_f32, "abi", (x_f32, x_f32, number), __VA_ARGS__, 1)
#define _mm_extract_ps(...) MODEL(_mm_extract_ps, #__VA_ARGS__, Part, "vextractps r8d, $a, $i", s32, "ai", (x_f32, number), MODEL_LAST_BELOW(4, __VA_ARGS__))

// 256 bits.
#define _mm256_setzero_ps() MODEL(_mm256_setzero_ps, "", Zero, "vxorps xmm$R, xmm$R, xmm$R", y_f32, "", (none), MODEL_END)
#define _mm256_set1_ps(...) MODEL(_mm256_set1_ps, #__VA_ARGS__, Repeat, "vbroadcastss $r, $a|vbroadcastss $r, $m", y_f32, "a", (f32), __VA_ARGS__)
#define _mm256_broadcastss_ps(...) MODEL(_mm256_broadcastss_ps, #__VA_ARGS__, RepeatLane, "vbroadcastss $r, $a", y_f32, "ai", (x_f32, number), __VA_ARGS__, 0)
#define _mm256_shuffle_ps(...) MODEL(_mm256_shuffle_ps, #__VA_ARGS__, Shuffle, "vshufps $r, $a, $b, $i", y_f32, "abi", (y_f32, y_f32, number), MODEL_LAST_BELOW(256, __VA_ARGS__))
#define _mm256_permute_ps(...) MODEL(_mm256_permute_ps, #__VA_ARGS__, Shuffle, "vpermilps $r, $a, $i", y_f32, "ai", (y_f32, number), MODEL_LAST_BELOW(256, __VA_ARGS__))
#define _mm256_permutevar_ps(...) MODEL(_mm256_permutevar_ps, #__VA_ARGS__, Permute | ModelInSegments, "vpermilps $r, $a, $x", y_f32, "ax", (y_f32, y_u32), __VA_ARGS__)
#define _mm256_movehdup_ps(...) MODEL(_mm256_movehdup_ps, #__VA_ARGS__, Shuffle, "vmovshdup $r, $a", y_f32, "ai", (y_f32, number), __VA_ARGS__, 0xf5)
#define _mm256_moveldup_ps(...) MODEL(_mm256_moveldup_ps, #__VA_ARGS__, Shuffle, "vmovsldup $r, $a", y_f32, "ai", (y_f32, number), __VA_ARGS__, 0xa0)
#define _mm256_unpacklo_ps(...) MODEL(_mm256_unpacklo_ps, #__VA_ARGS__, ZipLow | ModelInSegments, "vunpcklps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_unpacklo_pd(...) MODEL(_mm256_unpacklo_pd, #__VA_ARGS__, Shuffle, "vunpcklpd $r, $a, $b", y_pairs, "abi", (y_pairs, y_pairs, number), __VA_ARGS__, 0x44)
#define _mm256_unpackhi_ps(...) MODEL(_mm256_unpackhi_ps, #__VA_ARGS__, ZipHigh | ModelInSegments, "vunpckhps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_unpackhi_pd(...) MODEL(_mm256_unpackhi_pd, #__VA_ARGS__, Shuffle, "vunpckhpd $r, $a, $b", y_pairs, "abi", (y_pairs, y_pairs, number), __VA_ARGS__, 0xee)
#define _mm256_blend_ps(...) MODEL(_mm256_blend_ps, #__VA_ARGS__, Blend, "vblendps $r, $a, $b, $i", y_f32, "abi", (y_f32, y_f32, number), MODEL_LAST_BELOW(256, __VA_ARGS__))
#define _mm256_blendv_ps(...) MODEL(_mm256_blendv_ps, #__VA_ARGS__, Select, "vblendvps $r, $b, $a, $p", y_f32, "bap", (y_f32, y_f32, y_f32), __VA_ARGS__)
#ifdef __AVX512F__ // which has registers that the older instruction cannot name
#define _mm256_set_m128(...) MODEL(_mm256_set_m128, #__VA_ARGS__, Join, "vinsertf32x4 $r, ymm$A, $b, 1", y_f32, "ba", (x_f32, x_f32), __VA_ARGS__)
#else
#define _mm256_set_m128(...) MODEL(_mm256_set_m128, #__VA_ARGS__, Join, "vinsertf128 $r, ymm$A, $b, 1", y_f32, "ba", (x_f32, x_f32), __VA_ARGS__)
#endif
#define _mm256_setr_m128(...) MODEL(_mm256_setr_m128, #__VA_ARGS__, Join, "vinsertf128 $r, ymm$A, $b, 1", y_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm256_extractf128_ps(...) MODEL(_mm256_extractf128_ps, #__VA_ARGS__, Part, "vextractf128 $r, $a, $i", x_f32, "ai", (y_f32, number), MODEL_LAST_BELOW(2, __VA_ARGS__))
#define _mm256_insertf128_ps(...) MODEL(_mm256_insertf128_ps, #__VA_ARGS__, Insert, "vinsertf128 $r, $s, $a, $i", y_f32, "sai", (y_f32, x_f32, number), MODEL_LAST_BELOW(2, __VA_ARGS__))
#define _mm256_permute2f128_ps(...) MODEL(_mm256_permute2f128_ps, #__VA_ARGS__, PickSegments, "vperm2f128 $r, $a, $b, $i", y_f32, "abi", (y_f32, y_f32, number), MODEL_LAST_BELOW(256, __VA_ARGS__))
#define _mm256_permute4x64_pd(...) MODEL(_mm256_permute4x64_pd, #__VA_ARGS__, Permute, "vpermpd $r, $a, $i", y_f64, "ai", (y_f64, number), MODEL_LAST_BELOW(256, __VA_ARGS__))
#define _mm256_permutevar8x32_ps(...) MODEL(_mm256_permutevar8x32_ps, #__VA_ARGS__, Permute, "vpermps $r, $x, $a", y_f32, "ax", (y_f32, y_u32), __VA_ARGS__)

// Vectors from values, and other views of a register.
#define _mm_set_ss(...) MODEL_MAKE(__m128, MODEL_AS(float, __VA_ARGS__))
#define _mm_setr_ps(...) MODEL_MAKE(__m128, __VA_ARGS__)
#define _mm_set_ps(...) __builtin_shufflevector(MODEL_MAKE(__m128, __VA_ARGS__), MODEL_MAKE(__m128, 0), 3, 2, 1, 0)
#define _mm_undefined_ps() MODEL_MAKE(__m128, 0)
#define _mm_cvtss_f32(...) MODEL_BITS(float, __m128, __VA_ARGS__)
#define _mm_castps_pd(...) MODEL_CAST(__m128d, __m128, __VA_ARGS__)
#define _mm_castpd_ps(...) MODEL_CAST(__m128, __m128d, __VA_ARGS__)
#define _mm_castps_si128(...) MODEL_CAST(__m128i, __m128, __VA_ARGS__)
#define _mm_castsi128_ps(...) MODEL_CAST(__m128, __m128i, __VA_ARGS__)
#define _mm256_setr_ps(...) MODEL_MAKE(__m256, __VA_ARGS__)
#define _mm256_set_ps(...) __builtin_shufflevector(MODEL_MAKE(__m256, __VA_ARGS__), MODEL_MAKE(__m256, 0), 7, 6, 5, 4, 3, 2, 1, 0)
#define _mm256_undefined_ps() MODEL_MAKE(__m256, 0)
#define _mm256_cvtss_f32(...) MODEL_BITS(float, __m256, __VA_ARGS__)
#define _mm256_castps_pd(...) MODEL_CAST(__m256d, __m256, __VA_ARGS__)
#define _mm256_castpd_ps(...) MODEL_CAST(__m256, __m256d, __VA_ARGS__)
#define _mm256_castps_si256(...) MODEL_CAST(__m256i, __m256, __VA_ARGS__)
#define _mm256_castsi256_ps(...) MODEL_CAST(__m256, __m256i, __VA_ARGS__)
#define _mm256_castps256_ps128(...) MODEL_BITS(__m128, __m256, __VA_ARGS__)
#define _mm256_castps128_ps256(...) MODEL_BITS(__m256, __m128, __VA_ARGS__)
#define _mm256_zextps128_ps256(...) MODEL_BITS(__m256, __m128, __VA_ARGS__)
#define _mm256_castsi256_si128(...) MODEL_BITS(__m128i, __m256i, __VA_ARGS__)

// clang-format on
