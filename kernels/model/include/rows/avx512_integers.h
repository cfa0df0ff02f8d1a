// Whole numbers and masks in AVX-512. ../model_call.h explains the rows.
#pragma once
#pragma GCC system_header

// clang-format off

// 512 bits.
MODEL_VECTOR(ModelInts16, int32_t, 64);
MODEL_VECTOR(ModelWords16, uint32_t, 64);
#define _mm512_setzero_si512() MODEL(_mm512_setzero_si512, "", Zero, "vxorps xmm$R, xmm$R, xmm$R", z_u32, "", (none), MODEL_END)
#define _mm512_set1_epi32(...) MODEL(_mm512_set1_epi32, #__VA_ARGS__, Repeat, "vpbroadcastd $r, $a|vpbroadcastd $r, $m", z_u32, "a", (u32), __VA_ARGS__)
#define _mm512_add_epi32(...) MODEL(_mm512_add_epi32, #__VA_ARGS__, Add, "vpaddd $r, $a, $b", z_u32, "ab", (z_u32, z_u32), __VA_ARGS__)
#define _mm512_sub_epi32(...) MODEL(_mm512_sub_epi32, #__VA_ARGS__, Subtract, "vpsubd $r, $a, $b", z_u32, "ab", (z_u32, z_u32), __VA_ARGS__)
#define _mm512_and_si512(...) MODEL(_mm512_and_si512, #__VA_ARGS__, And, "vpandd $r, $a, $b", z_u32, "ab", (z_u32, z_u32), __VA_ARGS__)
#define _mm512_andnot_si512(...) MODEL(_mm512_andnot_si512, #__VA_ARGS__, AndNot, "vpandnd $r, $a, $b", z_u32, "ab", (z_u32, z_u32), __VA_ARGS__)
#define _mm512_or_si512(...) MODEL(_mm512_or_si512, #__VA_ARGS__, Or, "vpord $r, $a, $b", z_u32, "ab", (z_u32, z_u32), __VA_ARGS__)
#define _mm512_xor_si512(...) MODEL(_mm512_xor_si512, #__VA_ARGS__, Xor, "vpxord $r, $a, $b", z_u32, "ab", (z_u32, z_u32), __VA_ARGS__)
#define _mm512_slli_epi32(...) MODEL(_mm512_slli_epi32, #__VA_ARGS__, ShiftLeft, "vpslld $r, $a, $i", z_u32, "ai", (z_u32, number), __VA_ARGS__)
#define _mm512_srli_epi32(...) MODEL(_mm512_srli_epi32, #__VA_ARGS__, ShiftRight, "vpsrld $r, $a, $i", z_u32, "ai", (z_u32, number), __VA_ARGS__)
#define _mm512_srai_epi32(...) MODEL(_mm512_srai_epi32, #__VA_ARGS__, ShiftRight, "vpsrad $r, $a, $i", z_s32, "ai", (z_s32, number), __VA_ARGS__)
#define _mm512_cvtepi8_epi32(...) MODEL(_mm512_cvtepi8_epi32, #__VA_ARGS__, Widen, "vpmovsxbd $r, $a", z_s32, "a", (x_s8), __VA_ARGS__)
#define _mm512_setr_epi32(...) ((__m512i)MODEL_MAKE(ModelInts16, __VA_ARGS__))
#define _mm512_set_epi32(...) ((__m512i)__builtin_shufflevector(MODEL_MAKE(ModelInts16, __VA_ARGS__), MODEL_MAKE(ModelInts16, 0), 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0))
#define _mm512_mullo_epi32(...) MODEL_OF_TWO(__m512i, __m512i, (ModelWords16)_x * (ModelWords16)_y, __VA_ARGS__)
#define _mm512_sllv_epi32(...) MODEL_OF_TWO(__m512i, __m512i, ((ModelWords16)_x << ((ModelWords16)_y & 31)) & (ModelWords16)((ModelWords16)_y < 32), __VA_ARGS__)
#define _mm512_srlv_epi32(...) MODEL_OF_TWO(__m512i, __m512i, ((ModelWords16)_x >> ((ModelWords16)_y & 31)) & (ModelWords16)((ModelWords16)_y < 32), __VA_ARGS__)
#define _mm512_cvtepi32_ps(...) __builtin_convertvector(MODEL_CAST(ModelInts16, __m512i, __VA_ARGS__), __m512)
#define _mm512_set1_epi8(...) MODEL(_mm512_set1_epi8, #__VA_ARGS__, Repeat, "vpbroadcastb $r, $a|vpbroadcastb $r, $m", z_u8, "a", (u8), __VA_ARGS__)
#ifdef __AVX512VNNI__
#define _mm512_dpbusd_epi32(...) MODEL(_mm512_dpbusd_epi32, #__VA_ARGS__, MultiplyAdd, "vpdpbusd $r, $a, $b", z_u32, "sab", (z_u32, z_u8, z_s8), __VA_ARGS__)
#endif

// Masks.
#define MODEL_MASK_OF(lanes) __extension__({                                                       \
    const ModelInts16 modelLanes = (lanes);                                                        \
    int modelMask = 0;                                                                             \
    for (int modelLane = 0; modelLane < 16; ++modelLane)                                           \
        modelMask |= modelLanes[modelLane] & 1 << modelLane;                                       \
    modelMask; })
#define _mm512_cmplt_epi32_mask(...) MODEL_OF_TWO(__mmask16, __m512i, MODEL_MASK_OF((ModelInts16)_x < (ModelInts16)_y), __VA_ARGS__)
#define _mm512_cmple_epi32_mask(...) MODEL_OF_TWO(__mmask16, __m512i, MODEL_MASK_OF((ModelInts16)_x <= (ModelInts16)_y), __VA_ARGS__)
#define _mm512_cmpgt_epi32_mask(...) MODEL_OF_TWO(__mmask16, __m512i, MODEL_MASK_OF((ModelInts16)_x > (ModelInts16)_y), __VA_ARGS__)
#define _mm512_cmpge_epi32_mask(...) MODEL_OF_TWO(__mmask16, __m512i, MODEL_MASK_OF((ModelInts16)_x >= (ModelInts16)_y), __VA_ARGS__)
#define _mm512_cmpeq_epi32_mask(...) MODEL_OF_TWO(__mmask16, __m512i, MODEL_MASK_OF((ModelInts16)_x == (ModelInts16)_y), __VA_ARGS__)
#define _mm512_cmplt_epu32_mask(...) MODEL_OF_TWO(__mmask16, __m512i, MODEL_MASK_OF((ModelWords16)_x < (ModelWords16)_y), __VA_ARGS__)
#define _mm512_cmpgt_epu32_mask(...) MODEL_OF_TWO(__mmask16, __m512i, MODEL_MASK_OF((ModelWords16)_x > (ModelWords16)_y), __VA_ARGS__)
#define _cvtu32_mask16(...) MODEL_CAST(__mmask16, unsigned, __VA_ARGS__)
#define _cvtu32_mask8(...) MODEL_CAST(__mmask8, unsigned, __VA_ARGS__)
#define _cvtmask16_u32(...) MODEL_CAST(unsigned, __mmask16, __VA_ARGS__)
#define _mm512_int2mask(...) MODEL_CAST(__mmask16, int, __VA_ARGS__)
#define _mm512_mask2int(...) MODEL_CAST(int, __mmask16, __VA_ARGS__)
#define _kand_mask16(...) MODEL_OF_TWO(__mmask16, __mmask16, _x & _y, __VA_ARGS__)
#define _mm512_kand(...) MODEL_OF_TWO(__mmask16, __mmask16, _x & _y, __VA_ARGS__)
#define _kor_mask16(...) MODEL_OF_TWO(__mmask16, __mmask16, _x | _y, __VA_ARGS__)
#define _mm512_kor(...) MODEL_OF_TWO(__mmask16, __mmask16, _x | _y, __VA_ARGS__)
#define _knot_mask16(...) ((__mmask16)~MODEL_AS(__mmask16, __VA_ARGS__))
#define _mm512_knot(...) ((__mmask16)~MODEL_AS(__mmask16, __VA_ARGS__))

// clang-format on
