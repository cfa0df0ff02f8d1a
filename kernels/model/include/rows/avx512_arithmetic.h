// Arithmetic on floats in AVX-512. ../model_call.h explains the rows.
#pragma once
#pragma GCC system_header

// clang-format off

// 512 bits.
#define _mm512_fmadd_ps(...) MODEL(_mm512_fmadd_ps, #__VA_ARGS__, MultiplyAdd, "vfmadd231ps $r, $a, $b", z_f32, "abs", (z_f32, z_f32, z_f32), __VA_ARGS__)
#define _mm512_fnmadd_ps(...) MODEL(_mm512_fnmadd_ps, #__VA_ARGS__, MultiplyAdd | ModelNegatesProduct, "vfnmadd231ps $r, $a, $b", z_f32, "abs", (z_f32, z_f32, z_f32), __VA_ARGS__)
#define _mm512_fmsub_ps(...) MODEL(_mm512_fmsub_ps, #__VA_ARGS__, MultiplyAdd | ModelNegatesSum, "vfmsub231ps $r, $a, $b", z_f32, "abs", (z_f32, z_f32, z_f32), __VA_ARGS__)
#define _mm512_fnmsub_ps(...) MODEL(_mm512_fnmsub_ps, #__VA_ARGS__, MultiplyAdd | ModelNegatesProduct | ModelNegatesSum, "vfnmsub231ps $r, $a, $b", z_f32, "abs", (z_f32, z_f32, z_f32), __VA_ARGS__)
#define _mm512_mul_ps(...) MODEL(_mm512_mul_ps, #__VA_ARGS__, MultiplyAdd, "vmulps $r, $a, $b", z_f32, "ab", (z_f32, z_f32), __VA_ARGS__)
#define _mm512_add_ps(...) MODEL(_mm512_add_ps, #__VA_ARGS__, Add, "vaddps $r, $a, $b", z_f32, "ab", (z_f32, z_f32), __VA_ARGS__)
#define _mm512_sub_ps(...) MODEL(_mm512_sub_ps, #__VA_ARGS__, Subtract, "vsubps $r, $a, $b", z_f32, "ab", (z_f32, z_f32), __VA_ARGS__)
#define _mm512_div_ps(...) MODEL(_mm512_div_ps, #__VA_ARGS__, Divide, "vdivps $r, $a, $b", z_f32, "ab", (z_f32, z_f32), __VA_ARGS__)
#define _mm512_max_ps(...) MODEL(_mm512_max_ps, #__VA_ARGS__, Maximum, "vmaxps $r, $a, $b", z_f32, "ab", (z_f32, z_f32), __VA_ARGS__)
#define _mm512_min_ps(...) MODEL(_mm512_min_ps, #__VA_ARGS__, Minimum, "vminps $r, $a, $b", z_f32, "ab", (z_f32, z_f32), __VA_ARGS__)
#define _mm512_and_ps(...) MODEL(_mm512_and_ps, #__VA_ARGS__, And, "vandps $r, $a, $b", z_f32, "ab", (z_f32, z_f32), __VA_ARGS__)
#define _mm512_andnot_ps(...) MODEL(_mm512_andnot_ps, #__VA_ARGS__, AndNot, "vandnps $r, $a, $b", z_f32, "ab", (z_f32, z_f32), __VA_ARGS__)
#define _mm512_or_ps(...) MODEL(_mm512_or_ps, #__VA_ARGS__, Or, "vorps $r, $a, $b", z_f32, "ab", (z_f32, z_f32), __VA_ARGS__)
#define _mm512_xor_ps(...) MODEL(_mm512_xor_ps, #__VA_ARGS__, Xor, "vxorps $r, $a, $b", z_f32, "ab", (z_f32, z_f32), __VA_ARGS__)
#define MODEL_HALVING "vextractf64x4 ymm31, $a, 1; vaddps ymm$R, ymm$A, ymm31; vextractf32x4 xmm31, ymm$R, 1; vaddps $r, $r, xmm31; vmovhlps xmm31, $r, $r; vaddps $r, $r, xmm31; vmovshdup xmm31, $r; vaddss $r, $r, xmm31"
#define _mm512_reduce_add_ps(...) MODEL(_mm512_reduce_add_ps, #__VA_ARGS__, AddAcross, (MODEL_HALVING), f32, "a", (z_f32), __VA_ARGS__)
#define _mm512_mask_reduce_add_ps(...) MODEL(_mm512_mask_reduce_add_ps, #__VA_ARGS__, AddAcross, ("vmovaps $a {k1} {z}, $a; " MODEL_HALVING), f32, "pa", (mask, z_f32), __VA_ARGS__)

// With a mask, at every width.
#define _mm_mask_fmadd_ps(...) MODEL(_mm_mask_fmadd_ps, #__VA_ARGS__, MultiplyAdd | ModelKeepsA, "vfmadd213ps $r {k1}, $b, $s", x_f32, "apbs", (x_f32, mask, x_f32, x_f32), __VA_ARGS__)
#define _mm_mask3_fmadd_ps(...) MODEL(_mm_mask3_fmadd_ps, #__VA_ARGS__, MultiplyAdd | ModelKeepsS, "vfmadd231ps $r {k1}, $a, $b", x_f32, "absp", (x_f32, x_f32, x_f32, mask), __VA_ARGS__)
#define _mm_maskz_fmadd_ps(...) MODEL(_mm_maskz_fmadd_ps, #__VA_ARGS__, MultiplyAdd | ModelZeroes, "vfmadd231ps $r {k1} {z}, $a, $b", x_f32, "pabs", (mask, x_f32, x_f32, x_f32), __VA_ARGS__)
#define _mm_maskz_mul_ps(...) MODEL(_mm_maskz_mul_ps, #__VA_ARGS__, MultiplyAdd | ModelZeroes, "vmulps $r {k1} {z}, $a, $b", x_f32, "pab", (mask, x_f32, x_f32), __VA_ARGS__)
#define _mm_mask_add_ps(...) MODEL(_mm_mask_add_ps, #__VA_ARGS__, Add | ModelKeepsS, "vaddps $r {k1}, $a, $b", x_f32, "spab", (x_f32, mask, x_f32, x_f32), __VA_ARGS__)
#define _mm_maskz_add_ps(...) MODEL(_mm_maskz_add_ps, #__VA_ARGS__, Add | ModelZeroes, "vaddps $r {k1} {z}, $a, $b", x_f32, "pab", (mask, x_f32, x_f32), __VA_ARGS__)
#define _mm256_mask_fmadd_ps(...) MODEL(_mm256_mask_fmadd_ps, #__VA_ARGS__, MultiplyAdd | ModelKeepsA, "vfmadd213ps $r {k1}, $b, $s", y_f32, "apbs", (y_f32, mask, y_f32, y_f32), __VA_ARGS__)
#define _mm256_mask3_fmadd_ps(...) MODEL(_mm256_mask3_fmadd_ps, #__VA_ARGS__, MultiplyAdd | ModelKeepsS, "vfmadd231ps $r {k1}, $a, $b", y_f32, "absp", (y_f32, y_f32, y_f32, mask), __VA_ARGS__)
#define _mm256_maskz_fmadd_ps(...) MODEL(_mm256_maskz_fmadd_ps, #__VA_ARGS__, MultiplyAdd | ModelZeroes, "vfmadd231ps $r {k1} {z}, $a, $b", y_f32, "pabs", (mask, y_f32, y_f32, y_f32), __VA_ARGS__)
#define _mm256_maskz_mul_ps(...) MODEL(_mm256_maskz_mul_ps, #__VA_ARGS__, MultiplyAdd | ModelZeroes, "vmulps $r {k1} {z}, $a, $b", y_f32, "pab", (mask, y_f32, y_f32), __VA_ARGS__)
#define _mm256_mask_add_ps(...) MODEL(_mm256_mask_add_ps, #__VA_ARGS__, Add | ModelKeepsS, "vaddps $r {k1}, $a, $b", y_f32, "spab", (y_f32, mask, y_f32, y_f32), __VA_ARGS__)
#define _mm256_maskz_add_ps(...) MODEL(_mm256_maskz_add_ps, #__VA_ARGS__, Add | ModelZeroes, "vaddps $r {k1} {z}, $a, $b", y_f32, "pab", (mask, y_f32, y_f32), __VA_ARGS__)
#define _mm512_mask_fmadd_ps(...) MODEL(_mm512_mask_fmadd_ps, #__VA_ARGS__, MultiplyAdd | ModelKeepsA, "vfmadd213ps $r {k1}, $b, $s", z_f32, "apbs", (z_f32, mask, z_f32, z_f32), __VA_ARGS__)
#define _mm512_mask3_fmadd_ps(...) MODEL(_mm512_mask3_fmadd_ps, #__VA_ARGS__, MultiplyAdd | ModelKeepsS, "vfmadd231ps $r {k1}, $a, $b", z_f32, "absp", (z_f32, z_f32, z_f32, mask), __VA_ARGS__)
#define _mm512_maskz_fmadd_ps(...) MODEL(_mm512_maskz_fmadd_ps, #__VA_ARGS__, MultiplyAdd | ModelZeroes, "vfmadd231ps $r {k1} {z}, $a, $b", z_f32, "pabs", (mask, z_f32, z_f32, z_f32), __VA_ARGS__)
#define _mm512_maskz_mul_ps(...) MODEL(_mm512_maskz_mul_ps, #__VA_ARGS__, MultiplyAdd | ModelZeroes, "vmulps $r {k1} {z}, $a, $b", z_f32, "pab", (mask, z_f32, z_f32), __VA_ARGS__)
#define _mm512_mask_add_ps(...) MODEL(_mm512_mask_add_ps, #__VA_ARGS__, Add | ModelKeepsS, "vaddps $r {k1}, $a, $b", z_f32, "spab", (z_f32, mask, z_f32, z_f32), __VA_ARGS__)
#define _mm512_maskz_add_ps(...) MODEL(_mm512_maskz_add_ps, #__VA_ARGS__, Add | ModelZeroes, "vaddps $r {k1} {z}, $a, $b", z_f32, "pab", (mask, z_f32, z_f32), __VA_ARGS__)

// clang-format on
