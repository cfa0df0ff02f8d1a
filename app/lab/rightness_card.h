#pragma once

#include "app/lab/lab_card.h"
#include "app/lab/lab_report.h"
#include "app/paint/canvas.h"

namespace gemmscope {

class CaseMap;
class Remarks;

// "Is it right?": what the compiler said, the check's verdict, and a failing case.
class RightnessCard : public LabCard {
    Q_OBJECT

public:
    explicit RightnessCard(const Look& look);

    void showReport(const LabReport& report);
    void arrange();

    static QString title();
    // In a word or two.
    static QString answerOf(const LabReport& report);

signals:
    void lineChosen(int line);
    void caseRequested();

private:
    void showCase(const std::optional<Rightness>& rightness);
    void showElement(const Tapped& tapped);

    Button* m_lookInside;
    Label* m_headline;
    QBoxLayout* m_caseLayout;
    CaseMap* m_map;
    Label* m_details;
    Remarks* m_remarks;
    Rightness m_shown;
};

} // namespace gemmscope
