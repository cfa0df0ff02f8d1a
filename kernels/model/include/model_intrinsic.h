// What the model knows about an intrinsic. With this folder first on the include path, its headers
// take the place of the compiler's own, and each call goes to the model with its source line.
// model_call.h says how they declare one.
#pragma once

#include <stddef.h>
#include <stdint.h>

// NOLINTBEGIN(performance-enum-size): C has only one.

// Arguments have roles, each with a letter:
//     s   the sum that is added to, or the value whose other lanes are kept
//     a b the operands      m   the address     x   the lanes to pick, as a vector
//     p q predicates or a mask                  t   a tile of ZA
//     i j a lane, a slice of ZA, a count or a bound                -   ignored
//     v   a number of vectors to add to the address
// A segment is 128 bits of a vector.
enum ModelOp {
    ModelLoad,         // m, and perhaps p; with i, into that part of s
    ModelLoadRepeated, // as many bytes as m's type says, over and over
    ModelStore,        // a to m, and perhaps p; with i, only that part
    ModelPrefetch,
    // At m + j·x. These two are reported as a ModelLoad or a ModelStore of each lane that is on.
    ModelGather,
    ModelScatter,

    // A sum gains as many products as the lanes of a are narrower than its own. With i, they use
    // that lane of each segment of b. Without s, it only multiplies.
    ModelMultiplyAdd,
    ModelMultiplyAddLow,  // one product: the low half of a, times lane i of b
    ModelMultiplyAddHigh, // likewise the high half
    ModelMatrixMultiplyAdd,
    ModelDotProduct,      // of each segment; the bits of i choose the products, and the results
    ModelMultiplyAddInZa, // each vector of a has its sums in one row of ZA, from row j on
    ModelOuterProduct,

    ModelZero,
    ModelAdd,
    ModelSubtract,
    ModelDivide,
    ModelMaximum,
    ModelMinimum,
    ModelNegate,
    ModelAbsolute,
    ModelAnd,
    ModelAndNot, // b without the bits of a
    ModelOr,
    ModelXor,
    ModelShiftLeft,
    ModelShiftRight,
    ModelWiden,
    ModelAddAcross, // all the lanes of a; with s, one after another
    ModelAddPairs,  // within each segment: those of a, then those of b

    ModelRepeat,     // a, over and over. A load in the argument becomes a part of the instruction.
    ModelRepeatLane, // lane i of a
    ModelPart,       // part i of a, where a part is as long as the result
    ModelInsert,     // a into part i of s
    ModelJoin,       // a, then b
    ModelExtract,    // a, then b, from lane i on
    ModelReverse,
    // If the result is two vectors, the first of each pair of these gives both.
    ModelZipLow,
    ModelZipHigh,
    ModelUnzipEven,
    ModelUnzipOdd,
    ModelTransposeEven,
    ModelTransposeOdd,
    ModelZipGroup, // deals out the lanes of all the vectors of a
    ModelUnzipGroup,
    ModelShuffle,         // in each segment: two lanes of a and two of b, by the bit pairs of i
    ModelShuffleSegments, // likewise with whole segments
    ModelPickSegments,    // of a, then b, by the nibbles of i
    ModelPermute,         // lanes of a, then b, by x or by the bit pairs of i
    ModelBlend,           // b where i has a bit, and otherwise a
    ModelSelect,          // a where p is on, and otherwise b or zero

    ModelWhileLess,       // lanes are on while i + lane < j
    ModelLess,            // lanes of p are on where a < b
    ModelSelectPredicate, // p if lane i of q is on
    // Of the lanes that are on in p: how many are on in q, and whether any, the first or the last
    // is.
    ModelCountLanes,
    ModelTestAny,
    ModelTestFirst,
    ModelTestLast,

    // Slice i of tile t. Without a tile, the rows of a group are spread evenly through ZA.
    ModelZeroZa, // with i, only the rows whose number modulo 8 has a bit there
    ModelLoadZaRow,
    ModelLoadZaColumn,
    ModelStoreZaRow,
    ModelStoreZaColumn,
    ModelWriteZaColumns,
    ModelWriteZaRows,
    ModelReadZaRows,
    ModelReadZaColumns,
};

// Variations on an operation. A row joins them to it with |.
enum ModelManner {
    ModelAligned = 1 << 8,     // the address must be a multiple of the vector's size
    ModelInterleaved = 1 << 9, // in memory, the vectors of the group take turns lane by lane
    ModelInSegments = 1 << 10, // no lane leaves its segment
    ModelNegatesProduct = 1 << 11,
    ModelNegatesSum = 1 << 12,
    ModelOrEqual = 1 << 13,

    // What arithmetic leaves in the lanes that are off. With none of these, it works on them too.
    ModelKeepsS = 1 << 14,
    ModelKeepsA = 1 << 15,
    ModelZeroes = 1 << 16,
    ModelLowestLane = 1 << 17, // all the others are off, and keep a
};

enum ModelKind {
    ModelNothing,
    ModelNumber, // a whole number that the instruction is told
    ModelPointer,
    ModelScalar,  // plain C's, which the model sees only as an argument or a result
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
#ifdef __cplusplus
    unsigned manner = 0;
#else
    unsigned manner;
#endif
};

// What an svbool_t or an svcount_t holds.
struct ModelPredicateBits {
    uint32_t name;
    int bytes; // a counter switches on each `step`th byte of the first `bytes`
    int step;
    int unused[5];
    uint64_t on[ModelLongestVector / 64]; // any other predicate has a bit for each byte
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
