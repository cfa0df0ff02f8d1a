#pragma once

#include "kernels/tuned/unroll.h"

using StreamingFunction = void (*)(const void*) STREAMING;

// See streaming.S.
extern "C" void gemmscope_call_streaming(StreamingFunction body, const void* argument);

namespace gemmscope {

// Calls `body` in streaming mode, with ZA on.
static inline void callStreaming(StreamingFunction body, const void* argument) {
#ifdef GEMMSCOPE_MODEL
    body(argument);
#else
    gemmscope_call_streaming(body, argument);
#endif
}

} // namespace gemmscope
