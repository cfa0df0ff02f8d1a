#pragma once

#include "core/lab/survey.h"
#include "core/lab/workshop.h"

namespace gemmscope {

// Reads what the compiler, its assembler and its linker say about one file, and words it for the
// user, with the kernel's name in the place of our temporary files.
class DiagnosticReader {
public:
    DiagnosticReader(const Workshop& workshop, const Survey& survey);

    QList<Diagnostic> read(const QString& messages) const;

    // `advice` follows the diagnostics.
    [[noreturn]] void fail(const QString& messages, const QString& advice = {}) const;
    [[noreturn]] void failWith(const QList<Diagnostic>& diagnostics,
                               const QString& advice = {}) const;

    Diagnostic noFunction() const;
    Diagnostic undefined(const QString& symbol) const;

private:
    std::optional<Diagnostic> readLine(const QString& line) const;
    Diagnostic unsuitableFunction(const QString& said) const;
    QString withoutOurPaths(QString text) const;

    const Workshop& m_workshop;
    const Survey& m_survey;
};

// The names that the compiler did not know.
QStringList undeclaredNamesIn(const QString& messages);

} // namespace gemmscope
