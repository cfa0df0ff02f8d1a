#pragma once

#include "core/measure/control.h"

#include <QObject>
#include <QThreadPool>

namespace gemmscope {

// Runs one job at a time in the background. Everything that it reports arrives on the thread that
// owns it, and only while that job is still the newest.
class Worker : public QObject {
public:
    using Finished = std::function<void(const QString& error)>; // empty if there was none
    using Job = std::function<void(Control&, const Listener&)>;

    Worker();
    ~Worker() override;

    // Stops the job before it, which is told at once that it has finished.
    void start(Job job, const Listener& listener, Finished finished);
    void stop() { m_control->stop(); }
    void stopAndWait();

    bool isBusy() const { return m_finished != nullptr; }
    const Control& control() const { return *m_control; }

private:
    void deliver(quint64 number, std::function<void()> report);
    void finish(const QString& error);

    std::shared_ptr<Control> m_control = std::make_shared<Control>();
    quint64 m_newest = 0;
    Finished m_finished;
    QThreadPool m_pool;
};

} // namespace gemmscope
