#pragma once

#include "app/pages/page.h"
#include "app/sheets/tune_choices.h"
#include "app/window/timed_job.h"

class QBoxLayout;

namespace gemmscope {

class ChartView;
class FinalistsCard;
class Label;
class LiveStrip;
class MachineCard;
class Card;
class Sidebar;

// Searches one kernel's parameters, while a heat map fills.
class TunePage final : public Page {
    Q_OBJECT

public:
    TunePage(const Look& look, Session& session);

    QString title() const override;
    void arrange() override;

    TuneChoices& choices() { return m_choices; }
    const std::optional<TuneReport>& report() const { return m_report; }

signals:
    void tuningChosen(const gemmscope::Request& tuned);

private:
    void layOut();
    void retranslate() override;
    void showChoices();
    void showProgress();
    void showMap();
    void showMapWords();

    void chooseKernel();
    void chooseSize();
    void chooseTime();
    void startOrStop();
    void start();
    void startIfBuilt();
    void follow(const Activity& activity);
    void addResult(const Result& result);
    void finish(const QVariant& report);
    void applyWinner();
    void exportResults();

    Session& m_session;
    TuneChoices m_choices;
    TimedJob m_job;
    Request m_searched;
    QList<Result> m_results;
    std::optional<TuneReport> m_report;
    bool m_hasSearched = false;

    Sidebar* m_sidebar;
    Button* m_kernelButton;
    Button* m_sizeButton;
    Button* m_timeButton;
    Button* m_applyButton;
    Button* m_exportButton;
    Button* m_startButton;
    MachineCard* m_machine;
    Card* m_mapCard;
    Label* m_introduction;
    Label* m_mapTitle;
    ChartView* m_map;
    Label* m_caption;
    LiveStrip* m_strip;
    FinalistsCard* m_finalists;
    QBoxLayout* m_pageLayout = nullptr;
    QBoxLayout* m_mainColumn = nullptr;
};

} // namespace gemmscope
