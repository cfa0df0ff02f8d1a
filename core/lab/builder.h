#pragma once

#include "core/lab/diagnostics.h"
#include "core/lab/recipe.h"
#include "core/lab/user_kernel.h"

namespace gemmscope {

// Takes a user's file through the compiler, to a traced library and, if this CPU runs it, a timed
// one. Otherwise it is compiled for its own CPU too, since the model takes code that no real
// compiler does. It throws as UserKernel::build() does.
class Builder {
public:
    static constexpr const char* timedLibrary = "timed.so";
    static constexpr const char* tracedLibrary = "traced.so";

    struct Built {
        Survey survey;
        QStringList compiler;
        QList<Diagnostic> warnings;
        QStringList unmodelled;
        UserKernel::Assembly assembly; // only of a file that this CPU does not run
    };
    static Built build(const Workshop& workshop, const Watch& watch);

private:
    Builder(const Workshop& workshop, const Watch& watch);

    ToolRun::Report surveyWith(const QStringList& cpuFlags);
    void survey();
    void buildForThisCpu();
    void buildForModelAlone();
    void failIfReallyWrong(const Compilation& listing, const QString& messages) const;
    [[noreturn]] void failOnModel(const QString& messages, bool isReallyRight) const;
    Compilation instrumenting(Recipe::Intrinsics intrinsics) const;
    ToolRun::Report buildTraced(Recipe::Intrinsics intrinsics) const;

    const Workshop& m_workshop;
    const Watch& m_watch;
    Built m_built;
    Recipe m_recipe;
    DiagnosticReader m_reader;
};

} // namespace gemmscope
