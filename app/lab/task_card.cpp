#include "app/lab/task_card.h"

#include "app/widgets/label.h"

#include <QBoxLayout>

namespace gemmscope {

TaskCard::TaskCard(const Look& look, Workbench& bench)
    : LabCard(look)
    , m_bench(bench)
    , m_hint(addButton())
    , m_solution(addButton())
    , m_next(addButton())
    , m_task(new Label)
    , m_hints(new Label)
    , m_goal(new Label) {
    for (Label* label : {m_task, m_hints, m_goal})
        column()->addWidget(label);
    column()->addStretch();
    connect(m_hint, &Button::clicked, this, &TaskCard::showNextHint);
    connect(m_solution, &Button::clicked, this, &TaskCard::solutionRequested);
    connect(m_next, &Button::clicked, this, &TaskCard::goOn);
}

void TaskCard::showTask() {
    const Exercise* exercise = m_bench.exercise();
    if (exercise == nullptr)
        return;
    const Course& course = m_bench.course();
    const QString place = Text::tr("Exercise %1 of %2")
                              .arg(Course::numberOf(*exercise))
                              .arg(Exercise::all(Course::trackOf(*exercise)).size());
    setHeading(exercise->title(), course.isDone(*exercise) ? place + " ✓" : place);

    showText(m_task, exercise->task(), look().form == ScreenForm::Small ? "body" : "");
    const QStringList all = exercise->hints();
    QStringList seen;
    for (const QString& hint : all.first(course.hintsSeen(*exercise)))
        seen << Text::tr("Hint %1: %2").arg(seen.size() + 1).arg(hint);
    showText(m_hints, seen.join('\n'), "warning");

    const Goal goal = m_bench.goal().value_or(Goal());
    const bool isMet = goal.state == Goal::State::Met;
    showText(m_goal, goal.text, isMet ? "yes" : "verdict");

    m_hint->setText(Text::tr("Hint"));
    m_hint->setNote(Text::tr("%1 left").arg(all.size() - seen.size()));
    setRole(m_hint, seen.size() < all.size() ? "" : "faded");
    m_solution->setText(Text::tr("Solution"));
    m_next->setText(Text::tr("Next"));
    m_next->setVisible(Course::after(*exercise) != nullptr);
    setRole(m_next, isMet ? "suggested" : "");
}

void TaskCard::showNextHint() {
    m_bench.course().seeNextHint(*m_bench.exercise());
    showTask();
}

void TaskCard::goOn() {
    emit exerciseChosen(*Course::after(*m_bench.exercise()));
}

} // namespace gemmscope
