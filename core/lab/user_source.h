#pragma once

#include "core/text/text.h"

#include <QStringList>

namespace gemmscope {

// Whether a kernel's name is the path of a C or C++ file.
bool namesAFile(const QString& kernel);

// A user's file at one moment. All that is built from it comes from this text, whatever happens to
// the file afterwards.
struct UserSource {
    QString path; // as the user gave it
    QByteArray text;
    QStringList flags = {}; // for the compiler, after our own

    static constexpr qint64 largestSource = 4 << 20;

    bool operator==(const UserSource&) const = default;
    bool isC() const; // by its name; otherwise it is C++
    static UserSource read(const QString& path, const QStringList& flags); // throws a Refusal
};

// One thing that the compiler says.
struct Diagnostic {
    QString file; // the kernel's name, for its own file
    int line = 0; // 0: it is about no line
    int column = 0;
    bool isError = true;
    QString message;

    QString text() const; // such as "mine.c:12:5: error: …"
};

// The message is all that a terminal should show.
class BuildFailure : public Refusal {
public:
    BuildFailure(const QString& message, QList<Diagnostic> diagnostics)
        : Refusal(message)
        , m_diagnostics(std::move(diagnostics)) {}
    const QList<Diagnostic>& diagnostics() const { return m_diagnostics; }

private:
    QList<Diagnostic> m_diagnostics;
};

} // namespace gemmscope
