// What a user's library tells gemmscope-lab. It is C, since the user's file may be.
#pragma once

// NOLINTBEGIN(modernize-use-using)
typedef void GemmscopeGemm(long, long, long, float*, float*, float*);
typedef void GemmscopeMicrokernel(long, float*, float*, float*, long);
// NOLINTEND(modernize-use-using)

struct GemmscopeEntry {
    // It has one of these three.
    GemmscopeGemm* gemm;
    GemmscopeMicrokernel* microkernel;
    const void* family; // of a file in the manner of the rungs

    long mr, nr;    // of a microkernel
    int type;       // an ElementType
    unsigned needs; // the bits of a Features

    int isTraced;
    const void* firstLine; // of the table that report_accesses.awk has left
    const void* endOfLines;
};

// What the compiler calls the snapshot of the user's file.
#define GEMMSCOPE_SNAPSHOT "kernels/lab/your-file"
