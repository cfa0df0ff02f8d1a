#include "app/window/session.h"

#include "core/text/text.h"

namespace gemmscope {

Session::Session(bool isKiosk, QString sensorRoot, QObject* parent)
    : QObject(parent)
    , m_isKiosk(isKiosk)
    , m_sensorRoot(std::move(sensorRoot))
    , m_shelf(new KernelShelf(isKiosk, this)) {
    m_sensorPace.setInterval(1000);
    connect(&m_sensorPace, &QTimer::timeout, this, &Session::takeReadings);
    if (isKiosk)
        return;
    const SavedSessions sessions;
    m_earlier = sessions.earlier();
    m_autosave.emplace(sessions.current(), GrowingFile::Format::Json, m_machine);
}

Session::~Session() {
    m_worker.stopAndWait();
    if (m_autosave)
        m_autosave->finish();
}

void Session::setBandwidths(const QList<Bandwidth>& bandwidths) {
    m_machine.bandwidths = bandwidths;
    if (m_autosave)
        m_autosave->setMachine(m_machine);
}

Readings Session::readSensorsNow() const {
    return readSensors(Topology::host().cpus().front(), m_sensorRoot);
}

void Session::takeReadings() {
    m_readings = readSensorsNow();
    emit readingsChanged();
}

void Session::check(const Request& request) const {
    checkRequest(request);
    if (!m_isKiosk)
        return;
    constexpr Index largest = 2048;
    for (const NamedShape& each : request.shapes) {
        const auto [m, n, k] = each.shape;
        if (m * k + k * n + m * n > 3 * largest * largest || request.shapes.size() > 64)
            throw Refusal(Text::tr("This demonstration takes up to 64 sizes, none larger than %1.")
                              .arg(shapeText({largest, largest, largest})));
    }
}

void Session::pauseForHeat(bool paused) {
    m_pausedForHeat = paused;
    if (paused)
        stop();
}

void Session::start(const Request& request, Worker::Job job, Listener listener,
                    std::function<void()> finished) {
    if (m_pausedForHeat)
        throw Refusal(Text::tr("The board is hot, so the kernels are resting until it cools."));
    pinThread(request.spareCpus());
    if (m_autosave)
        m_autosave->runOn(request.spareCpus());
    emit started();

    listener.measured = [this, show = listener.measured](const Result& result) {
        reportSaveError();
        show(result);
    };
    listener.noted = [this](const QString& note) { emit failed(note); };
    const auto end = [this, finished = std::move(finished)](const QString& error) {
        finished();
        endJob(error);
    };
    m_worker.start(savingResultsOf(std::move(job)), listener, end);
    m_sensorPace.start();
}

// The job waits for each write, so that none falls into a timing.
Worker::Job Session::savingResultsOf(Worker::Job job) {
    return [this, job = std::move(job)](Control& control, const Listener& relay) {
        const auto save = [&](const Result& result) {
            if (m_autosave) {
                m_autosave->add(result);
                m_autosave->wait();
            }
            relay.measured(result);
        };
        job(control, {.starting = relay.starting, .measured = save, .noted = relay.noted});
    };
}

void Session::reportSaveError() {
    const QString error = m_autosave ? m_autosave->lastError() : QString();
    if (!error.isEmpty() && !std::exchange(m_reportedSaveError, true))
        emit failed(error);
}

void Session::endJob(const QString& error) {
    m_sensorPace.stop();
    m_readings = {};
    emit readingsChanged();
    if (!error.isEmpty())
        emit failed(error);
}

} // namespace gemmscope
