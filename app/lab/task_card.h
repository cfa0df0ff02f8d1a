#pragma once

#include "app/lab/lab_card.h"
#include "app/lab/workbench.h"

namespace gemmscope {

// The open exercise: its task, its goal, the hints that were asked for, and the way on.
class TaskCard : public LabCard {
    Q_OBJECT

public:
    TaskCard(const Look& look, Workbench& bench);

    void showTask();

signals:
    void solutionRequested();
    void exerciseChosen(const gemmscope::Exercise& exercise);

private:
    void showNextHint();
    void goOn();

    Workbench& m_bench;
    Button* m_hint;
    Button* m_solution;
    Button* m_next;
    Label* m_task;
    Label* m_hints;
    Label* m_goal;
};

} // namespace gemmscope
