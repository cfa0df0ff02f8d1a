#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace gemmscope {

// Tells when the file of some name may have changed, however an editor saves it: in place, by
// renaming another over it, or by deleting it first, and also behind symbolic links.
class FileFollower : public QObject {
    Q_OBJECT

public:
    explicit FileFollower(QObject* parent = nullptr);

    // In place of the one before. Neither it nor its folder need exist yet.
    void follow(const QString& path);

signals:
    // Once for a burst of writes.
    void touched();

private:
    void watchAnew();

    QString m_path;
    QFileSystemWatcher m_watcher;
    QTimer m_calm;
};

} // namespace gemmscope
