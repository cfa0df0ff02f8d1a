#include "app/lab/lab_controls.h"

#include "app/lab/hindrances_card.h"
#include "app/lab/rightness_card.h"
#include "app/lab/speed_card.h"
#include "app/pages/page.h"

#include <QBoxLayout>

namespace gemmscope {

// The keyboard visits the buttons in the order in which they are made.
LabControls::LabControls(const Look& look)
    : m_look(look)
    , m_exercises(new Button(look, {}, this))
    , m_files(new Button(look, {}, this)) {
    for (int number = 0; number <= int(LabPane::Hindrances); ++number) {
        Button* button = m_panes.emplaceBack(new Button(look, {}, this));
        button->setCheckable(true);
        connect(button, &Button::clicked, this,
                [this, number] { emit paneChosen(LabPane(number)); });
    }
    m_inside = new Button(look, {}, this);
    m_run = new Button(look, {}, this);
    setRole(m_run, "primary");
    connect(m_exercises, &Button::clicked, this, [this] { emit exercisesRequested(m_exercises); });
    connect(m_files, &Button::clicked, this, [this] { emit filesRequested(m_files); });
    connect(m_inside, &Button::clicked, this, &LabControls::insideRequested);
    connect(m_run, &Button::clicked, this, &LabControls::runOrStopRequested);
}

void LabControls::arrange() {
    using enum LabPane;
    QList<QList<Button*>> rows;
    switch (m_look.form) {
    case ScreenForm::Wide: rows = {{m_exercises, m_files, m_inside, m_run}}; break;
    case ScreenForm::Upright:
        rows = {{m_exercises, m_files, buttonOf(Task), buttonOf(Code)},
                m_panes.sliced(2),
                {m_inside, m_run}};
        break;
    case ScreenForm::Small:
        rows = {{m_exercises, m_files},
                m_panes.first(2),
                {buttonOf(Rightness)},
                {buttonOf(Speed)},
                {buttonOf(Hindrances)},
                {m_inside},
                {m_run}};
        break;
    }
    delete layout();
    auto* column = new QVBoxLayout(this);
    for (const QList<Button*>& row : std::as_const(rows)) {
        auto* line = new QHBoxLayout;
        column->addLayout(line, 1);
        for (Button* button : row)
            line->addWidget(button, m_look.form == ScreenForm::Wide ? 0 : 1);
    }
    const bool isColumn = m_look.form == ScreenForm::Small;
    setMinimumWidth(isColumn ? m_look.pixels(156) : 0);
    setMaximumWidth(isColumn ? m_look.pixels(156) : QWIDGETSIZE_MAX);
    // It keeps its place under the pointer when it turns into Stop.
    m_run->setMinimumWidth(m_look.form == ScreenForm::Wide ? m_look.pixels(200) : 0);
}

void LabControls::showState(const Workbench& bench, LabPane pane) {
    const LabReport& report = bench.report();
    const bool isWide = m_look.form == ScreenForm::Wide;
    m_exercises->setText(Text::tr("Exercises"));
    m_files->setText(Text::tr("File"));
    m_inside->setText(Text::tr("Look inside"));
    setRole(m_inside, report.kernel && !bench.isStale() ? "" : "faded");
    showStartOrStop(m_run, report.isRunning() && !bench.isStale(), Text::tr("Save and run"));

    buttonOf(LabPane::Task)
        ->setText(bench.goal().value_or(Goal()).state == Goal::State::Met ? "✓ " + Text::tr("Task")
                                                                          : Text::tr("Task"));
    buttonOf(LabPane::Code)->setText(Text::tr("Code"));
    const auto showAnswer = [&](LabPane of, const QString& question, const QString& answer) {
        const bool isIdle = report.stage == LabReport::Stage::Idle;
        buttonOf(of)->setSetting(question, isIdle            ? "–"
                                           : bench.isStale() ? Text::tr("out of date")
                                                             : answer);
        setRole(buttonOf(of), isIdle || bench.isStale() ? "faded" : "");
    };
    showAnswer(LabPane::Rightness, RightnessCard::title(), RightnessCard::answerOf(report));
    showAnswer(LabPane::Speed, SpeedCard::title(), SpeedCard::answerOf(report));
    showAnswer(LabPane::Hindrances, HindrancesCard::title(), HindrancesCard::answerOf(report));
    for (Button* button : std::as_const(m_panes)) {
        button->setChecked(button == buttonOf(pane));
        button->setVisible(!isWide &&
                           (button != buttonOf(LabPane::Task) || bench.exercise() != nullptr));
    }
}

} // namespace gemmscope
