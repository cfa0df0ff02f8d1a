#include "app/lab/lab_job.h"

#include "core/measure/race.h"

namespace gemmscope {
namespace {

struct Built {
    UserKernel::Shared kernel = {};
    QList<Diagnostic> diagnostics = {};
    QString failure = {};
};

QList<Diagnostic> errorsFirst(const QList<Diagnostic>& diagnostics) {
    QList<Diagnostic> errors;
    QList<Diagnostic> warnings;
    for (const Diagnostic& each : diagnostics)
        (each.isError ? errors : warnings) << each;
    return errors + warnings;
}

Built tryToBuild(const UserSource& source, const Watch& watch, const QString& name) try {
    const UserKernel::Shared kernel = UserKernel::build(source, watch, name);
    return {kernel, kernel->warnings()};
} catch (const BuildFailure& failure) {
    return {nullptr, errorsFirst(failure.diagnostics()), failure.message()};
}

struct Timed {
    std::optional<Result> result;
    QStringList notes;
};

// What goes wrong belongs on the page, where it stays, and not in a passing message.
Timed tryToTime(const Request& request, Control& control, const Listener& session) {
    Timed timed;
    const auto keep = [&](const Result& result) {
        timed.result = result;
        session.measured(result);
    };
    try {
        runRace(request, control,
                {.measured = keep, .noted = [&](const QString& note) { timed.notes << note; }});
    } catch (const UserError& error) {
        timed.notes << error.message();
    }
    return timed;
}

} // namespace

Shape LabJob::Order::wantedShape() const {
    return shape.value_or(exercise != nullptr ? exercise->shape() : usualLabShape);
}

LabJob::LabJob(Session& session, QObject* parent)
    : QObject(parent)
    , m_session(session)
    , m_timed(session) {
    connect(&m_timed, &TimedJob::finished, this, &LabJob::endTimed);
    connect(&session, &Session::started, this, [this] { m_background.followOwner(); });
}

LabJob::~LabJob() {
    halt();
}

void LabJob::halt() {
    std::exchange(m_watch, std::make_shared<Watch>())->requestStop();
    m_background.dropEarlier();
    m_afterTimed = nullptr;
    m_timed.stop();
}

void LabJob::start(const Order& order) {
    halt();
    m_order = order;
    m_report = {.name = m_session.shelf().nameFor(order.source.path),
                .text = order.text,
                .shape = order.wantedShape()};
    build();
}

void LabJob::stop() {
    halt();
    if (m_report.isRunning())
        giveUp(Text::tr("It was stopped."));
}

void LabJob::clear() {
    halt();
    m_report = {};
    emit reportChanged();
}

void LabJob::retranslate() {
    if (m_report.rightness)
        m_report.rightness->retranslate();
    if (m_report.hindrances)
        m_report.hindrances->retranslate();
}

void LabJob::enter(Stage stage) {
    m_report.stage = stage;
    emit reportChanged();
}

void LabJob::giveUp(const QString& reason) {
    if (m_report.stage <= Stage::Checking)
        m_report.whyNoRightness = reason;
    else if (m_report.stage == Stage::Timing)
        m_report.whyNoSpeed = m_report.whyNoHindrances = reason;
    else if (m_report.stage == Stage::Modelling)
        m_report.whyNoHindrances = reason;
    enter(Stage::Done);
}

void LabJob::build() {
    enter(Stage::Building);
    m_background.run([source = m_order.source, name = m_report.name, watch = m_watch] {
        return tryToBuild(source, *watch, name);
    }, [this](const Built& built) {
        m_report.kernel = built.kernel;
        m_report.diagnostics = built.diagnostics;
        if (!built.kernel)
            return giveUp(built.failure);
        m_session.shelf().put(built.kernel);
        check();
    }, std::bind_front(&LabJob::giveUp, this));
}

void LabJob::check() {
    enter(Stage::Checking);
    m_background.run([kernel = m_report.kernel, watch = m_watch] {
        return Rightness::of(*kernel, *watch);
    }, [this](const Rightness& rightness) {
        m_report.rightness = rightness;
        m_report.shape = m_order.shape.value_or(shapeToTime(m_order.wantedShape(), rightness));
        time();
    }, std::bind_front(&LabJob::giveUp, this));
}

// A size that the user chose is always tried, since the timing checks its own result.
void LabJob::time() {
    const UserKernel::Shared kernel = m_report.kernel;
    if (!kernel->runsHere() || (!m_order.shape && !m_report.mayBeRightAt(m_report.shape)))
        return model();
    const Request request{.kernels = {kernel->name()},
                          .shapes = {{m_report.shape}},
                          .type = kernel->kernel().type(),
                          .userKernels = {kernel}};
    const auto goOn = [this](const QVariant& value) {
        const auto timed = value.value<Timed>();
        m_report.timed = timed.result;
        m_report.whyNoSpeed = value.isValid()
                                  ? sentences(timed.notes)
                                  : Text::tr("It was not timed, since another page was measuring.");
        model();
    };
    enter(Stage::Timing);
    if (!startTimed([request](Control& control, const Listener& listener) {
        return QVariant::fromValue(tryToTime(request, control, listener));
    }, goOn))
        goOn({});
}

void LabJob::model() {
    if (!m_report.hasSpeed() && !m_report.mayBeRightAt(m_report.shape))
        return compare();
    enter(Stage::Modelling);
    m_background.run([subject = m_report.subjectAt(m_report.shape), watch = m_watch] {
        return Hindrances::of(subject, *watch);
    }, [this](const Hindrances& hindrances) {
        m_report.hindrances = hindrances;
        compare();
    }, [this](const QString& message) {
        m_report.whyNoHindrances = message;
        compare();
    });
}

// Last, so that what is new with each save never waits for it.
void LabJob::compare() {
    const ElementType type = m_report.kernel->kernel().type();
    const Shape shape = m_report.shape;
    const bool lacksLadder =
        m_report.kernel->runsHere() && m_references.ladderAt(shape, type).isEmpty();
    const Exercise* unsolved =
        m_order.exercise != nullptr && !m_references.hasTried(*m_order.exercise) ? m_order.exercise
                                                                                 : nullptr;
    if (!lacksLadder && unsolved == nullptr)
        return enter(Stage::Done);
    const auto measure = [=, known = m_references](Control& control, const Listener& listener) {
        References references = known;
        if (unsolved != nullptr)
            references.measureSolution(*unsolved, control);
        if (lacksLadder)
            references.measureLadder(shape, type, control, listener);
        return QVariant::fromValue(references);
    };
    const auto keep = [this](const QVariant& references) {
        if (references.isValid())
            m_references = references.value<References>();
        enter(Stage::Done);
    };
    enter(Stage::Comparing);
    if (!startTimed(measure, keep))
        keep({});
}

bool LabJob::startTimed(const TimedJob::Work& work, std::function<void(const QVariant&)> then) {
    if (!m_mayInterrupt && m_session.isBusy() && !m_timed.isRunning())
        return false;
    m_timed.start({}, work);        // on one thread of the first kind of core
    m_afterTimed = std::move(then); // not before, since a job that this replaces ends in there
    return true;
}

// Not at once: this may be in the middle of another page's start.
void LabJob::endTimed(const QVariant& value) {
    if (const auto then = std::exchange(m_afterTimed, nullptr)) {
        QMetaObject::invokeMethod(this, [then, value, watch = m_watch] {
            if (!watch->stopRequested())
                then(value);
        }, Qt::QueuedConnection);
    }
}

} // namespace gemmscope
