#include "app/lab/workbench.h"

#include "app/lab/lab_folders.h"
#include "core/lab/rung_copy.h"
#include "core/results/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gemmscope {
namespace {

constexpr char starterOfNewFile[] =
    R"(// C = A×B, where A is m×k, B is k×n and C is m×n, each stored row by row.
// C starts as zeros. Save this file, and it is checked, timed and explained.
void gemm(int m, int n, int k, const float *a, const float *b, float *c) {
    for (int i = 0; i < m; ++i) {
        for (int j = 0; j < n; ++j) {
            float sum = 0;
            for (int p = 0; p < k; ++p)
                sum += a[i * k + p] * b[p * n + j];
            c[i * n + j] = sum;
        }
    }
}
)";

QByteArray starterFor(const QString& file) {
    const Exercise* exercise = Course::exerciseIn(file);
    return exercise != nullptr ? exercise->starter() : QByteArray(starterOfNewFile);
}

// Empty unless the file has the name of a rung's copy.
QString rungCopiedTo(const QString& file) {
    static const QRegularExpression number(R"(-\d+(?=\.\w+$))");
    const QString name = QFileInfo(file).fileName().remove(number);
    for (const Kernel& kernel : catalogue()) {
        if (kernel.role() == Role::Rung && fileNameOfLabCopy(kernel) == name)
            return qs(kernel.name);
    }
    return {};
}

} // namespace

Workbench::Workbench(Session& session, QStringList compilerFlags, QObject* parent)
    : QObject(parent)
    , m_session(session)
    , m_flags(std::move(compilerFlags))
    , m_job(session) {
    connect(&m_document, &LabDocument::changed, this, &Workbench::followText);
    connect(&m_document, &LabDocument::savedElsewhere, this, &Workbench::run);
    connect(&m_document, &LabDocument::failed, this, &Workbench::failed);
    connect(&m_job, &LabJob::reportChanged, this, &Workbench::followReport);
}

void Workbench::resume() {
    const QString last = m_course.lastFile();
    try {
        if (!last.isEmpty() && (QFile::exists(last) || Draft::of(last)))
            return load(last, starterFor(last));
    } catch (const UserError& error) {
        emit failed(error.message());
    }
    const Exercise& first = Exercise::all(Exercise::trackOfThisMachine()).front();
    load(Course::fileOf(first), first.starter());
}

void Workbench::open(const QString& file) {
    load(file, starterFor(file));
    runIfSaved();
}

void Workbench::openFileOf(const UserKernel& kernel) {
    if (areOneFile(kernel.source().path, m_document.path()))
        return;
    load(kernel.source().path, kernel.source().text);
    runIfSaved();
}

void Workbench::openCopyOf(const Kernel& rung) {
    openCopy(fileNameOfLabCopy(rung), labCopyOf(rung));
}

void Workbench::openSolutionOf(const Exercise& exercise) {
    openCopy("solution-" + exercise.fileName(), exercise.solution());
}

// An earlier copy serves again if it is untouched. Otherwise the new one gets a number.
void Workbench::openCopy(const QString& name, const QByteArray& contents) {
    m_document.keepDraft();
    const QFileInfo plain(labFolder() + '/' + name);
    const auto serves = [&](const QString& file) {
        return !Draft::of(file) && (!QFile::exists(file) || readFile(file) == contents);
    };
    QString file = plain.filePath();
    for (int number = 2; !serves(file); ++number)
        file = QString("%1/%2-%3.%4")
                   .arg(plain.path(), plain.completeBaseName(), QString::number(number),
                        plain.suffix());
    load(file, contents);
    runIfSaved();
}

void Workbench::load(const QString& file, const QByteArray& starter) {
    const QString before = m_document.path();
    m_document.open(file, starter);
    m_order = {};
    followPath();
    m_job.clear();
    emit opened(m_document.path() != before);
}

void Workbench::followPath() {
    m_exercise = Course::exerciseIn(m_document.path());
    m_course.setLastFile(m_document.path());
}

// The file is open, whether or not it can be written.
void Workbench::runIfSaved() {
    const LabDocument::State state = m_document.state();
    try {
        if (state == LabDocument::State::Saved || state == LabDocument::State::New)
            saveAndRun();
    } catch (const UserError& error) {
        emit failed(error.message());
    }
}

void Workbench::saveAndRun() {
    m_document.save();
    run();
}

void Workbench::saveAsAndRun(const QString& file) {
    const Tries tries = m_tries.value(m_document.path());
    m_document.saveAs(file);
    if (!m_tries.contains(m_document.path()))
        m_tries[m_document.path()] = tries;
    followPath();
    run();
}

void Workbench::run() {
    m_order = {.source = {m_document.path(), m_document.bytes(), m_flags},
               .text = m_document.text(),
               .shape = m_order.shape,
               .exercise = m_exercise};
    m_job.start(m_order);
}

void Workbench::setShape(Shape shape) {
    m_session.check({.kernels = {"best"}, .shapes = {{shape}}});
    m_order.shape = shape;
    if (report().stage != LabReport::Stage::Idle)
        m_job.start(m_order);
}

void Workbench::replaceText(const QString& text) {
    m_tries[m_document.path()].add(m_document.text());
    m_document.setText(text);
}

bool Workbench::isStale() const {
    return report().stage != LabReport::Stage::Idle && report().text != m_document.text();
}

void Workbench::followText() {
    if (std::exchange(m_wasStale, isStale()) != isStale())
        emit reportChanged();
}

void Workbench::followReport() {
    m_wasStale = isStale();
    if (report().kernel)
        m_tries[m_document.path()].add(report().text, report().timed);
    if (const std::optional<Goal> now = goal(); now && now->state == Goal::State::Met)
        m_course.markDone(*m_exercise);
    emit reportChanged();
}

// Of a text that has changed, only what the goal is.
std::optional<Goal> Workbench::goal() const {
    if (m_exercise == nullptr)
        return std::nullopt;
    return Goal::of(*m_exercise, isStale() ? LabReport() : report(), m_job.references());
}

TriesChart Workbench::chart() const {
    const LabReport& now = report();
    const ElementType type = now.kernel ? now.kernel->kernel().type() : ElementType::F32;
    const bool isAtGoal = m_exercise != nullptr && m_exercise->shape() == now.shape;
    return TriesChart::of(
        {.machine = m_session.machine(),
         .report = now,
         .earlier = m_tries.value(m_document.path()).worthShowing(now.shape, now.text),
         .ladder = m_job.references().ladderAt(now.shape, type),
         .copiedRung = rungCopiedTo(m_document.path()),
         .solution = isAtGoal ? m_job.references().solutionOf(*m_exercise) : std::nullopt,
         .goal = isAtGoal ? goal().value_or(Goal()).speed : std::nullopt});
}

} // namespace gemmscope
