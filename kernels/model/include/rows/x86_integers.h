// Whole numbers in SSE and AVX2, which mostly make masks and indices.
// ../model_call.h explains the rows.
#pragma once
#pragma GCC system_header

// clang-format off

#define _bzhi_u32(...) MODEL_OF_TWO(unsigned, unsigned, _y % 256 < 32 ? _x & ((1U << _y % 256) - 1) : _x, __VA_ARGS__)

// 128 bits.
MODEL_VECTOR(ModelInts4, int32_t, 16);
MODEL_VECTOR(ModelWords4, uint32_t, 16);
#define _mm_setzero_si128() MODEL(_mm_setzero_si128, "", Zero, "vxorps xmm$R, xmm$R, xmm$R", x_u32, "", (none), MODEL_END)
#define _mm_set1_epi32(...) MODEL(_mm_set1_epi32, #__VA_ARGS__, Repeat, "vpbroadcastd $r, $a|vpbroadcastd $r, $m", x_u32, "a", (u32), __VA_ARGS__)
#define _mm_add_epi32(...) MODEL(_mm_add_epi32, #__VA_ARGS__, Add, "vpaddd $r, $a, $b", x_u32, "ab", (x_u32, x_u32), __VA_ARGS__)
#define _mm_sub_epi32(...) MODEL(_mm_sub_epi32, #__VA_ARGS__, Subtract, "vpsubd $r, $a, $b", x_u32, "ab", (x_u32, x_u32), __VA_ARGS__)
#define _mm_and_si128(...) MODEL(_mm_and_si128, #__VA_ARGS__, And, "vpand $r, $a, $b", x_u32, "ab", (x_u32, x_u32), __VA_ARGS__)
#define _mm_andnot_si128(...) MODEL(_mm_andnot_si128, #__VA_ARGS__, AndNot, "vpandn $r, $a, $b", x_u32, "ab", (x_u32, x_u32), __VA_ARGS__)
#define _mm_or_si128(...) MODEL(_mm_or_si128, #__VA_ARGS__, Or, "vpor $r, $a, $b", x_u32, "ab", (x_u32, x_u32), __VA_ARGS__)
#define _mm_xor_si128(...) MODEL(_mm_xor_si128, #__VA_ARGS__, Xor, "vpxor $r, $a, $b", x_u32, "ab", (x_u32, x_u32), __VA_ARGS__)
#define _mm_slli_epi32(...) MODEL(_mm_slli_epi32, #__VA_ARGS__, ShiftLeft, "vpslld $r, $a, $i", x_u32, "ai", (x_u32, number), __VA_ARGS__)
#define _mm_srli_epi32(...) MODEL(_mm_srli_epi32, #__VA_ARGS__, ShiftRight, "vpsrld $r, $a, $i", x_u32, "ai", (x_u32, number), __VA_ARGS__)
#define _mm_srai_epi32(...) MODEL(_mm_srai_epi32, #__VA_ARGS__, ShiftRight, "vpsrad $r, $a, $i", x_s32, "ai", (x_s32, number), __VA_ARGS__)
#define _mm_cvtepi8_epi32(...) MODEL(_mm_cvtepi8_epi32, #__VA_ARGS__, Widen, "vpmovsxbd $r, $a", x_s32, "a", (x_s8), __VA_ARGS__)
#define _mm_setr_epi32(...) ((__m128i)MODEL_MAKE(ModelInts4, __VA_ARGS__))
#define _mm_set_epi32(...) ((__m128i)__builtin_shufflevector(MODEL_MAKE(ModelInts4, __VA_ARGS__), MODEL_MAKE(ModelInts4, 0), 3, 2, 1, 0))
#define _mm_mullo_epi32(...) MODEL_OF_TWO(__m128i, __m128i, (ModelWords4)_x * (ModelWords4)_y, __VA_ARGS__)
#define _mm_sllv_epi32(...) MODEL_OF_TWO(__m128i, __m128i, ((ModelWords4)_x << ((ModelWords4)_y & 31)) & (ModelWords4)((ModelWords4)_y < 32), __VA_ARGS__)
#define _mm_srlv_epi32(...) MODEL_OF_TWO(__m128i, __m128i, ((ModelWords4)_x >> ((ModelWords4)_y & 31)) & (ModelWords4)((ModelWords4)_y < 32), __VA_ARGS__)
#define _mm_cvtepi32_ps(...) __builtin_convertvector(MODEL_CAST(ModelInts4, __m128i, __VA_ARGS__), __m128)
#define _mm_cmpgt_epi32(...) MODEL_OF_TWO(__m128i, __m128i, (ModelInts4)_x > (ModelInts4)_y, __VA_ARGS__)
#define _mm_cmpeq_epi32(...) MODEL_OF_TWO(__m128i, __m128i, (ModelInts4)_x == (ModelInts4)_y, __VA_ARGS__)
#define _mm_cmplt_epi32(...) MODEL_OF_TWO(__m128i, __m128i, (ModelInts4)_x < (ModelInts4)_y, __VA_ARGS__)
#define _mm_shuffle_epi32(...) MODEL(_mm_shuffle_epi32, #__VA_ARGS__, Shuffle, "vpshufd $r, $a, $i", x_u32, "ai", (x_u32, number), MODEL_LAST_BELOW(256, __VA_ARGS__))
#define _mm_set_epi64x(...) MODEL_OF_TWO(__m128i, long long, MODEL_MAKE(__m128i, _y, _x), __VA_ARGS__)
#define _mm_set1_epi64x(...) (MODEL_MAKE(__m128i, 0) + MODEL_AS(long long, __VA_ARGS__))
#define _mm_cvtsi128_si32(...) MODEL_BITS(int, __m128i, __VA_ARGS__)

// 256 bits.
MODEL_VECTOR(ModelInts8, int32_t, 32);
MODEL_VECTOR(ModelWords8, uint32_t, 32);
#define _mm256_setzero_si256() MODEL(_mm256_setzero_si256, "", Zero, "vxorps xmm$R, xmm$R, xmm$R", y_u32, "", (none), MODEL_END)
#define _mm256_set1_epi32(...) MODEL(_mm256_set1_epi32, #__VA_ARGS__, Repeat, "vpbroadcastd $r, $a|vpbroadcastd $r, $m", y_u32, "a", (u32), __VA_ARGS__)
#define _mm256_add_epi32(...) MODEL(_mm256_add_epi32, #__VA_ARGS__, Add, "vpaddd $r, $a, $b", y_u32, "ab", (y_u32, y_u32), __VA_ARGS__)
#define _mm256_sub_epi32(...) MODEL(_mm256_sub_epi32, #__VA_ARGS__, Subtract, "vpsubd $r, $a, $b", y_u32, "ab", (y_u32, y_u32), __VA_ARGS__)
#define _mm256_and_si256(...) MODEL(_mm256_and_si256, #__VA_ARGS__, And, "vpand $r, $a, $b", y_u32, "ab", (y_u32, y_u32), __VA_ARGS__)
#define _mm256_andnot_si256(...) MODEL(_mm256_andnot_si256, #__VA_ARGS__, AndNot, "vpandn $r, $a, $b", y_u32, "ab", (y_u32, y_u32), __VA_ARGS__)
#define _mm256_or_si256(...) MODEL(_mm256_or_si256, #__VA_ARGS__, Or, "vpor $r, $a, $b", y_u32, "ab", (y_u32, y_u32), __VA_ARGS__)
#define _mm256_xor_si256(...) MODEL(_mm256_xor_si256, #__VA_ARGS__, Xor, "vpxor $r, $a, $b", y_u32, "ab", (y_u32, y_u32), __VA_ARGS__)
#define _mm256_slli_epi32(...) MODEL(_mm256_slli_epi32, #__VA_ARGS__, ShiftLeft, "vpslld $r, $a, $i", y_u32, "ai", (y_u32, number), __VA_ARGS__)
#define _mm256_srli_epi32(...) MODEL(_mm256_srli_epi32, #__VA_ARGS__, ShiftRight, "vpsrld $r, $a, $i", y_u32, "ai", (y_u32, number), __VA_ARGS__)
#define _mm256_srai_epi32(...) MODEL(_mm256_srai_epi32, #__VA_ARGS__, ShiftRight, "vpsrad $r, $a, $i", y_s32, "ai", (y_s32, number), __VA_ARGS__)
#define _mm256_cvtepi8_epi32(...) MODEL(_mm256_cvtepi8_epi32, #__VA_ARGS__, Widen, "vpmovsxbd $r, $a", y_s32, "a", (x_s8), __VA_ARGS__)
#define _mm256_setr_epi32(...) ((__m256i)MODEL_MAKE(ModelInts8, __VA_ARGS__))
#define _mm256_set_epi32(...) ((__m256i)__builtin_shufflevector(MODEL_MAKE(ModelInts8, __VA_ARGS__), MODEL_MAKE(ModelInts8, 0), 7, 6, 5, 4, 3, 2, 1, 0))
#define _mm256_mullo_epi32(...) MODEL_OF_TWO(__m256i, __m256i, (ModelWords8)_x * (ModelWords8)_y, __VA_ARGS__)
#define _mm256_sllv_epi32(...) MODEL_OF_TWO(__m256i, __m256i, ((ModelWords8)_x << ((ModelWords8)_y & 31)) & (ModelWords8)((ModelWords8)_y < 32), __VA_ARGS__)
#define _mm256_srlv_epi32(...) MODEL_OF_TWO(__m256i, __m256i, ((ModelWords8)_x >> ((ModelWords8)_y & 31)) & (ModelWords8)((ModelWords8)_y < 32), __VA_ARGS__)
#define _mm256_cvtepi32_ps(...) __builtin_convertvector(MODEL_CAST(ModelInts8, __m256i, __VA_ARGS__), __m256)
#define _mm256_cmpgt_epi32(...) MODEL_OF_TWO(__m256i, __m256i, (ModelInts8)_x > (ModelInts8)_y, __VA_ARGS__)
#define _mm256_cmpeq_epi32(...) MODEL_OF_TWO(__m256i, __m256i, (ModelInts8)_x == (ModelInts8)_y, __VA_ARGS__)
#define _mm256_permutevar8x32_epi32(...) MODEL(_mm256_permutevar8x32_epi32, #__VA_ARGS__, Permute, "vpermd $r, $x, $a", y_u32, "ax", (y_u32, y_u32), __VA_ARGS__)
#define _mm256_permute2x128_si256(...) MODEL(_mm256_permute2x128_si256, #__VA_ARGS__, PickSegments, "vperm2i128 $r, $a, $b, $i", y_u32, "abi", (y_u32, y_u32, number), MODEL_LAST_BELOW(256, __VA_ARGS__))
#define _mm256_extracti128_si256(...) MODEL(_mm256_extracti128_si256, #__VA_ARGS__, Part, "vextracti128 $r, $a, $i", x_u32, "ai", (y_u32, number), MODEL_LAST_BELOW(2, __VA_ARGS__))

// Products of bytes, in 16 bits.
#define _mm256_madd_epi16(...) MODEL(_mm256_madd_epi16, #__VA_ARGS__, MultiplyAdd, "vpmaddwd $r, $a, $b", y_u32, "ab", (y_s16, y_s16), __VA_ARGS__)
#define _mm256_slli_epi16(...) MODEL(_mm256_slli_epi16, #__VA_ARGS__, ShiftLeft, "vpsllw $r, $a, $i", y_u16, "ai", (y_u16, number), __VA_ARGS__)
#define _mm256_srli_epi16(...) MODEL(_mm256_srli_epi16, #__VA_ARGS__, ShiftRight, "vpsrlw $r, $a, $i", y_u16, "ai", (y_u16, number), __VA_ARGS__)
#define _mm256_srai_epi16(...) MODEL(_mm256_srai_epi16, #__VA_ARGS__, ShiftRight, "vpsraw $r, $a, $i", y_s16, "ai", (y_s16, number), __VA_ARGS__)

// clang-format on
