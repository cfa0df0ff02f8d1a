#pragma once

#include "app/pages/live_strip.h"
#include "app/pages/page.h"
#include "app/pages/run_choices.h"

namespace gemmscope {

// Races kernels: the choices, the growing chart, and the live strip beneath it.
class RunPage : public Page {
public:
    RunPage(Shell& shell, QWidget* parent, const QStringList& blasLibraries);

    QString title() const override { return Text::tr("Run"); }
    void refresh() override;

    void start();
    bool isRunning() const { return m_running; }
    RunChoices& choices() { return m_choices; }
    const LiveStrip& strip() const { return m_strip; }

    // Overlays the results of a file.
    void open(const ResultSet& set);
    // Empties the chart, and returns to the first choices.
    void reset();

    // What the chart shows: the opened files, and then this machine.
    QList<ResultSet> shownSets() const;

protected:
    QRectF arrange(QRectF area) override;

private:
    void keepCurvesToCompare(const Request& request);
    void launch(const Request& request, bool race);
    void paintHeadline(Canvas& canvas, QRectF rect) const;
    void paintPlot(Canvas& canvas, QRectF rect) const;
    void exportChart();
    SheetContents chartSheet();

    RunChoices m_choices;
    QList<Result> m_results;
    QList<ResultSet> m_opened;
    ChartOptions m_options;
    bool m_running = false;
    bool m_waitsForLibrary = false;
    bool m_enlarged = false;
    bool m_hasRun = false;
    Picture m_chart;
    LiveStrip m_strip;
    QTimer m_chartPace;
};

} // namespace gemmscope
