// The model of SME2.
#pragma once
#pragma GCC system_header

#include "arm_sve.h"

// The model has no modes, and one length for both. ZA is always there.
#define __arm_streaming
#define __arm_streaming_compatible
#define __arm_locally_streaming
#define __arm_new(...)
#define __arm_in(...)
#define __arm_out(...)
#define __arm_inout(...)
#define __arm_preserves(...)

#include "rows/sme_groups.h"
#include "rows/sme_za.h"
