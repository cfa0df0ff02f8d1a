#include "app/lab/lab_page.h"

#include "app/export/chart_figure.h"
#include "app/lab/code_editor.h"
#include "app/lab/editor_card.h"
#include "app/lab/hindrances_card.h"
#include "app/lab/lab_sheets.h"
#include "app/lab/rightness_card.h"
#include "app/lab/speed_card.h"
#include "app/lab/task_card.h"
#include "app/lab/welcome_card.h"
#include "app/widgets/messages.h"
#include "app/widgets/scrolling.h"

#include <QBoxLayout>
#include <QShortcut>

namespace gemmscope {

LabPage::LabPage(const Look& look, Session& session, const QStringList& compilerFlags)
    : Page(look)
    , m_bench(session, compilerFlags)
    , m_main(new QWidget)
    , m_code(new EditorCard(look, m_bench))
    , m_task(new TaskCard(look, m_bench))
    , m_welcome(new WelcomeCard(look, m_bench))
    , m_rightness(new RightnessCard(look))
    , m_speed(new SpeedCard(look))
    , m_hindrances(new HindrancesCard(look))
    , m_controls(new LabControls(look)) {
    layOut();
    connectCards();
    auto* save = new QShortcut(this);
    save->setKeys({QKeySequence("Ctrl+S"), QKeySequence("F5")});
    save->setAutoRepeat(false);
    connect(save, &QShortcut::activated, this, &LabPage::saveAndRun);

    connect(&m_bench, &Workbench::opened, this, &LabPage::showOpened);
    connect(&m_bench, &Workbench::reportChanged, this, &LabPage::showReport);
    connect(&m_bench, &Workbench::failed, this,
            [this](const QString& message) { showMessage(this, message); });
    connect(m_controls, &LabControls::paneChosen, this, &LabPage::setPane);
    connect(m_controls, &LabControls::exercisesRequested, this, &LabPage::chooseExercise);
    connect(m_controls, &LabControls::filesRequested, this, [this](QWidget* opener) {
        sheets().open(new LabFileSheet(sheets(), m_bench), opener);
    });
    connect(m_controls, &LabControls::insideRequested, this, &LabPage::lookInside);
    connect(m_controls, &LabControls::runOrStopRequested, this, &LabPage::runOrStop);
    retranslate();
}

// They refer to members, which would be gone before QWidget's destructor deleted them.
LabPage::~LabPage() {
    delete m_controls;
    delete m_main;
}

QString LabPage::title() const {
    return Text::tr("Lab");
}

bool LabPage::mayClose() try {
    m_bench.document().keepDraft();
    return true;
} catch (const UserError& error) {
    showMessage(
        this,
        sentences(
            {Text::tr("The Lab's unsaved text cannot be kept. Save it, or quit again to lose it."),
             error.message()}));
    return std::exchange(m_textWarnedOf, m_bench.document().text()) == m_bench.document().text();
}

void LabPage::layOut() {
    m_left = new QWidget;
    m_leftColumn = new QVBoxLayout(m_left);
    m_leftColumn->addWidget(m_code, 1);
    m_right = new ScrollArea;
    m_rightColumn = new QVBoxLayout(m_right->contents());
    m_rightColumn->addWidget(m_task);
    m_rightColumn->addWidget(m_welcome);
    m_rightColumn->addWidget(m_rightness);
    m_rightColumn->addWidget(m_speed, 1);
    m_rightColumn->addWidget(m_hindrances);

    // Neither side's words may move the line between them.
    auto* sides = new QHBoxLayout(m_main);
    for (QWidget* side : std::initializer_list<QWidget*>{m_left, m_right}) {
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        sides->addWidget(side, side == m_left ? 54 : 46);
    }
    m_layout = new QHBoxLayout(this);
    m_layout->addWidget(m_main, 1);
    sheets().cover(m_main);
}

void LabPage::connectCards() {
    connect(m_task, &TaskCard::exerciseChosen, this, &LabPage::openExercise);
    connect(m_task, &TaskCard::solutionRequested, this,
            [this] { sheets().open(new SolutionSheet(sheets(), m_bench, *m_bench.exercise())); });
    connect(m_welcome, &WelcomeCard::exerciseChosen, this, &LabPage::openExercise);
    connect(m_welcome, &WelcomeCard::rungsRequested, this,
            [this] { sheets().open(new RungsSheet(sheets(), m_bench)); });
    connect(m_welcome, &WelcomeCard::newFileRequested, this,
            [this] { sheets().open(newFileSheet(sheets(), m_bench)); });
    connect(m_welcome, &WelcomeCard::openRequested, this,
            [this] { sheets().open(openFileSheet(sheets(), m_bench)); });
    connect(m_rightness, &RightnessCard::lineChosen, this, &LabPage::goToLine);
    connect(m_rightness, &RightnessCard::caseRequested, this, &LabPage::lookAtCase);
    connect(m_speed, &SpeedCard::sizeRequested, this, [this](QWidget* opener) {
        sheets().open(new LabSizeSheet(sheets(), m_bench), opener);
    });
    connect(m_speed, &SpeedCard::triesRequested, this,
            [this](QWidget* opener) { sheets().open(new TriesSheet(sheets(), m_bench), opener); });
    connect(m_speed, &SpeedCard::exportRequested, this, &LabPage::exportChart);
    connect(m_speed, &SpeedCard::resultTapped, this, &LabPage::showBar);
    connect(m_hindrances, &HindrancesCard::lineChosen, this, &LabPage::goToLine);
    connect(m_hindrances, &HindrancesCard::lessonChosen, this, &LabPage::lessonRequested);
    connect(m_hindrances, &HindrancesCard::missesRequested, this, &LabPage::lookAtMisses);
}

void LabPage::arrange() {
    const ScreenForm form = look().form;
    m_layout->setDirection(form == ScreenForm::Upright ? QBoxLayout::BottomToTop
                                                       : QBoxLayout::LeftToRight);
    m_layout->removeWidget(m_controls);
    barTools()->layout()->removeWidget(m_controls);
    m_leftColumn->removeWidget(m_task);
    m_rightColumn->removeWidget(m_task);
    if (form == ScreenForm::Wide)
        barTools()->layout()->addWidget(m_controls);
    else
        m_layout->insertWidget(0, m_controls);
    // Wherever there is the height for it, the task lies above the code.
    (form == ScreenForm::Small ? m_rightColumn : m_leftColumn)->insertWidget(0, m_task);
    m_controls->arrange();
    m_controls->show();
    m_rightness->arrange();
    showReport();
}

void LabPage::retranslate() {
    m_bench.retranslate();
    m_code->retranslate();
    showReport();
}

bool LabPage::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::Hide) // but not by minimising the window
        m_bench.setMayInterrupt(type == QEvent::Show || event->spontaneous());
    if (type == QEvent::Show && !m_bench.document().isOpen())
        attempt(this, [this] { m_bench.resume(); });
    else if (type == QEvent::Show || (type == QEvent::WindowActivate && isVisible()))
        attempt(this, [this] { m_bench.document().lookAtDisk(); });
    return Page::event(event);
}

void LabPage::showOpened() {
    const bool hasConflict = m_bench.document().state() == LabDocument::State::Conflict;
    m_pane = m_bench.exercise() != nullptr && !hasConflict ? LabPane::Task : LabPane::Code;
    sheets().dismiss();
    showReport();
    if (m_pane == LabPane::Code || look().form == ScreenForm::Wide)
        m_code->editor().setFocus();
    if (m_bench.document().state() == LabDocument::State::Edited)
        showMessage(this, Text::tr("Your unsaved text is back as you left it."));
}

void LabPage::showReport() {
    const LabReport& report = m_bench.report();
    m_task->showTask();
    if (report.stage == LabReport::Stage::Idle) {
        m_welcome->showWelcome();
    } else {
        m_rightness->showReport(report);
        m_speed->showReport(m_bench);
        m_hindrances->showReport(report);
    }
    for (LabCard* card : std::initializer_list<LabCard*>{m_rightness, m_speed, m_hindrances})
        card->setStale(m_bench.isStale());
    showPanes();
}

void LabPage::showPanes() {
    if (m_pane == LabPane::Task && m_bench.exercise() == nullptr)
        m_pane = LabPane::Code;
    const bool isWide = look().form == ScreenForm::Wide;
    const bool isIdle = m_bench.report().stage == LabReport::Stage::Idle;
    const auto shows = [&](LabPane pane) { return isWide || m_pane == pane; };
    const bool showsCode =
        shows(LabPane::Code) || (m_pane == LabPane::Task && look().form == ScreenForm::Upright);
    m_left->setVisible(showsCode);
    m_right->setVisible(isWide || !showsCode);
    m_task->setVisible(shows(LabPane::Task) && m_bench.exercise() != nullptr);
    m_welcome->setVisible(isIdle && (isWide || m_pane > LabPane::Code));
    m_rightness->setVisible(!isIdle && shows(LabPane::Rightness));
    m_speed->setVisible(!isIdle && shows(LabPane::Speed));
    m_hindrances->setVisible(!isIdle && shows(LabPane::Hindrances));
    m_controls->showState(m_bench, m_pane);
}

void LabPage::setPane(LabPane pane) {
    sheets().dismiss();
    m_pane = pane;
    showPanes();
    if (pane == LabPane::Code)
        m_code->editor().setFocus();
}

void LabPage::goToLine(int line) {
    setPane(LabPane::Code);
    m_code->editor().goToLine(line);
}

// The choice in a conflict is above the code.
void LabPage::saveAndRun() {
    sheets().dismiss();
    if (!m_bench.document().isOpen())
        return;
    if (!attempt(this, [this] { m_bench.saveAndRun(); }))
        setPane(LabPane::Code);
    else if (m_left->isHidden() && m_pane == LabPane::Task)
        setPane(LabPane::Rightness);
}

void LabPage::runOrStop() {
    if (m_bench.report().isRunning() && !m_bench.isStale())
        m_bench.stop();
    else
        saveAndRun();
}

void LabPage::openExercise(const Exercise& exercise) {
    attempt(this, [&] { m_bench.open(Course::fileOf(exercise)); });
}

void LabPage::chooseExercise(QWidget* opener) {
    auto* sheet = new ExercisesSheet(sheets(), m_bench);
    connect(sheet, &ExercisesSheet::exerciseChosen, this, &LabPage::openExercise);
    sheets().open(sheet, opener);
}

void LabPage::showBar(const Result& result) {
    const LabReport& report = m_bench.report();
    if (result.kernel != report.name && result.kernel.startsWith(report.name))
        sheets().open(new TriesSheet(sheets(), m_bench));
    else
        showPoint(result, result == report.timed ? report.kernel : nullptr);
}

void LabPage::exportChart(QWidget* opener) {
    if (m_bench.isStale()) // the figure would not say so
        return showMessage(this, Text::tr("Out of date: the text has changed"));
    const TriesChart tries = m_bench.chart();
    if (tries.results.results.isEmpty())
        return emit exportRequested({}, opener);
    Figure figure = figureOfChart(tries.chart, {tries.results});
    figure.stem = "lab";
    emit exportRequested({{Text::tr("Chart"), figure}}, opener);
}

bool LabPage::hasKernelToShow() {
    const bool has = m_bench.report().kernel && !m_bench.isStale();
    if (!has)
        showMessage(this,
                    Text::tr("Inside shows a text once it has been saved, and has compiled."));
    return has;
}

void LabPage::lookInside() {
    const LabReport& report = m_bench.report();
    if (hasKernelToShow())
        emit insideRequested(report.subjectAt(report.shapeToLookAt()),
                             look().form == ScreenForm::Wide ? View::All : View::Source);
}

void LabPage::lookAtCase() {
    const LabReport& report = m_bench.report();
    if (hasKernelToShow() && report.rightness && report.rightness->failure)
        emit insideRequested(report.subjectAt(report.rightness->failure->shape),
                             look().form == ScreenForm::Wide ? View::All : View::Tiles);
}

void LabPage::lookAtMisses() {
    if (hasKernelToShow())
        emit insideRequested(m_bench.report().subjectAt(m_bench.report().shape), View::Cache);
}

} // namespace gemmscope
