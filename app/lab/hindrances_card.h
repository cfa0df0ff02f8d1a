#pragma once

#include "app/lab/lab_card.h"
#include "app/lab/lab_report.h"

namespace gemmscope {

class Remarks;

// "What holds it back": the models' findings, each with the way to its line and its lesson.
class HindrancesCard : public LabCard {
    Q_OBJECT

public:
    explicit HindrancesCard(const Look& look);

    void showReport(const LabReport& report);

    static QString title();
    // In a word or two.
    static QString answerOf(const LabReport& report);

signals:
    void lineChosen(int line);
    void lessonChosen(const QString& lesson);
    void missesRequested();

private:
    Button* m_lookInside;
    Remarks* m_remarks;
};

} // namespace gemmscope
