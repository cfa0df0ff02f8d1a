#include "app/lab/welcome_card.h"

#include "app/lab/exercise_list.h"
#include "app/lab/hindrances_card.h"
#include "app/lab/rightness_card.h"
#include "app/lab/speed_card.h"
#include "app/widgets/button_grid.h"
#include "app/widgets/label.h"

#include <QBoxLayout>

namespace gemmscope {

WelcomeCard::WelcomeCard(const Look& look, Workbench& bench)
    : m_look(look)
    , m_heading(new Label({}, "heading"))
    , m_how(new Label({}, "hint"))
    , m_courseTitle(new Label({}, "title"))
    , m_course(new ExerciseList(look, bench))
    , m_startsTitle(new Label({}, "title"))
    , m_starts(new ButtonGrid(look, 3, ButtonGrid::NoneChecked)) {
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_heading);
    column->addWidget(m_how);
    while (m_questions.size() < 3) {
        const auto [question, answer] =
            m_questions.emplaceBack(new Label({}, "yes"), new Label({}, "hint"));
        auto* pair = new QVBoxLayout;
        pair->setSpacing(0);
        pair->setContentsMargins(0, look.pixels(10), 0, 0);
        pair->addWidget(question);
        pair->addWidget(answer);
        column->addLayout(pair);
    }
    column->addStretch(1);
    column->addWidget(m_courseTitle);
    column->addWidget(m_course);
    column->addStretch(1);
    column->addWidget(m_startsTitle);
    column->addWidget(m_starts);
    connect(m_course, &ExerciseList::exerciseChosen, this, &WelcomeCard::exerciseChosen);
    connect(m_starts->add(), &Button::clicked, this, &WelcomeCard::rungsRequested);
    connect(m_starts->add(), &Button::clicked, this, &WelcomeCard::newFileRequested);
    connect(m_starts->add(), &Button::clicked, this, &WelcomeCard::openRequested);
}

void WelcomeCard::showWelcome() {
    m_heading->setText(Text::tr("Write a kernel of your own"));
    m_how->setText(
        Text::tr("Save it, here with Ctrl+S or in any other editor, and within seconds you know:"));
    const std::pair<QString, QString> words[] = {
        {RightnessCard::title(),
         Text::tr("Awkward sizes are tried, and one that fails is drawn and worked out.")},
        {SpeedCard::title(),
         Text::tr("It is timed on this machine, beside the ladder and your earlier tries.")},
        {HindrancesCard::title(),
         Text::tr("Models of the cache and the pipeline point to the lines that cost most.")}};
    for (qsizetype at = 0; const auto& [question, answer] : words) {
        m_questions[at].first->setText(question);
        m_questions[at++].second->setText(answer);
    }
    m_courseTitle->setText(Text::tr("Follow the course, from three loops to an outer product"));
    m_course->showCourse();
    m_startsTitle->setText(Text::tr("Or go your own way"));
    for (int at = 0;
         const QString& name : {Text::tr("Copy a rung…"), Text::tr("New file…"), Text::tr("Open…")})
        m_starts->button(at++)->setText(name);
    // Elsewhere there is room only for the words, and the buttons are a tap away.
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_courseTitle, m_course, m_startsTitle, m_starts})
        part->setVisible(m_look.form == ScreenForm::Wide);
}

} // namespace gemmscope
