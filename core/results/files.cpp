#include "core/results/files.h"

#include <QDir>
#include <QSaveFile>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QStorageInfo>

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

namespace gemmscope {
namespace {

[[noreturn]] void failToWrite(const QString& name, const QString& cause) {
    throw WriteFailure(Text::tr("Cannot write %1: %2").arg(name, cause));
}

// Some file systems have nothing to sync, and say EINVAL.
void syncToDisk(int descriptor, const QString& name) {
    if (fsync(descriptor) != 0 && errno != EINVAL)
        failToWrite(name, qt_error_string(errno));
}

// A file's name is in its folder, so until that is on the disk, a rename can be undone.
void syncFolderOf(const QString& name) {
    const QByteArray folder = QFile::encodeName(QFileInfo(name).canonicalPath());
    const int descriptor = open(folder.constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) // a folder may be writable but not readable
        return;
    const auto cleanUp = qScopeGuard([=] { close(descriptor); });
    syncToDisk(descriptor, name);
}

} // namespace

QByteArray readFile(const QString& name, qint64 limit) {
    QFile file(name);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(Text::tr("Cannot read %1: %2").arg(name, file.errorString()));
    // A pipe has no size, so the limit is also kept while reading.
    QByteArray contents;
    for (QByteArray piece; file.size() <= limit && contents.size() <= limit &&
                           !(piece = file.read(1 << 16)).isEmpty();)
        contents += piece;
    if (std::max<qint64>(file.size(), contents.size()) > limit)
        throw Refusal(
            Text::tr("%1 is larger than the limit of %2.").arg(name, bytesText(double(limit))));
    return contents;
}

// Not through Qt, which forgets the cause of a write that fails half way.
void writeAt(QFileDevice& file, qint64 offset, QByteArrayView bytes) {
    for (qint64 done = 0; done < bytes.size();) {
        const ssize_t written = pwrite(file.handle(), bytes.data() + done,
                                       std::size_t(bytes.size() - done), offset + done);
        if (written < 0 && errno != EINTR)
            failToWrite(file.fileName(), qt_error_string(errno));
        done += std::max<qint64>(written, 0);
    }
    syncToDisk(file.handle(), file.fileName());
}

void writeFile(const QString& name, const QByteArray& contents) {
    QSaveFile file(name);
    if (!file.open(QIODevice::WriteOnly))
        failToWrite(name, file.errorString());
    writeAt(file, 0, contents);
    if (!file.commit())
        failToWrite(name, file.errorString());
    syncFolderOf(name);
}

bool areOneFile(const QString& one, const QString& other) {
    std::error_code missing;
    return std::filesystem::equivalent(QFile::encodeName(one).toStdString(),
                                       QFile::encodeName(other).toStdString(), missing);
}

void checkWritable(const QString& name) {
    if (QSaveFile file(name); !file.open(QIODevice::WriteOnly))
        failToWrite(name, file.errorString());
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
