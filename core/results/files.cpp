#include "core/results/files.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <QStorageInfo>

namespace gemmscope {
namespace {

[[noreturn]] void failToWrite(const QSaveFile& file) {
    throw WriteFailure(Text::tr("Cannot write %1: %2").arg(file.fileName(), file.errorString()));
}

} // namespace

QByteArray readFile(const QString& name) {
    constexpr qint64 limit = 64 << 20;
    QFile file(name);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(Text::tr("Cannot read %1: %2").arg(name, file.errorString()));
    // A pipe has no size, so the limit is also kept while reading.
    QByteArray contents;
    for (QByteArray piece; file.size() <= limit && contents.size() <= limit &&
                           !(piece = file.read(1 << 16)).isEmpty();)
        contents += piece;
    if (std::max<qint64>(file.size(), contents.size()) > limit)
        throw Refusal(Text::tr("%1 is larger than the limit of 64 MB.").arg(name));
    return contents;
}

void writeFile(const QString& name, const QByteArray& contents) {
    QSaveFile file(name);
    // Flushed first: Qt 6.4's commit() renames the file even if its own flush fails.
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() ||
        !file.flush() || !file.commit())
        failToWrite(file);
}

void checkWritable(const QString& name) {
    if (QSaveFile file(name); !file.open(QIODevice::WriteOnly))
        failToWrite(file);
}

QString freshName(const QString& folder, const QString& stem, const QString& extension) {
    for (int number = 1;; ++number) {
        QString name = QDir(folder).filePath(
            QString("%1-%2.%3").arg(stem, QString::number(number), extension));
        if (!QFile::exists(name))
            return name;
    }
}

QString exportFolder() {
    for (const QStorageInfo& volume : QStorageInfo::mountedVolumes()) {
        const QString device = QFileInfo(QString::fromUtf8(volume.device())).fileName();
        const bool onUsb =
            QFileInfo("/sys/class/block/" + device).canonicalFilePath().contains("/usb");
        // A board may boot from USB, and then the system's own partitions are no stick.
        const bool removable = volume.rootPath().startsWith("/media") ||
                               volume.rootPath().startsWith("/run/media") ||
                               volume.rootPath().startsWith("/mnt");
        if (onUsb && removable && QFileInfo(volume.rootPath()).isWritable())
            return volume.rootPath();
    }
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QDir(documents).exists() ? documents : QDir::homePath();
}

} // namespace gemmscope
