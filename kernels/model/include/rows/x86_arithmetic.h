// Arithmetic on floats in SSE and AVX2. ../model_call.h explains the rows.
#pragma once
#pragma GCC system_header

// clang-format off

// The lowest lane alone.
#define _mm_fmadd_ss(...) MODEL(_mm_fmadd_ss, #__VA_ARGS__, MultiplyAdd | ModelLowestLane, "vfmadd231ss $r, $a, $b", x_f32, "abs", (x_f32, x_f32, x_f32), __VA_ARGS__)
#define _mm_mul_ss(...) MODEL(_mm_mul_ss, #__VA_ARGS__, MultiplyAdd | ModelLowestLane, "vmulss $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_add_ss(...) MODEL(_mm_add_ss, #__VA_ARGS__, Add | ModelLowestLane, "vaddss $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_sub_ss(...) MODEL(_mm_sub_ss, #__VA_ARGS__, Subtract | ModelLowestLane, "vsubss $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)

// 128 bits.
#define _mm_fmadd_ps(...) MODEL(_mm_fmadd_ps, #__VA_ARGS__, MultiplyAdd, "vfmadd231ps $r, $a, $b", x_f32, "abs", (x_f32, x_f32, x_f32), __VA_ARGS__)
#define _mm_fnmadd_ps(...) MODEL(_mm_fnmadd_ps, #__VA_ARGS__, MultiplyAdd | ModelNegatesProduct, "vfnmadd231ps $r, $a, $b", x_f32, "abs", (x_f32, x_f32, x_f32), __VA_ARGS__)
#define _mm_fmsub_ps(...) MODEL(_mm_fmsub_ps, #__VA_ARGS__, MultiplyAdd | ModelNegatesSum, "vfmsub231ps $r, $a, $b", x_f32, "abs", (x_f32, x_f32, x_f32), __VA_ARGS__)
#define _mm_fnmsub_ps(...) MODEL(_mm_fnmsub_ps, #__VA_ARGS__, MultiplyAdd | ModelNegatesProduct | ModelNegatesSum, "vfnmsub231ps $r, $a, $b", x_f32, "abs", (x_f32, x_f32, x_f32), __VA_ARGS__)
#define _mm_mul_ps(...) MODEL(_mm_mul_ps, #__VA_ARGS__, MultiplyAdd, "vmulps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_add_ps(...) MODEL(_mm_add_ps, #__VA_ARGS__, Add, "vaddps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_sub_ps(...) MODEL(_mm_sub_ps, #__VA_ARGS__, Subtract, "vsubps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_div_ps(...) MODEL(_mm_div_ps, #__VA_ARGS__, Divide, "vdivps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_max_ps(...) MODEL(_mm_max_ps, #__VA_ARGS__, Maximum, "vmaxps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_min_ps(...) MODEL(_mm_min_ps, #__VA_ARGS__, Minimum, "vminps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_and_ps(...) MODEL(_mm_and_ps, #__VA_ARGS__, And, "vandps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_andnot_ps(...) MODEL(_mm_andnot_ps, #__VA_ARGS__, AndNot, "vandnps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_or_ps(...) MODEL(_mm_or_ps, #__VA_ARGS__, Or, "vorps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_xor_ps(...) MODEL(_mm_xor_ps, #__VA_ARGS__, Xor, "vxorps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_hadd_ps(...) MODEL(_mm_hadd_ps, #__VA_ARGS__, AddPairs, "vhaddps $r, $a, $b", x_f32, "ab", (x_f32, x_f32), __VA_ARGS__)
#define _mm_dp_ps(...) MODEL(_mm_dp_ps, #__VA_ARGS__, DotProduct, "vdpps $r, $a, $b, $i", x_f32, "abi", (x_f32, x_f32, number), MODEL_LAST_BELOW(256, __VA_ARGS__))

// 256 bits.
#define _mm256_fmadd_ps(...) MODEL(_mm256_fmadd_ps, #__VA_ARGS__, MultiplyAdd, "vfmadd231ps $r, $a, $b", y_f32, "abs", (y_f32, y_f32, y_f32), __VA_ARGS__)
#define _mm256_fnmadd_ps(...) MODEL(_mm256_fnmadd_ps, #__VA_ARGS__, MultiplyAdd | ModelNegatesProduct, "vfnmadd231ps $r, $a, $b", y_f32, "abs", (y_f32, y_f32, y_f32), __VA_ARGS__)
#define _mm256_fmsub_ps(...) MODEL(_mm256_fmsub_ps, #__VA_ARGS__, MultiplyAdd | ModelNegatesSum, "vfmsub231ps $r, $a, $b", y_f32, "abs", (y_f32, y_f32, y_f32), __VA_ARGS__)
#define _mm256_fnmsub_ps(...) MODEL(_mm256_fnmsub_ps, #__VA_ARGS__, MultiplyAdd | ModelNegatesProduct | ModelNegatesSum, "vfnmsub231ps $r, $a, $b", y_f32, "abs", (y_f32, y_f32, y_f32), __VA_ARGS__)
#define _mm256_mul_ps(...) MODEL(_mm256_mul_ps, #__VA_ARGS__, MultiplyAdd, "vmulps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_add_ps(...) MODEL(_mm256_add_ps, #__VA_ARGS__, Add, "vaddps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_sub_ps(...) MODEL(_mm256_sub_ps, #__VA_ARGS__, Subtract, "vsubps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_div_ps(...) MODEL(_mm256_div_ps, #__VA_ARGS__, Divide, "vdivps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_max_ps(...) MODEL(_mm256_max_ps, #__VA_ARGS__, Maximum, "vmaxps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_min_ps(...) MODEL(_mm256_min_ps, #__VA_ARGS__, Minimum, "vminps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_and_ps(...) MODEL(_mm256_and_ps, #__VA_ARGS__, And, "vandps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_andnot_ps(...) MODEL(_mm256_andnot_ps, #__VA_ARGS__, AndNot, "vandnps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_or_ps(...) MODEL(_mm256_or_ps, #__VA_ARGS__, Or, "vorps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_xor_ps(...) MODEL(_mm256_xor_ps, #__VA_ARGS__, Xor, "vxorps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_hadd_ps(...) MODEL(_mm256_hadd_ps, #__VA_ARGS__, AddPairs, "vhaddps $r, $a, $b", y_f32, "ab", (y_f32, y_f32), __VA_ARGS__)
#define _mm256_dp_ps(...) MODEL(_mm256_dp_ps, #__VA_ARGS__, DotProduct, "vdpps $r, $a, $b, $i", y_f32, "abi", (y_f32, y_f32, number), MODEL_LAST_BELOW(256, __VA_ARGS__))

// Doubles, as far as the standard library's <random> needs them.
#define _mm_mul_pd(...) MODEL(_mm_mul_pd, #__VA_ARGS__, MultiplyAdd, "vmulpd $r, $a, $b", x_f64, "ab", (x_f64, x_f64), __VA_ARGS__)
#define _mm_add_pd(...) MODEL(_mm_add_pd, #__VA_ARGS__, Add, "vaddpd $r, $a, $b", x_f64, "ab", (x_f64, x_f64), __VA_ARGS__)
#define _mm_sub_pd(...) MODEL(_mm_sub_pd, #__VA_ARGS__, Subtract, "vsubpd $r, $a, $b", x_f64, "ab", (x_f64, x_f64), __VA_ARGS__)
#define _mm_hadd_pd(...) MODEL(_mm_hadd_pd, #__VA_ARGS__, AddPairs, "vhaddpd $r, $a, $b", x_f64, "ab", (x_f64, x_f64), __VA_ARGS__)
#define _mm_set1_pd(...) MODEL(_mm_set1_pd, #__VA_ARGS__, Repeat, "vmovddup $r, $a|vmovddup $r, $m", x_f64, "a", (f64), __VA_ARGS__)
#define _mm_cvtsd_f64(...) MODEL_BITS(double, __m128d, __VA_ARGS__)

// clang-format on
