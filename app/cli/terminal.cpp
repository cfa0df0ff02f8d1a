#include "app/cli/terminal.h"

#include "core/text/text.h"

#include <unistd.h>

#include <cstdio>

namespace gemmscope {
namespace {

// Users' text must not be able to steer the terminal.
QByteArray harmless(QString text) {
    return text
        .removeIf([](QChar each) {
        return each.category() == QChar::Other_Control && each != '\n';
    }).toUtf8();
}

// Chinese characters take two columns.
int columnsOf(const QString& text) {
    return int(text.size() +
               std::ranges::count_if(text, [](QChar each) { return each.unicode() >= 0x2e80; }));
}

} // namespace

void printBytes(const QByteArray& bytes) {
    clearProgress();
    const auto size = std::size_t(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        throw WriteFailure(Text::tr("Cannot write to standard output."));
}

void print(const QString& line) {
    printBytes(harmless(line) + '\n');
}

void printJson(const QJsonDocument& document) {
    printBytes(document.toJson());
}

void printError(const QString& line) {
    clearProgress();
    std::fprintf(stderr, "%s\n", harmless(line).constData());
}

void printNote(const QString& line) {
    printError("gemmscope: " + line);
}

QString tableRow(const QStringList& cells, const QList<int>& widths) {
    QString row;
    for (qsizetype at = 0; at < cells.size(); ++at) {
        const QString padding(std::max(std::abs(widths.value(at)) - columnsOf(cells[at]), 0), ' ');
        row += (widths.value(at) < 0 ? padding + cells[at] : cells[at] + padding) + "  ";
    }
    while (row.endsWith(' '))
        row.chop(1);
    return row;
}

void showProgress(double done, const QString& what) {
    constexpr int width = 24;
    const auto filled = int(std::clamp(done, 0.0, 1.0) * width);
    if (isatty(STDERR_FILENO) != 0)
        std::fprintf(stderr, "\r\033[K%s %3.0f%% %s",
                     qUtf8Printable(QString(filled, u'█') + QString(width - filled, u'░')),
                     100 * done, harmless(what).constData());
}

void clearProgress() {
    if (isatty(STDERR_FILENO) != 0)
        std::fputs("\r\033[K", stderr);
}

} // namespace gemmscope
