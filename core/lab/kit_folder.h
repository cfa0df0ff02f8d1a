#pragma once

#include <QMutex>
#include <QTemporaryDir>

#include <memory>

namespace gemmscope {

// A private folder with the files of ours that users' files are compiled with, at their places in
// the project. All builds share it, and it is removed when nobody holds it. So whoever expects one
// build after another holds it in between, and headers that were precompiled there then last.
class KitFolder {
public:
    static std::shared_ptr<KitFolder> shared();

    // Until then, nothing is on the disk. Throws a WriteFailure.
    void unpack();
    QString path(const QString& file) const { return m_folder->path() + '/' + file; }

private:
    QMutex m_guard;
    std::unique_ptr<QTemporaryDir> m_folder;
};

// Both throw a WriteFailure.
std::unique_ptr<QTemporaryDir> makeTemporaryFolder(const QString& prefix);
void writeTemporaryFile(const QString& path, const QByteArray& contents);

} // namespace gemmscope
