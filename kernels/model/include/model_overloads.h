// How an overloaded name chooses among rows, by the types of up to four arguments:
//
//     MODEL_OVERLOADED(name, spelling, candidates, stem, ending, arguments)
//
// `candidates(use, stem, ending)` is a macro that has use(row, C types...) for each. A name that is
// modelled only for floats needs none of this, and is simply a row.
#pragma once
#pragma GCC system_header

#include "model_call.h"

// clang-format off

#define MODEL_COMMA() ,
#define MODEL_NO_COMMA()
#define MODEL_EACH1(use, between, a) use(a, 0)
#define MODEL_EACH2(use, between, a, b) use(a, 0) between() use(b, 1)
#define MODEL_EACH3(use, between, a, b, c) use(a, 0) between() use(b, 1) between() use(c, 2)
#define MODEL_EACH4(use, between, a, b, c, d) use(a, 0) between() use(b, 1) between() use(c, 2) between() use(d, 3)
#define MODEL_EACH(use, between, ...) \
    MODEL_FIFTH(__VA_ARGS__, MODEL_EACH4, MODEL_EACH3, MODEL_EACH2, MODEL_EACH1, )(use, between, __VA_ARGS__)
#define MODEL_APPLY(row, ...) row(__VA_ARGS__)
#define MODEL_WRITTEN(name, spelling) \
    static const char modelWrittenName[] __attribute__((unused)) = name, modelWrittenArguments[] __attribute__((unused)) = spelling

#ifdef __cplusplus

// Any number suits any other equally well, so that only vectors choose among the candidates.
extern "C++" template <class Value, bool = (sizeof(Value) > 8)> struct ModelTaken {
    typedef const Value& Type;
};
extern "C++" template <class Value> struct ModelTaken<Value, false> {
    struct Type {
        __attribute__((always_inline)) Type(Value given) : value(given) {}
        __attribute__((always_inline)) operator Value() const { return value; }
        Value value;
    };
};

#define MODEL_NAMED(type, n) ModelTaken<type>::Type model##n
#define MODEL_PASSED(type, n) model##n
#define MODEL_CANDIDATE(row, ...)                                                                  \
    __attribute__((always_inline)) auto operator()(MODEL_EACH(MODEL_NAMED, MODEL_COMMA, __VA_ARGS__)) const { \
        return MODEL_APPLY(row, MODEL_EACH(MODEL_PASSED, MODEL_COMMA, __VA_ARGS__));               \
    }
#define MODEL_OVERLOADED(name, spelling, candidates, stem, ending, ...) ([] {                      \
    MODEL_WRITTEN(#name, spelling);                                                                \
    struct ModelCandidates { candidates(MODEL_CANDIDATE, stem, ending) };                          \
    return ModelCandidates(); }()(__VA_ARGS__))

#else

// All numbers count as one type, and a pointer's const does not count.
#define MODEL_IS_NUMBER(value) (__builtin_classify_type(value) == __builtin_classify_type(0) || \
                                __builtin_classify_type(value) == __builtin_classify_type(0.0))
#define MODEL_KEY(value) __typeof__(_Generic(value, const float*: (float*)0, const uint32_t*: (uint32_t*)0, \
    const int32_t*: (int32_t*)0, const uint8_t*: (uint8_t*)0, const int8_t*: (int8_t*)0,           \
    default: __builtin_choose_expr(MODEL_IS_NUMBER(value), 0, value)))
#define MODEL_HELD(value, n) __auto_type model##n = (value);
#define MODEL_KEY_OF_HELD(value, n) MODEL_KEY(model##n)
#define MODEL_KEY_OF_TYPE(type, n) MODEL_KEY(*(type*)0)
// The candidates that are not chosen must compile too.
#define MODEL_PASSED(type, n) __builtin_choose_expr(MODEL_IS_NUMBER(*(type*)0), \
    __builtin_choose_expr(MODEL_IS_NUMBER(model##n), model##n, 0), *(type*)&model##n)
#define MODEL_CANDIDATE(row, ...) , void (*)(MODEL_EACH(MODEL_KEY_OF_TYPE, MODEL_COMMA, __VA_ARGS__)): \
    MODEL_APPLY(row, MODEL_EACH(MODEL_PASSED, MODEL_COMMA, __VA_ARGS__))
#define MODEL_OVERLOADED(name, spelling, candidates, stem, ending, ...) (__extension__({           \
    MODEL_EACH(MODEL_HELD, MODEL_NO_COMMA, __VA_ARGS__)                                            \
    MODEL_WRITTEN(#name, spelling);                                                                \
    _Generic((void (*)(MODEL_EACH(MODEL_KEY_OF_HELD, MODEL_COMMA, __VA_ARGS__)))0                  \
             candidates(MODEL_CANDIDATE, stem, ending)); }))

#endif

// clang-format on
