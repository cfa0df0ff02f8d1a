#pragma once

#include "core/lab/instruction_set.h"

namespace gemmscope {

// What a user's file is, as far as the preprocessor can tell. It decides how the file is compiled.
struct Survey {
    // A file that defines this macro is not vectorised by the compiler.
    static constexpr const char* switchForVectorising = "NO_VECTORISING";

    enum class Function : std::uint8_t { None, Gemm, Microkernel };

    Function function = Function::None;
    int line = 0;          // where that is defined, if in the file itself
    int unendedLine = 0;   // where a function starts whose last } is missing
    bool sharesZa = false; // the function needs a caller that has ZA
    QStringList defines;   // all its functions

    bool isLikeRung = false; // it includes a header of kernels/ladder
    ElementType type = ElementType::F32;
    const InstructionSet* instructionSet = InstructionSet::all().data();
    bool hasAssembly = false;
    bool mayVectorise = true;
    QStringList systemHeaders; // that it includes, such as stdlib.h
    QStringList intrinsics;    // that it names

    bool isClang = false;
    int compilerVersion = 0;

    // To be preprocessed with -dI, and with blanks in the place of the intrinsics' headers.
    static QString probe();
    static Survey of(const QString& preprocessed);
};

} // namespace gemmscope
