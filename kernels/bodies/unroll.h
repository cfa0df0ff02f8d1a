#pragma once

// An array of vectors lives in registers only if every loop over it is unrolled and every
// function that takes it is inlined. The model needs neither, and compiles faster without.
#ifdef GEMMSCOPE_MODEL
#define UNROLL
#define UNROLL_BY(count)
#define INLINE inline
#else
#define GEMMSCOPE_PRAGMA(text) _Pragma(#text)
#define UNROLL_BY(count) GEMMSCOPE_PRAGMA(GCC unroll count)
#define UNROLL UNROLL_BY(32)
#define INLINE [[gnu::always_inline]] inline
#endif

#define ASSUME(fact) ((fact) ? void() : __builtin_unreachable())
