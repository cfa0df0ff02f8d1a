#pragma once

#include "core/explain/timeline.h"

#include <QSet>

namespace gemmscope {

struct MachineInstruction {
    enum Kind : std::uint8_t { Load, Multiply, Store, Prefetch, Other };

    QString text; // as an assembler takes it, with one space after the mnemonic
    Kind kind = Other;
    QString result; // the register that it writes, such as v4; empty if none
    QString file;   // from the project's root; empty if the compiler names no line
    int line = 0;
};

// One turn of a microkernel's innermost loop.
struct KLoop {
    QList<MachineInstruction> instructions;
    QString compiler; // such as "clang 19 -O3"; empty if the instructions are the model's
    bool isX86 = false;

    // For a rung, what the compiler made of it when the app was built. A tuned kernel's loop is
    // taken from its trace.
    static KLoop of(const Stage& stage);
    // For a user's code, what the compiler makes of it now, or failing that, likewise its trace.
    static KLoop of(const Timeline& timeline);
    // The compiler's loop that has some of these lines. Without instructions if there is none.
    static KLoop around(const QSet<int>& lines, const Subject& subject);
};

} // namespace gemmscope
