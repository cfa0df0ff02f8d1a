#include "core/results/autosave.h"

#include "core/results/files.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace gemmscope {

Autosave::Autosave(QString file, Encode encode)
    : m_file(std::move(file))
    , m_encode(std::move(encode)) {
    m_pool.setMaxThreadCount(1);
}

void Autosave::save(const ResultSet& set) {
    const std::scoped_lock lock(m_mutex);
    if (!std::exchange(m_waiting, set))
        m_pool.start([this] { writeNewest(); });
}

QString Autosave::lastError() const {
    const std::scoped_lock lock(m_mutex);
    return m_error;
}

void Autosave::writeNewest() {
    std::unique_lock lock(m_mutex);
    const std::optional<ResultSet> set = std::exchange(m_waiting, std::nullopt);
    lock.unlock();
    QString error;
    try {
        if (set)
            writeFile(m_file, m_encode(*set));
    } catch (const WriteFailure& failure) {
        error = failure.message();
    }
    lock.lock();
    m_error = error;
}

SavedSessions::SavedSessions() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                      "/gemmscope/sessions");
    folder.mkpath(".");
    // Numbered, since a board without a clock starts every day at the same time.
    const QStringList names =
        folder.entryList({"*.json"}, QDir::Files, QDir::Name | QDir::Reversed);
    for (const QString& name : names)
        m_earlier << folder.filePath(name);
    m_current =
        folder.filePath(QString("%1_%2_%3.json")
                            .arg(names.value(0).section('_', 0, 0).toInt() + 1, 6, 10, QChar('0'))
                            .arg(QDateTime::currentDateTime().toString("yyyy-MM-dd_hh-mm"))
                            .arg(QCoreApplication::applicationPid()));
}

} // namespace gemmscope
