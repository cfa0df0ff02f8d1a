#pragma once

#include "app/lab/lab_card.h"
#include "app/lab/workbench.h"

namespace gemmscope {

class ChartView;

// "How fast is it?": the chart of tries, or why there is no speed.
class SpeedCard : public LabCard {
    Q_OBJECT

public:
    explicit SpeedCard(const Look& look);

    void showReport(const Workbench& bench);

    static QString title();
    // In a word or two.
    static QString answerOf(const LabReport& report);

signals:
    void sizeRequested(QWidget* opener);
    void triesRequested(QWidget* opener);
    void exportRequested(QWidget* opener);
    void resultTapped(const gemmscope::Result& result);

private:
    Button* m_size;
    Button* m_tries;
    Button* m_export;
    Label* m_words;
    Label* m_goal;
    ChartView* m_chart;
};

} // namespace gemmscope
