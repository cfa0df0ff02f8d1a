// How the headers beside this one declare an intrinsic. With this folder first on the include path,
// they take the place of the compiler's own, and each call goes to the model with its source line.
// A vector of fixed length is still the compiler's own kind, so casts and copies work as they
// would.
#pragma once

#include <stddef.h>
#include <stdint.h>

// NOLINTBEGIN(performance-enum-size): C has only one.

// Arguments have roles, each with a letter:
//     s   the sum that is added to, or the value whose other lanes are kept
//     a b the operands      m   the address     x   the lanes to pick, as a vector
//     p q predicates or a mask                  t   a tile of ZA
//     i j a lane, a slice of ZA, a count or a bound                -   ignored
enum ModelOp {
    ModelLoad,         // m, and perhaps p; with i, into that lane of s
    ModelLoadRepeated, // as many bytes as m's type says, over and over
    ModelStore,        // a to m, and perhaps p; with i, only that lane
    ModelPrefetch,

    // A sum gains as many products as the lanes of a are narrower than its own. With i, they use
    // that lane of each 128 bits of b. Without s, it only multiplies.
    ModelMultiplyAdd,
    ModelMultiplyAddLow,  // one product: the low half of a, times lane i of b
    ModelMultiplyAddHigh, // likewise the high half
    ModelMatrixMultiplyAdd,
    ModelOuterProduct,

    ModelZero,
    ModelAdd,
    ModelSubtract,
    ModelOr,
    ModelXor,
    ModelShiftLeft,
    ModelShiftRight,
    ModelWiden,
    ModelAddPairs, // within each 128 bits: those of a, then those of b

    ModelRepeat,  // a, over and over. A load in the argument becomes a part of the instruction.
    ModelInsert,  // a into lane i of s
    ModelJoin,    // a, then b
    ModelExtract, // a, then b, from lane i on
    ModelZipLow,
    ModelZipHigh,
    ModelZipGroup, // deals out the lanes of all the vectors of a
    ModelPermute,  // lanes of a, then b, by x or by the bit pairs of i
    ModelSelect,   // a where p is on, and otherwise b

    ModelWhileLess,       // lanes are on while i + lane < j
    ModelSelectPredicate, // p if lane i of q is on

    ModelZeroZa,
    ModelLoadZaRow,
    ModelStoreZaColumn,
    ModelWriteZaRows,
    ModelReadZaRows,
    ModelReadZaColumns,
};

enum ModelKind {
    ModelNothing,
    ModelNumber, // an int64_t that the instruction is told
    ModelPointer,
    ModelScalar,  // plain C's, which the model sees only as an argument
    ModelGeneral, // a general register that the model follows
    ModelNeon,
    ModelAvx,
    ModelScalable,
    ModelPredicate,
    ModelCounter, // a predicate for a group of vectors
    ModelMaskBits,
};

enum ModelLanes { ModelFloat, ModelSigned, ModelUnsigned };

struct ModelType {
    enum ModelKind kind;
    enum ModelLanes lanes;
    int laneBytes;
    int bytes;   // of one vector, or behind a pointer; 0 if the vector length decides
    int vectors; // in a group
};

enum { ModelMostArguments = 5, ModelLongestVector = 256 };

// NOLINTEND(performance-enum-size)

// One place in the source that calls an intrinsic.
struct ModelIntrinsic {
    const char* name;
    const char* spelling; // of the arguments
    const char* file;
    int line;
    enum ModelOp op;
    // $r is the result's register and $a that of argument a; $R and $A are only their numbers. $m
    // is the address, and $i and $t the numbers. After a |, the form that loads its argument.
    const char* assembly;
    const char* roles;
    struct ModelType result;
    struct {
        struct ModelType type;
        size_t offset;
    } arguments[ModelMostArguments];
};

// Every predicate here switches on each `step`th byte of the first `bytes`.
struct ModelPredicateBits {
    uint32_t name;
    int bytes;
    int step;
};

#ifdef __cplusplus
extern "C" {
#endif
void modelExecute(const struct ModelIntrinsic* intrinsic, const void* arguments, void* result);
void modelFoldNextLoad(void);
int modelScalableBytes(void);
#ifdef __cplusplus
}
#endif

// clang-format off

// A type is named by a macro MODEL_x that gives its C type and a ModelType.
#define MODEL_none(use)    use(char,        Nothing, Unsigned, 1, 0, 0)
#define MODEL_number(use)  use(int64_t,     Number,  Signed,   8, 8, 1)
#define MODEL_general(use) use(uint64_t,    General, Unsigned, 8, 8, 1)
#define MODEL_from(use)    use(const void*, Pointer, Unsigned, 1, 0, 1)
#define MODEL_from4(use)   use(const void*, Pointer, Unsigned, 1, 4, 1)
#define MODEL_from8(use)   use(const void*, Pointer, Unsigned, 1, 8, 1)
#define MODEL_from16(use)  use(const void*, Pointer, Unsigned, 1, 16, 1)
#define MODEL_to(use)      use(void*,       Pointer, Unsigned, 1, 0, 1)
#define MODEL_to4(use)     use(void*,       Pointer, Unsigned, 1, 4, 1)
#define MODEL_f32(use)     use(float,       Scalar,  Float,    4, 4, 1)
#define MODEL_f64(use)     use(double,      Scalar,  Float,    8, 8, 1)
#define MODEL_u8(use)      use(uint8_t,     Scalar,  Unsigned, 1, 1, 1)
#define MODEL_u32(use)     use(uint32_t,    Scalar,  Unsigned, 4, 4, 1)

#define MODEL_C_TYPE(type, kind, lanes, laneBytes, bytes, vectors) type
#define MODEL_FACTS(type, kind, lanes, laneBytes, bytes, vectors) {Model##kind, Model##lanes, laneBytes, bytes, vectors}
#define MODEL_MEMBER(type, n) MODEL_##type(MODEL_C_TYPE) argument##n;
#define MODEL_ARGUMENT(type, n) {MODEL_##type(MODEL_FACTS), offsetof(struct ModelArguments, argument##n)},
#define MODEL_FIRST_FIVE(use, a, b, c, d, e, ...) use(a, 0) use(b, 1) use(c, 2) use(d, 3) use(e, 4)
#define MODEL_EXPANDED(...) MODEL_FIRST_FIVE(__VA_ARGS__, none, none, none, none, none)
#define MODEL_LIST(...) __VA_ARGS__

// A call of an intrinsic, as an expression. Its arguments initialise a struct, which converts them
// as a function would, and always from left to right.
#define MODEL(name, spelling, op, assembly, result, roles, types, ...) __extension__({              \
    struct ModelArguments { MODEL_EXPANDED(MODEL_MEMBER, MODEL_LIST types) };                      \
    static const struct ModelIntrinsic modelIntrinsic = {                                          \
        #name, spelling, __FILE__, __LINE__, Model##op, assembly, roles,                           \
        MODEL_##result(MODEL_FACTS), {MODEL_EXPANDED(MODEL_ARGUMENT, MODEL_LIST types)}};          \
    if (Model##op == ModelRepeat)                                                                  \
        modelFoldNextLoad();                                                                       \
    const struct ModelArguments modelArguments = {__VA_ARGS__};                                    \
    MODEL_##result(MODEL_C_TYPE) modelResult;                                                      \
    modelExecute(&modelIntrinsic, &modelArguments, &modelResult);                                  \
    modelResult; })

#define MODEL_VOID(name, spelling, op, assembly, roles, types, ...) \
    ((void)MODEL(name, spelling, op, assembly, none, roles, types, __VA_ARGS__))

// The first bytes of a value as another type, or the value with zeros after it. No instruction.
#define MODEL_BITS(to, from, value) __extension__({                                                \
    union { from given; to taken; } modelBits;                                                     \
    if (sizeof(to) > sizeof(from))                                                                 \
        __builtin_memset(&modelBits, 0, sizeof modelBits);                                                     \
    modelBits.given = (value);                                                                     \
    modelBits.taken; })

#define MODEL_VECTOR(name, lane, bytes) typedef lane name __attribute__((vector_size(bytes)))

// clang-format on
