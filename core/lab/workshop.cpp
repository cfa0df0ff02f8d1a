#include "core/lab/workshop.h"

#include "core/lab/kit/entry.h"
#include "core/results/files.h"

#include <QDirIterator>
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
    , m_usersFolder(QFileInfo(m_source.path).absolutePath())
    , m_folder(QDir::temp().absoluteFilePath("gemmscope-lab-XXXXXX")) {
    if (!m_folder.isValid())
        throw WriteFailure(Text::tr("Cannot make a folder in %1: %2. Name another with TMPDIR.")
                               .arg(QDir::tempPath(), m_folder.errorString()));
    const QDir kit(":/kit");
    for (QDirIterator files(kit.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        write(kit.relativeFilePath(file), readFile(file));
    }
    write(GEMMSCOPE_SNAPSHOT, asCompilersRead(m_source.text));
}

// Not with writeFile(), which would wait for the disk.
QString Workshop::write(const QString& file, const QByteArray& contents) const {
    QFile written(path(file));
    QDir().mkpath(QFileInfo(written).path());
    if (!written.open(QIODevice::WriteOnly) || written.write(contents) < 0 || !written.flush())
        throw WriteFailure(Text::tr("Cannot write into %1: %2. Name another folder with TMPDIR.")
                               .arg(QDir::tempPath(), written.errorString()));
    return written.fileName();
}

QString Workshop::read(const QString& file) const {
    return QString::fromUtf8(readFile(path(file)));
}

ToolRun Workshop::start(const QStringList& command, const QString& output) const {
    return {command, m_folder.path(), output.isEmpty() ? output : path(output)};
}

} // namespace gemmscope
