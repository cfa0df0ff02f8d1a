// The model has all of x86's intrinsics in one header.
#pragma GCC system_header

#ifdef MODEL_IN_REAL_HEADERS
#include_next <wmmintrin.h>
#else
#include <immintrin.h>
#endif
