#pragma once

#include "app/lab/workbench.h"
#include "app/widgets/card.h"
#include "app/widgets/look.h"

namespace gemmscope {

class ButtonGrid;
class ExerciseList;
class Label;

// In place of the results until something has been run: what the Lab does, and where to begin.
class WelcomeCard : public Card {
    Q_OBJECT

public:
    WelcomeCard(const Look& look, Workbench& bench);

    void showWelcome();

signals:
    void exerciseChosen(const gemmscope::Exercise& exercise);
    void rungsRequested();
    void newFileRequested();
    void openRequested();

private:
    const Look& m_look;
    Label* m_heading;
    Label* m_how;
    QList<std::pair<Label*, Label*>> m_questions; // each with how it is answered
    Label* m_courseTitle;
    ExerciseList* m_course;
    Label* m_startsTitle;
    ButtonGrid* m_starts;
};

} // namespace gemmscope
