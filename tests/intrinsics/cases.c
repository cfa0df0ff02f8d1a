// Makes a library of the calls in the file CASES, one of the lists beside this one. It is compiled
// with the real intrinsics and with the model's, as C and as C++, and all must do the same.
#include "trial.h"

#if defined(FOR_avx2) || defined(FOR_avx512)
#include <immintrin.h>
#elif defined(FOR_neon)
#include <arm_acle.h>
#include <arm_neon.h>
#elif defined(FOR_sve)
#include <arm_sve.h>
#else
#include <arm_sme.h>
#endif

// Arguments.
#define REAL(type, slot) (*(const type*)in->reals[slot])
#define BITS(type, slot) (*(const type*)in->bits[slot])
#define FEW(type, slot) (*(const type*)in->few[slot])
#define OFFSETS(type) (*(const type*)in->offsets)
#define INDICES(type) (*(const type*)in->indices)
#define SMALL(slot) in->small[slot]
#define ALIGNED(type) ((type*)(state->memory + 1024))
#define MEMORY(type) ((type*)(state->memory + 1028))
#define GATE(slot) svcmplt_n_s32(svptrue_b32(), *(const svint32_t*)in->gates[slot], 0)
#define BYTE_GATE(slot) svwhilelt_b8_s32(0, 3 * SMALL(6 + slot))
#define COUNT                                                                                      \
    (SMALL(4) % 2 == 0 ? svwhilelt_c8_s64(0, 7 * SMALL(5), 4) : svwhilelt_c32_s64(0, SMALL(5), 2))

// Kinds of case, by what the call gives. A scalable vector has no size, so it is stored.
// clang-format off
#define KEEP(member, vector) svst1_u8(svptrue_b8(), state->result + 256 * member, svreinterpret_u8(vector));
#define KEEP_OF(get, member) KEEP(member, get(made, member))
#define DOES(call) CASE(#call, call;)
#define GIVES(call) CASE(#call, const AUTO made = call; __builtin_memcpy(state->result, &made, sizeof made);)
#define VECTOR(call) CASE(#call, KEEP(0, call))
#define GROUP2(call) CASE(#call, AUTO made = call; KEEP_OF(svget2, 0) KEEP_OF(svget2, 1))
#define GROUP3(call) CASE(#call, AUTO made = call; KEEP_OF(svget3, 0) KEEP_OF(svget3, 1) KEEP_OF(svget3, 2))
#define GROUP4(call) CASE(#call, AUTO made = call; KEEP_OF(svget4, 0) KEEP_OF(svget4, 1) KEEP_OF(svget4, 2) KEEP_OF(svget4, 3))
#define PREDICATE(call) CASE(#call, svst1_u8(call, state->result, svdup_n_u8(1));)
#define COUNTER(call) CASE(#call, AUTO ones = svdup_n_u8(1); svst1_u8_x4(call, state->result, svcreate4_u8(ones, ones, ones, ones));)
// clang-format on

// In an _x form, the lanes that are off may hold anything.
#define WHERE_ON(call) svsel_f32(GATE(0), svreinterpret_f32(call), svdup_n_f32(0))

#ifdef __cplusplus
#define AUTO auto
#else
#define AUTO __auto_type
#endif

#ifdef FOR_sme2
#define IN_ITS_MODE __arm_new("za") __arm_locally_streaming
static void loadZa(const struct TrialState* state) __arm_streaming __arm_out("za") {
    for (uint32_t row = 0; row < svcntb(); ++row)
        svldr_za(row, state->za + 256 * row);
}
static void storeZa(struct TrialState* state) __arm_streaming __arm_in("za") {
    for (uint32_t row = 0; row < svcntb(); ++row)
        svstr_za(row, state->za + 256 * row);
}
#ifdef __ARM_FEATURE_SME
// Debian 12's runtime lacks these. The last two are for a caller that uses ZA, and for unwinding.
__asm__(".text\n__arm_sme_state:\n\tmrs x0, S3_3_C4_C2_2\n\torr x0, x0, #1 << 63\n"
        "__arm_tpidr2_save:\n__arm_get_current_vg:\n\tret");
#endif
#else
#define IN_ITS_MODE
#define loadZa(state) (void)state
#define storeZa(state)
#endif

#define JOINED(first, second) first##second
#define NAMED(line) JOINED(onLine, line)

#define CASE(text, ...)                                                                            \
    IN_ITS_MODE static void NAMED(__LINE__)(const struct TrialInputs* in,                          \
                                            struct TrialState* state) {                            \
        (void)in;                                                                                  \
        loadZa(state);                                                                             \
        __VA_ARGS__ storeZa(state);                                                                \
    }
#include CASES
#undef CASE

#define CASE(text, ...) {text, NAMED(__LINE__)},
#ifdef __cplusplus
extern "C"
#endif
    const struct TrialCase trialCases[] = {
#include CASES
        {0, 0}};
