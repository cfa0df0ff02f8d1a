#pragma once

#include "core/code/source_tokens.h"
#include "kernels/plan/catalogue.h"

#include <QStringList>

namespace gemmscope {

// The text of a file of kernels/ladder or kernels/tuned, as it was compiled. With a user's kernel,
// also of its own. Empty for any other.
QString sourceText(const QString& file, const class UserKernel* user = nullptr);

// The nearest rung down the ladder that runs on the same architecture. Null for the lowest, and for
// a kernel that is no rung.
const Kernel* rungBelow(const Kernel& kernel);

// A file as the Source pane shows it.
struct SourceFile {
    struct Line {
        QString text;
        QList<Token> tokens;
        bool isNew = false; // code that the rung below does not have
    };

    QString name;
    QList<Line> lines; // the first is line 1
    QString newSince;  // the rung below, if any line is marked

    // One of the files that this kernel runs.
    static SourceFile of(const QString& name, const Kernel& kernel,
                         const UserKernel* user = nullptr);
};

} // namespace gemmscope
