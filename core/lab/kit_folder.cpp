#include "core/lab/kit_folder.h"

#include "core/results/files.h"

#include <QDirIterator>

namespace gemmscope {

std::shared_ptr<KitFolder> KitFolder::shared() {
    static QMutex guard;
    static std::weak_ptr<KitFolder> current;
    const QMutexLocker lock(&guard);
    std::shared_ptr<KitFolder> kit = current.lock();
    if (kit == nullptr)
        current = kit = std::make_shared<KitFolder>();
    return kit;
}

void KitFolder::unpack() {
    const QMutexLocker lock(&m_guard);
    if (m_folder != nullptr)
        return;
    std::unique_ptr<QTemporaryDir> folder =
        makeTemporaryFolder(QDir::temp().absoluteFilePath("gemmscope-lab"));
    const QDir kit(":/kit");
    for (QDirIterator files(kit.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        writeTemporaryFile(folder->filePath(kit.relativeFilePath(file)), readFile(file));
    }
    m_folder = std::move(folder);
}

std::unique_ptr<QTemporaryDir> makeTemporaryFolder(const QString& prefix) {
    auto folder = std::make_unique<QTemporaryDir>(prefix + "-XXXXXX");
    if (!folder->isValid())
        throw WriteFailure(Text::tr("Cannot make a folder in %1: %2. Name another with TMPDIR.")
                               .arg(QDir::tempPath(), folder->errorString()));
    return folder;
}

// Not with writeFile(), which would wait for the disk.
void writeTemporaryFile(const QString& path, const QByteArray& contents) {
    QFile file(path);
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) < 0 || !file.flush())
        throw WriteFailure(Text::tr("Cannot write into %1: %2. Name another folder with TMPDIR.")
                               .arg(QDir::tempPath(), file.errorString()));
}

} // namespace gemmscope
