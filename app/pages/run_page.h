#pragma once

#include "app/pages/live_strip.h"
#include "app/pages/page.h"
#include "app/pages/run_results.h"
#include "app/sheets/run_choices.h"
#include "app/system/background.h"
#include "app/window/timed_job.h"

class QBoxLayout;

namespace gemmscope {

class ChartView;
class HeadlineBar;
class Label;
class MachineCard;
class Card;
class RunSidebar;
class SpeedTable;

// Races kernels: the choices, the growing chart, and the live strip beneath it.
class RunPage final : public Page {
    Q_OBJECT

public:
    RunPage(const Look& look, Session& session, const QStringList& blasLibraries);

    QString title() const override;
    void arrange() override;

    // A refusal is shown as a message.
    void start();
    bool isRunning() const { return m_job.isRunning(); }
    // Stops any race, and overlays the results of a file.
    void open(const ResultSet& set);
    // Empties the chart, and returns to the first choices.
    void reset();

    RunChoices& choices() { return m_choices; }
    const LiveStrip& strip() const { return *m_strip; }
    // The opened files, and then this machine.
    QList<ResultSet> shownSets() const { return m_results.sets(); }

public slots:
    void addResult(const gemmscope::Result& result);

private:
    void layOut();
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;
    void shareRoom();

    void startOrStop();
    void startSweepOrLadder();
    void launch(const Request& request);
    void follow(const Activity& activity);
    void finish(const QVariant& bandwidths);

    void showResults();
    void showAnew();
    void showHeadline();
    std::optional<Headline> headline() const;
    void followChart();
    void showWhy();
    void showResult(const Result& result);
    UserKernel::Shared lastRaced(const QString& name) const; // null if there is none
    void showPreview();
    void makeRoomForSheet(bool isOpen);
    void toggleEnlarged();

    void chooseChart(QWidget* opener);
    void setChartOptions(const ChartOptions& options);
    void clearChart();
    void exportChart(QWidget* opener);

    Session& m_session;
    RunChoices m_choices;
    TimedJob m_job;
    RunResults m_results;
    ChartOptions m_options;
    // The newest first. The chart and the strip point into them.
    QList<UserKernel::Shared> m_raced;
    bool m_hasRun = false;
    bool m_isEnlarged = false;
    QTimer m_afterBurst;

    RunSidebar* m_sidebar;
    MachineCard* m_machine;
    Card* m_chartCard;
    HeadlineBar* m_headline;
    ChartView* m_chart;
    Label* m_caption;
    LiveStrip* m_strip;
    Card* m_speedCard;
    Label* m_speedTitle;
    SpeedTable* m_speeds;
    QBoxLayout* m_pageLayout = nullptr;
    QBoxLayout* m_mainColumn = nullptr;
    Background m_background;
};

} // namespace gemmscope
