#pragma once

#include "core/results/result.h"

#include <QThreadPool>

#include <functional>
#include <mutex>

namespace gemmscope {

// Keeps a file up to date with a growing set of results, so that a crash or a power cut loses no
// finished point. It writes in the background, and when it falls behind, only the newest set.
class Autosave {
public:
    using Encode = std::function<QByteArray(const ResultSet&)>;

    Autosave(QString file, Encode encode);

    void save(const ResultSet& set);

    // Why the last write failed; empty if it did not.
    QString lastError() const;
    void finish() { m_pool.waitForDone(); }

private:
    void writeNewest();

    QString m_file;
    Encode m_encode;
    mutable std::mutex m_mutex;
    std::optional<ResultSet> m_waiting;
    QString m_error;
    QThreadPool m_pool; // last, so that it is drained first
};

// The window saves each of its sessions to a file of its own, in the user's data folder.
class SavedSessions {
public:
    SavedSessions();

    const QString& current() const { return m_current; }
    const QStringList& earlier() const { return m_earlier; } // the newest first

private:
    QString m_current;
    QStringList m_earlier;
};

} // namespace gemmscope
