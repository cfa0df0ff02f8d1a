#pragma once

#include "app/pages/page.h"
#include "core/tune/tuner.h"

namespace gemmscope {

// Searches one kernel's parameters, while a heat map fills.
class TunePage : public Page {
public:
    TunePage(Shell& shell, QWidget* parent);

    QString title() const override { return Text::tr("Tune"); }
    void refresh() override;

    void start();
    void setSeconds(double seconds) { m_options.seconds = seconds; }
    const std::optional<TuneReport>& report() const { return m_report; }

protected:
    QRectF arrange(QRectF area) override;

private:
    QList<ResultSet> sets() const { return {{m_shell.machine(), m_results}}; }
    void chooseType(ElementType type);
    void apply();
    void exportResults();
    void paintMap(Canvas& canvas, QRectF rect) const;
    void paintFinalists(Canvas& canvas, QRectF rect) const;
    SheetContents kernelSheet();

    Request m_request;
    TuneOptions m_options;
    QList<Result> m_results;
    std::optional<TuneReport> m_report;
    bool m_running = false;
    double m_done = 0;
    Picture m_map;
    Picture m_finalists;
};

} // namespace gemmscope
