// Arm's plain prefetch. ../model_call.h explains the rows.
#pragma once
#pragma GCC system_header

// clang-format off

#define __builtin_prefetch(at, ...) MODEL_VOID(__builtin_prefetch, #at, Prefetch, "prfm pldl1keep, $m", "m", (from), at)
#define __pld(...) MODEL_VOID(__pld, #__VA_ARGS__, Prefetch, "prfm pldl1keep, $m", "m", (from), __VA_ARGS__)

// clang-format on
