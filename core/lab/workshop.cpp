#include "core/lab/workshop.h"

#include "core/lab/kit/entry.h"
#include "core/results/files.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace gemmscope {
namespace {

// Compilers take a UTF-8 mark and any bytes in comments, but not the UTF-16 of Notepad's "Unicode".
QByteArray asCompilersRead(const QByteArray& text) {
    const std::optional<QStringConverter::Encoding> marked =
        QStringConverter::encodingForData(text);
    if (!marked || marked == QStringConverter::Utf8)
        return text;
    return QString(QStringDecoder(*marked).decode(text)).toUtf8();
}

} // namespace

Workshop::Workshop(UserSource source, QString name)
    : m_source(std::move(source))
    , m_name(std::move(name))
    , m_usersFolder(QFileInfo(m_source.path).absolutePath()) {
    m_kit->unpack();
    m_folder = makeTemporaryFolder(m_kit->path("workshop"));
    write(GEMMSCOPE_SNAPSHOT, asCompilersRead(m_source.text));
}

QString Workshop::write(const QString& file, const QByteArray& contents) const {
    writeTemporaryFile(path(file), contents);
    return path(file);
}

QString Workshop::read(const QString& file) const {
    return QString::fromUtf8(readFile(path(file)));
}

ToolRun Workshop::start(const QStringList& command, const QString& output) const {
    return {command, m_folder->path(), output.isEmpty() ? output : path(output)};
}

} // namespace gemmscope
