#include "app/window/shell.h"

#include "core/text/text.h"

namespace gemmscope {

Shell::Shell(Language& chosen, bool unattended)
    : language(chosen)
    , kiosk(unattended)
    , m_machine(Machine::host()) {
    if (kiosk)
        return;
    const SavedSessions sessions;
    m_earlier = sessions.earlier();
    m_autosave.emplace(sessions.current(), GrowingFile::Format::Json, m_machine);
}

Shell::~Shell() {
    m_worker.stopAndWait();
    if (m_autosave)
        m_autosave->finish();
}

void Shell::perform(const std::function<void()>& action) {
    try {
        if (action)
            action();
    } catch (const UserError& error) {
        notify(error.message());
    }
    refresh();
}

void Shell::check(const Request& request) const {
    constexpr Index visitorsLimit = 2048;
    checkRequest(request);
    for (const NamedShape& each : kiosk ? request.shapes : QList<NamedShape>()) {
        const auto [m, n, k] = each.shape;
        if (m * k + k * n + m * n > 3 * visitorsLimit * visitorsLimit || request.shapes.size() > 64)
            throw Refusal(Text::tr("This demonstration takes up to 64 sizes, none larger than %1.")
                              .arg(shapeText({visitorsLimit, visitorsLimit, visitorsLimit})));
    }
}

void Shell::pauseForHeat(bool paused) {
    m_pausedForHeat = paused;
    if (paused)
        m_worker.stop();
}

void Shell::startJob(const Request& request, Worker::Job job, Listener listener,
                     std::function<void()> finished) {
    if (m_pausedForHeat)
        throw Refusal(Text::tr("The board is hot, so the kernels are resting until it cools."));
    pinThread(request.spareCpus());
    if (m_autosave)
        m_autosave->runOn(request.spareCpus());

    listener.measured = [this, show = listener.measured](const Result& result) {
        reportSaveError();
        show(result);
    };
    // The job waits for each write, so that none falls into a timing.
    const auto saving = [this, job = std::move(job)](Control& control, const Listener& relay) {
        job(control, {relay.starting, [&](const Result& result) {
            if (m_autosave) {
                m_autosave->add(result);
                m_autosave->wait();
            }
            relay.measured(result);
        }});
    };
    m_worker.start(saving, listener, [this, finished = std::move(finished)](const QString& error) {
        finished();
        if (m_autosave)
            m_autosave->setMachine(m_machine); // the job may have added to the machine
        if (!error.isEmpty())
            notify(error);
        refresh();
    });
}

void Shell::reportSaveError() {
    const QString error = m_autosave ? m_autosave->lastError() : QString();
    if (!error.isEmpty() && !std::exchange(m_reportedSaveError, true))
        notify(error);
}

} // namespace gemmscope
