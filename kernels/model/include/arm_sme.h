// The model of SME2.
#pragma once
#pragma GCC system_header

#include "arm_sve.h"

// The model has no modes, and one length for both. ZA is always there.
#define __arm_streaming
#define __arm_streaming_compatible
#define __arm_locally_streaming
#define __arm_in(...)
#define __arm_out(...)
#define __arm_inout(...)
#define __arm_preserves(...)

#include "rows/sme_groups.h"
#include "rows/sme_za.h"

// A function with __arm_new starts with zeros in ZA. A keyword cannot add code, so it puts the
// function in a section, and -finstrument-functions reports every entry.
#ifdef MODEL_SEES_ENTRIES
#define __arm_new(...) __attribute__((noinline, section("model_new_za")))
#define MODEL_OF_THIS_LIBRARY __attribute__((weak, visibility("hidden")))
#define MODEL_HOOK __attribute__((no_instrument_function)) MODEL_OF_THIS_LIBRARY
#ifdef __cplusplus
extern "C" {
#endif
extern MODEL_OF_THIS_LIBRARY char __start_model_new_za[], __stop_model_new_za[];
MODEL_HOOK void __cyg_profile_func_enter(void* function, void* caller) {
    if ((char*)function >= __start_model_new_za && (char*)function < __stop_model_new_za)
        svzero_za();
}
MODEL_HOOK void __cyg_profile_func_exit(void* function, void* caller) {}
#ifdef __cplusplus
}
#endif
#else
#define __arm_new(...)
#endif
