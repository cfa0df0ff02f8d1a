#pragma once

#include "app/lab/workbench.h"
#include "app/widgets/look.h"

namespace gemmscope {

class ButtonGrid;

// The course of either track, with the open exercise and those that are done marked.
class ExerciseList : public QWidget {
    Q_OBJECT

public:
    ExerciseList(const Look& look, Workbench& bench);

    // Turns to the track of the open exercise.
    void showCourse();

signals:
    void exerciseChosen(const gemmscope::Exercise& exercise);

private:
    void showTrack(int track);

    const Look& m_look;
    Workbench& m_bench;
    Exercise::Track m_track = Exercise::trackOfThisMachine();
    ButtonGrid* m_tracks;
    ButtonGrid* m_exercises;
};

} // namespace gemmscope
