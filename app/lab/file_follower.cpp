#include "app/lab/file_follower.h"

#include <QFileInfo>

namespace gemmscope {

FileFollower::FileFollower(QObject* parent) : QObject(parent) {
    constexpr int calmMilliseconds = 50;
    m_calm.setSingleShot(true);
    m_calm.setInterval(calmMilliseconds);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_calm, qOverload<>(&QTimer::start));
    // A busy folder must not put it off for ever.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_calm.isActive())
            m_calm.start();
    });
    connect(&m_calm, &QTimer::timeout, this, [this] {
        watchAnew();
        emit touched();
    });
}

void FileFollower::follow(const QString& path) {
    m_path = path;
    watchAnew();
}

// A watch is on a file and not on its name, so the folders tell when the name has a new one.
void FileFollower::watchAnew() {
    constexpr int mostLinks = 40; // as Linux follows
    QStringList wanted;
    QString name = m_path;
    for (int links = 0; links <= mostLinks && !name.isEmpty(); ++links) {
        QFileInfo folder(QFileInfo(name).absolutePath());
        while (!folder.exists() && !folder.isRoot())
            folder.setFile(folder.absolutePath());
        wanted << folder.canonicalFilePath();
        name = QFileInfo(name).symLinkTarget();
    }
    if (QFileInfo::exists(m_path))
        wanted << m_path;
    wanted.removeDuplicates();
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    m_watcher.addPaths(wanted);
}

} // namespace gemmscope
