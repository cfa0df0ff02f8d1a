#pragma once

#include "app/lab/kernel_shelf.h"
#include "core/measure/worker.h"
#include "core/results/autosave.h"

#include <QTimer>

namespace gemmscope {

// What the pages share: this machine, the one timed job that may run on it, and the file in which
// every result is saved as it comes. Pages start jobs through a TimedJob.
class Session : public QObject {
    Q_OBJECT

public:
    // A kiosk's visitors may not reach files, build code, or ask for much memory.
    Session(bool isKiosk, QString sensorRoot, QObject* parent = nullptr);
    ~Session() override;

    bool isKiosk() const { return m_isKiosk; }
    const QStringList& earlierSessions() const { return m_earlier; }

    KernelShelf& shelf() const { return *m_shelf; }

    const Machine& machine() const { return m_machine; }
    void setBandwidths(const QList<Bandwidth>& bandwidths);

    const QString& sensorRoot() const { return m_sensorRoot; }
    Readings readSensorsNow() const;
    // Empty while nothing runs, so that an idle window never wakes.
    const Readings& readings() const { return m_readings; }

    // Throws a Refusal for what cannot or may not be run.
    void check(const Request& request) const;

    // Starts a job on the request's CPUs, in place of any other, and moves the window off them.
    // Throws a Refusal while the board is hot.
    void start(const Request& request, Worker::Job job, Listener listener,
               std::function<void()> finished);
    void stop() { m_worker.stop(); }
    bool isBusy() const { return m_worker.isBusy(); }
    const Control& control() const { return m_worker.control(); }

    void pauseForHeat(bool paused);
    bool isPausedForHeat() const { return m_pausedForHeat; }

signals:
    // The window's thread has left the timed CPUs.
    void started();
    void readingsChanged();
    // A job, a library in it, or the saving of its results.
    void failed(const QString& message);

private:
    Worker::Job savingResultsOf(Worker::Job job);
    void reportSaveError();
    void endJob(const QString& error);
    void takeReadings();

    bool m_isKiosk;
    QString m_sensorRoot;
    KernelShelf* m_shelf;
    Machine m_machine = Machine::host();
    Readings m_readings;
    QTimer m_sensorPace;
    QStringList m_earlier;
    std::optional<Autosave> m_autosave;
    bool m_reportedSaveError = false;
    bool m_pausedForHeat = false;
    Worker m_worker;
};

} // namespace gemmscope
