// The model of Arm's other intrinsics, of which a GEMM uses only the prefetch.
#pragma once
#pragma GCC system_header

#ifdef MODEL_BESIDE_REAL
#include_next <arm_acle.h>
#endif

#include "model_call.h"
#include "rows/arm_prefetch.h"
