#include "core/code/source_file.h"

#include "core/lab/user_kernel.h"
#include "core/results/files.h"
#include "core/text/text.h"

#include <QFile>
#include <QSet>

namespace gemmscope {
namespace {

// A line that has only moved into another loop, or gained a comment, is not new.
QString codeOf(const QString& line) {
    return line.section("//", 0, 0).simplified();
}

bool isMoreThanBraces(const QString& code) {
    return std::ranges::any_of(code, [](QChar each) { return each.isLetter(); });
}

} // namespace

QString sourceText(const QString& file, const UserKernel* user) {
    if (user != nullptr && file == user->name())
        return QString::fromUtf8(user->source().text).remove('\r');
    const QString resource = ":/source/" + file;
    return !file.isEmpty() && QFile::exists(resource) ? QString::fromUtf8(readFile(resource))
                                                      : QString();
}

const Kernel* rungBelow(const Kernel& kernel) {
    const Kernel* below = nullptr;
    for (const Kernel& row : catalogue()) {
        if (row.role() != Role::Rung)
            break;
        if (&row == &kernel)
            return below;
        const bool runsAnywhere = row.needs() == Features();
        if (row.type() == kernel.type() && (runsAnywhere || row.isForX86() == kernel.isForX86()))
            below = &row;
    }
    return nullptr;
}

SourceFile SourceFile::of(const QString& name, const Kernel& kernel, const UserKernel* user) {
    const Kernel* const below = name == qs(kernel.code.file) ? rungBelow(kernel) : nullptr;
    QSet<QString> known;
    if (below != nullptr) {
        for (const QString& line : sourceText(qs(below->code.file)).split('\n'))
            known << codeOf(line);
    }

    SourceFile file{.name = name, .lines = {}, .newSince = {}};
    QStringList lines = sourceText(name, user).replace('\t', "    ").split('\n');
    if (lines.back().isEmpty()) // what follows the last line's end
        lines.removeLast();
    bool isInComment = false;
    for (const QString& text : lines) {
        const QString code = codeOf(text);
        const bool isNew = below != nullptr && isMoreThanBraces(code) && !known.contains(code);
        file.lines << Line{.text = text, .tokens = tokensOf(text, isInComment), .isNew = isNew};
        if (isNew)
            file.newSince = qs(below->name);
    }
    return file;
}

} // namespace gemmscope
