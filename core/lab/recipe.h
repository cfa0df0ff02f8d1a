#pragma once

#include "core/lab/compilation.h"
#include "core/lab/survey.h"

namespace gemmscope {

// The commands that compile a user's file. Each writes what it needs into the workshop.
class Recipe {
public:
    // Both must outlive it. Only surveying() may be used before the survey is made.
    Recipe(const Workshop& workshop, const Survey& survey, QStringList compiler);

    const QStringList& compiler() const { return m_compiler; }

    // Prints what Survey::of() reads. `cpuFlags` decide which branches of its #ifs are taken.
    QStringList surveying(const QStringList& cpuFlags) const;

    Compilation timed(const QString& library) const;

    enum class Intrinsics : std::uint8_t {
        Modelled,
        BesideReal, // those that the model lacks are the real ones
        Real,
    };
    // The three steps to a traced library. The second prints the file that the third takes.
    Compilation instrumenting(Intrinsics intrinsics, const QString& assembly) const;
    QStringList reporting(const QString& assembly) const;
    QStringList linkingTraced(const QString& reporting, const QString& library) const;

    // As the timed build, but to text with line tables, and for either architecture. For the other
    // one, the compiler is clang, and `headerFolders` stand in for a sysroot.
    Compilation listing(bool isX86, const QStringList& headerFolders,
                        const QString& assembly) const;

private:
    QStringList start() const;
    QStringList language() const;
    QStringList warnings() const;
    QStringList cpuFlags(bool isX86) const;
    QStringList optimisation(bool isX86) const;
    QStringList instrumentation() const;
    QStringList usersFlagsForTracing() const;
    QStringList usersFlagsForAnyCpu() const;
    QString headersOfRung(bool isTraced) const;
    Compilation compilation(QStringList options, QStringList files, const QString& ofRung) const;
    QString filledIn(const QString& pattern, bool isTraced) const;
    QString writeSource(const QString& stem, const QString& text) const;
    QString wrapper(const QString& file, bool isTraced) const;

    const Workshop& m_workshop;
    const Survey& m_survey;
    QStringList m_compiler;
};

} // namespace gemmscope
