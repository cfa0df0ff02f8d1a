#include "app/lab/exercise_list.h"

#include "app/widgets/button_grid.h"

#include <QBoxLayout>

namespace gemmscope {

ExerciseList::ExerciseList(const Look& look, Workbench& bench)
    : m_look(look)
    , m_bench(bench)
    , m_tracks(new ButtonGrid(look))
    , m_exercises(new ButtonGrid(look, 3)) {
    setRole(m_tracks->add("Arm · NEON"), "tab");
    setRole(m_tracks->add("x86 · AVX2"), "tab");
    while (m_exercises->count() < Exercise::all(m_track).size())
        m_exercises->add();
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_tracks);
    column->addWidget(m_exercises);
    connect(m_tracks, &ButtonGrid::chosen, this, &ExerciseList::showTrack);
    connect(m_exercises, &ButtonGrid::chosen, this,
            [this](int number) { emit exerciseChosen(Exercise::all(m_track)[number]); });
    showCourse();
}

void ExerciseList::showCourse() {
    for (const Exercise::Track track : {Exercise::Track::Arm, Exercise::Track::X86})
        m_tracks->button(int(track))
            ->setNote(track == Exercise::trackOfThisMachine()
                          ? Text::tr("for this machine")
                          : Text::tr("on the model, without a speed"));
    m_exercises->setColumns(m_look.form == ScreenForm::Upright ? 2 : 3);
    showTrack(int(m_bench.exercise() != nullptr ? Course::trackOf(*m_bench.exercise()) : m_track));
}

void ExerciseList::showTrack(int track) {
    m_track = Exercise::Track(track);
    m_tracks->setCurrent(track);
    for (int number = 0; const Exercise& exercise : Exercise::all(m_track)) {
        Button* button = m_exercises->button(number++);
        button->setText(QString("%1. %2").arg(number).arg(exercise.title()));
        button->setNote(m_bench.course().isDone(exercise) ? "✓ " + Text::tr("done")
                                                          : Text::tr("to do"));
        button->setChecked(&exercise == m_bench.exercise());
    }
}

} // namespace gemmscope
