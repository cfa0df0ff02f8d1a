#include "core/rightness/line_lookup.h"

#include "core/lab/kit/entry.h"

#include <QProcess>
#include <QRegularExpression>

namespace gemmscope::rightness {

int lineOfCalls(const QString& library, std::span<const std::uintptr_t> calls) {
    constexpr int mostMilliseconds = 2000;
    if (calls.front() == 0)
        return 0;
    QStringList arguments{"--inlines", "--exe", library};
    for (auto call = calls.begin(); call != calls.end() && *call != 0; ++call)
        arguments << QString::number(*call, 16);
    // It comes with the linker, which the compiler has just used.
    QProcess lookup;
    lookup.start("addr2line", arguments);
    lookup.waitForFinished(mostMilliseconds);
    static const QRegularExpression ownLine(GEMMSCOPE_SNAPSHOT "[^:\n]*:([1-9][0-9]*)");
    return ownLine.match(QString::fromUtf8(lookup.readAllStandardOutput())).captured(1).toInt();
}

} // namespace gemmscope::rightness
