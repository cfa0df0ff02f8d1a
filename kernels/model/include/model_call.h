// How the headers in this folder declare an intrinsic, for C and for C++. Each is one row:
//
//     MODEL(name, spelling, operation, assembly, result's type, roles, (arguments' types),
//     arguments)
//
// Constants that the instruction implies follow the caller's arguments. What is no step of its own,
// such as a cast or the making of a mask, is plain C, and reports nothing. Every vector is the
// compiler's own kind, so operators, casts and subscripts work as they would.
#pragma once
#pragma GCC system_header

#include "model_intrinsic.h"

// Arguments stand in braces, and must convert there as they would in a call.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#ifdef __cplusplus
#pragma GCC diagnostic ignored "-Wnarrowing"
#pragma GCC diagnostic ignored "-Wignored-attributes"
#endif

// clang-format off

// It follows the last argument, so that too few or too many do not compile.
struct ModelEnd {};

// A type is named by a macro MODEL_x that gives its C type and a ModelType.
#define MODEL_none(use)    use(struct ModelEnd, Nothing, Unsigned, 1, 0, 0)
#define MODEL_number(use)  use(int64_t,     Number,  Signed,   8, 8, 1)
#define MODEL_n_s32(use)   use(int32_t,     Number,  Signed,   4, 4, 1)
#define MODEL_n_u32(use)   use(uint32_t,    Number,  Unsigned, 4, 4, 1)
#define MODEL_n_u64(use)   use(uint64_t,    Number,  Unsigned, 8, 8, 1)
#define MODEL_general(use) use(uint64_t,    General, Unsigned, 8, 8, 1)
#define MODEL_from(use)    use(const void*, Pointer, Unsigned, 1, 0, 1)
#define MODEL_from4(use)   use(const void*, Pointer, Unsigned, 1, 4, 1)
#define MODEL_from8(use)   use(const void*, Pointer, Unsigned, 1, 8, 1)
#define MODEL_from16(use)  use(const void*, Pointer, Unsigned, 1, 16, 1)
#define MODEL_to(use)      use(void*,       Pointer, Unsigned, 1, 0, 1)
#define MODEL_to4(use)     use(void*,       Pointer, Unsigned, 1, 4, 1)
#define MODEL_to8(use)     use(void*,       Pointer, Unsigned, 1, 8, 1)
#define MODEL_f32(use)     use(float,       Scalar,  Float,    4, 4, 1)
#define MODEL_f64(use)     use(double,      Scalar,  Float,    8, 8, 1)
#define MODEL_u8(use)      use(uint8_t,     Scalar,  Unsigned, 1, 1, 1)
#define MODEL_u32(use)     use(uint32_t,    Scalar,  Unsigned, 4, 4, 1)
#define MODEL_s32(use)     use(int32_t,     Scalar,  Signed,   4, 4, 1)

#define MODEL_VECTOR(name, lane, bytes) typedef lane name __attribute__((vector_size(bytes)))

#define MODEL_C_TYPE(type, kind, lanes, laneBytes, bytes, vectors) type
#define MODEL_FACTS(type, kind, lanes, laneBytes, bytes, vectors) {Model##kind, Model##lanes, laneBytes, bytes, vectors}
#define MODEL_ARGUMENT(type, n) {MODEL_##type(MODEL_FACTS), offsetof(ModelArguments, argument##n)},
#define MODEL_FIRST_FIVE(use, a, b, c, d, e, ...) use(a, 0) use(b, 1) use(c, 2) use(d, 3) use(e, 4)
#define MODEL_EXPANDED(...) MODEL_FIRST_FIVE(__VA_ARGS__, none, none, none, none, none)
#define MODEL_LIST(...) __VA_ARGS__

// A call under an overloaded name declares its own two of these, with what was written.
extern const char modelWrittenName[1], modelWrittenArguments[1];

#define MODEL_OP(op) ((enum ModelOp)(((int)op) % ModelAligned))
#define MODEL_SITE(name, spelling, op, assembly, result, roles, types)                             \
    static const struct ModelIntrinsic modelIntrinsic = {                                          \
        sizeof modelWrittenName > 1 ? &modelWrittenName[0] : name,                                 \
        sizeof modelWrittenName > 1 ? &modelWrittenArguments[0] : spelling,                        \
        __FILE__, __LINE__, MODEL_OP(op), assembly, roles, MODEL_##result(MODEL_FACTS),            \
        {MODEL_EXPANDED(MODEL_ARGUMENT, MODEL_LIST types)}, ((int)op) - MODEL_OP(op)}
#define MODEL_FOLD(op) (MODEL_OP(op) == ModelRepeat ? modelFoldNextLoad() : (void)0)

// MODEL is a call, as an expression. Its arguments initialise a struct, and so are evaluated once,
// from left to right. MODEL_BITS is the first bytes of a value as another type, or the value with
// zeros after it. MODEL_AS converts one argument of what is plain C. MODEL_OF_TWO and MODEL_OF_THREE
// convert several, and give an expression in which they are _x, _y and _z.
#ifdef __cplusplus

// C++ also has calls outside functions, where there can be no statement in an expression.
extern "C++" {
template <class Model0, class Model1, class Model2, class Model3, class Model4, class Model5> struct ModelArgumentsOf {
    Model0 argument0; Model1 argument1; Model2 argument2; Model3 argument3; Model4 argument4; Model5 end;
};
// No function here takes or gives a bare vector, since its caller may be built for wider registers.
template <class Value> struct ModelRoom {
    __attribute__((always_inline)) ModelRoom() {}
    __attribute__((always_inline)) ModelRoom(const Value& given) : value(given) {}
    Value value;
};
template <class Result, class Arguments> __attribute__((always_inline)) inline Result&
modelCall(const ModelIntrinsic* intrinsic, const Arguments& arguments, ModelRoom<Result>&& room = ModelRoom<Result>()) {
    modelExecute(intrinsic, &arguments, &room.value);
    return room.value;
}
template <class To, class From> __attribute__((always_inline)) inline To&
modelBits(const From& given, ModelRoom<To>&& room = ModelRoom<To>()) {
    if (sizeof(To) > sizeof(From))
        room.value = To();
    __builtin_memcpy(&room.value, &given, sizeof(To) < sizeof(From) ? sizeof(To) : sizeof(From));
    return room.value;
}
template <class Value> __attribute__((always_inline)) inline const Value& modelAs(const Value& value) {
    return value;
}
}

#define MODEL_END ModelEnd()
#define MODEL_PARAMETER(type, n) MODEL_##type(MODEL_C_TYPE),
#define MODEL_ARGUMENTS(types) ModelArgumentsOf<MODEL_EXPANDED(MODEL_PARAMETER, MODEL_LIST types) ModelEnd>
#define MODEL(name, spelling, op, assembly, result, roles, types, ...)                             \
    (static_cast<MODEL_##result(MODEL_C_TYPE)>(modelCall<MODEL_##result(MODEL_C_TYPE)>(            \
        ([] {                                                                                      \
            typedef MODEL_ARGUMENTS(types) ModelArguments;                                         \
            MODEL_SITE(#name, spelling, Model##op, assembly, result, roles, types);                \
            return &modelIntrinsic;                                                                \
        }()),                                                                                      \
        (MODEL_FOLD(Model##op), MODEL_ARGUMENTS(types){__VA_ARGS__, MODEL_END}))))
#define MODEL_BITS(to, from, ...) (static_cast<to>(modelBits<to, from>(__VA_ARGS__)))
#define MODEL_AS(type, ...) (static_cast<type>(modelAs<type>(__VA_ARGS__)))
#define MODEL_MAKE(type, ...) (type{__VA_ARGS__})
#define MODEL_PLAIN(result, expression, parameters, ...) \
    (static_cast<result>([] parameters __attribute__((always_inline)) { return ModelRoom<result>((result)(expression)); }(__VA_ARGS__).value))
#define MODEL_OF_TWO(result, type, expression, ...) MODEL_PLAIN(result, expression, (const type& _x, const type& _y), __VA_ARGS__)
#define MODEL_OF_THREE(result, X, Y, Z, expression, ...) MODEL_PLAIN(result, expression, (const X& _x, const Y& _y, const Z& _z), __VA_ARGS__)

#else

#define MODEL_END (struct ModelEnd){}
#define MODEL_MEMBER(type, n) MODEL_##type(MODEL_C_TYPE) argument##n;
#define MODEL(name, spelling, op, assembly, result, roles, types, ...) (__extension__({            \
    typedef struct ModelArguments { MODEL_EXPANDED(MODEL_MEMBER, MODEL_LIST types) struct ModelEnd end; } ModelArguments; \
    MODEL_SITE(#name, spelling, Model##op, assembly, result, roles, types);                        \
    MODEL_FOLD(Model##op);                                                                         \
    const ModelArguments modelArguments = {__VA_ARGS__, MODEL_END};                                \
    MODEL_##result(MODEL_C_TYPE) modelResult;                                                      \
    modelExecute(&modelIntrinsic, &modelArguments, &modelResult);                                  \
    modelResult; }))
#define MODEL_BITS(to, from, ...) (__extension__({                                                 \
    union { from given; to taken; } modelBits;                                                     \
    if (sizeof(to) > sizeof(from))                                                                 \
        modelBits.taken = (to){0};                                                                 \
    modelBits.given = (__VA_ARGS__);                                                               \
    modelBits.taken; }))
#define MODEL_AS(type, ...) (__extension__({ type modelValue; modelValue = (__VA_ARGS__); modelValue; }))
#define MODEL_MAKE(type, ...) ((type){__VA_ARGS__})
#define MODEL_OF_TWO(result, type, expression, ...) MODEL_OF_THREE(result, type, type, char, ((void)_z, expression), __VA_ARGS__, 0)
#define MODEL_OF_THREE(result, X, Y, Z, expression, ...) (__extension__({                          \
    const struct { X _x; Y _y; Z _z; struct ModelEnd end; } modelGiven = {__VA_ARGS__, MODEL_END};    \
    X _x = modelGiven._x; Y _y = modelGiven._y; Z _z = modelGiven._z;                              \
    (result)(expression); }))

#endif

#define MODEL_VOID(name, spelling, op, assembly, roles, types, ...) \
    ((void)MODEL(name, spelling, op, assembly, none, roles, types, __VA_ARGS__))
#define MODEL_CAST(to, from, ...) ((to)MODEL_AS(from, __VA_ARGS__))

// Zero, if a number that is a part of the instruction is below its limit. Otherwise it does not
// compile. GCC also takes one that only its optimiser knows, which the model then wraps around.
#ifdef __clang__
#define MODEL_FITS(limit, number) ((unsigned long)(number) < (limit))
#else
#define MODEL_FITS(limit, number) (__builtin_constant_p(number) ? (unsigned long)(number) < (limit) : 1)
#endif
#ifdef __cplusplus
extern "C++" template <bool fits> struct ModelRange {
    static_assert(fits, "the lane, tile or other constant is out of range");
    static constexpr int zero = 0;
};
#define MODEL_CHECK(limit, number) (+ModelRange<MODEL_FITS(limit, number)>::zero)
#else
#define MODEL_CHECK(limit, number) (0 * (int)sizeof(struct { \
    _Static_assert(MODEL_FITS(limit, number), "the lane, tile or other constant is out of range"); char unused; }))
#endif

// The arguments, with that check on the first or on the last. Others may have commas of their own.
#define MODEL_FIRST(first, ...) first
#define MODEL_THIRD(a, b, c, ...) c
#define MODEL_FIFTH(a, b, c, d, e, ...) e
#define MODEL_LAST_OF_FEW(...) MODEL_FIFTH(__VA_ARGS__, MODEL_AFTER3, MODEL_AFTER2, MODEL_AFTER1, MODEL_LIST, )(__VA_ARGS__)
#define MODEL_AFTER1(a, ...) __VA_ARGS__
#define MODEL_AFTER2(a, b, ...) __VA_ARGS__
#define MODEL_AFTER3(a, b, c, ...) __VA_ARGS__
#define MODEL_AFTER4(a, b, c, d, ...) MODEL_LAST_OF_FEW(__VA_ARGS__)
#define MODEL_AFTER8(a, b, c, d, e, f, g, h, ...) MODEL_LAST_OF_FEW(__VA_ARGS__)
#define MODEL_THIRTEENTH(a, b, c, d, e, f, g, h, i, j, k, l, m, ...) m
#define MODEL_LAST(...) MODEL_THIRTEENTH(__VA_ARGS__, MODEL_AFTER8, MODEL_AFTER8, MODEL_AFTER8, MODEL_AFTER8, \
    MODEL_AFTER4, MODEL_AFTER4, MODEL_AFTER4, MODEL_AFTER4, \
    MODEL_LAST_OF_FEW, MODEL_LAST_OF_FEW, MODEL_LAST_OF_FEW, MODEL_LAST_OF_FEW, )(__VA_ARGS__)
#define MODEL_FIRST_BELOW(limit, ...) MODEL_CHECK(limit, MODEL_FIRST(__VA_ARGS__, )) + __VA_ARGS__
#define MODEL_LAST_BELOW(limit, ...) __VA_ARGS__ + MODEL_CHECK(limit, MODEL_LAST(__VA_ARGS__))

// clang-format on
