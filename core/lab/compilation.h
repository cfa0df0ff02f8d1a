#pragma once

#include "core/lab/workshop.h"

namespace gemmscope {

// A command of the compiler, in the parts that precompiling needs.
struct Compilation {
    QStringList options; // the compiler, and all that bears on how it reads a header
    QStringList files;   // the rest
    QString headers;     // lines that include all that is not the user's own
    // Whether the compiler is clang, and nothing of the user's comes before those lines.
    bool mayPrecompile = false;
};

// Leaves their headers precompiled in the kit, unless they are there, or nobody is likely to use
// them again. A copy of a rung spends about half of its time on them.
void precompile(const Workshop& workshop, const QList<Compilation>& compilations,
                const Watch& watch);

// Whether the compiler takes the options and the headers. If not, no error is the user's.
bool compilesHeadersAlone(const Workshop& workshop, const Compilation& compilation,
                          const Watch& watch);

// A ToolRun that takes the headers precompiled, if the kit has them.
class CompilerRun {
public:
    CompilerRun(const Workshop& workshop, Compilation compilation);

    ToolRun::Report wait(const Watch& watch);

private:
    QStringList command() const;

    const Workshop& m_workshop;
    Compilation m_compilation;
    QString m_precompiled;
    ToolRun m_run;
};

} // namespace gemmscope
