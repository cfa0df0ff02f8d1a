#pragma once

// An array of vectors lives in registers only if every loop over it is unrolled and every
// function that takes it is inlined. The model needs neither, and compiles faster without.
#ifdef GEMMSCOPE_MODEL
#define UNROLL
#define UNROLL_BY(count)
#define INLINED
#define HIDE_IN(constraint, vector) static_cast<void>(vector)
#else
#define GEMMSCOPE_PRAGMA(text) _Pragma(#text)
#define UNROLL_BY(count) GEMMSCOPE_PRAGMA(GCC unroll count)
#define UNROLL UNROLL_BY(32)
#define INLINED __attribute__((always_inline))
// The optimiser must then assume that the vector was used and changed.
#define HIDE_IN(constraint, vector) asm volatile("" : constraint(vector))
#endif

#define INLINE INLINED inline

// On a function that runs in SME's streaming mode, in a file that is built for that.
#if defined(GEMMSCOPE_STREAMS) && !defined(GEMMSCOPE_MODEL)
#define STREAMING __arm_streaming __arm_inout("za")
#else
#define STREAMING
#endif

#define ASSUME(fact) ((fact) ? void() : __builtin_unreachable())
