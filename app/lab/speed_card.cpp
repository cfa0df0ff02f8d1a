#include "app/lab/speed_card.h"

#include "app/charts/chart_view.h"
#include "app/widgets/label.h"
#include "core/charts/rows.h"

#include <QBoxLayout>

namespace gemmscope {
namespace {

bool isOnlyModelled(const LabReport& report) {
    return report.kernel && !report.kernel->runsHere();
}

// Empty while it may still get one.
QString whyThereIsNoSpeed(const LabReport& report) {
    if (isOnlyModelled(report))
        return sentences(
            {report.kernel->whyNoSpeed(), Text::tr("It is still checked, its misses and its "
                                                   "pipeline are modelled, and Inside draws it.")});
    if (!report.whyNoSpeed.isEmpty())
        return report.whyNoSpeed;
    if (report.timed && !report.hasSpeed())
        return Text::tr("It has no speed at %1: %2.")
            .arg(shapeText(report.shape), remarkOn(*report.timed));
    if (!report.timed && report.stage > LabReport::Stage::Timing)
        return Text::tr("It is timed once it is right at a size worth timing.");
    return {};
}

} // namespace

SpeedCard::SpeedCard(const Look& look)
    : LabCard(look)
    , m_size(addButton())
    , m_tries(addButton())
    , m_export(addButton())
    , m_words(new Label)
    , m_goal(new Label)
    , m_chart(new ChartView(look)) {
    column()->setSpacing(0);
    column()->addWidget(m_words);
    column()->addWidget(m_goal);
    column()->addWidget(m_chart, 1);
    column()->addStretch();
    connect(m_size, &Button::clicked, this, [this] { emit sizeRequested(m_size); });
    connect(m_tries, &Button::clicked, this, [this] { emit triesRequested(m_tries); });
    connect(m_export, &Button::clicked, this, [this] { emit exportRequested(m_export); });
    connect(m_chart, &ChartView::resultTapped, this, &SpeedCard::resultTapped);
}

QString SpeedCard::title() {
    return Text::tr("How fast is it?");
}

QString SpeedCard::answerOf(const LabReport& report) {
    if (report.timed && report.hasSpeed())
        return rateText(report.timed->speed.median) + ' ' + rateUnit(report.timed->type);
    const bool isComing = report.isRunning() && report.stage <= LabReport::Stage::Timing;
    return isComing ? "…" : Text::tr("no speed");
}

void SpeedCard::showReport(const Workbench& bench) {
    const LabReport& report = bench.report();
    const Chart chart = bench.chart().chart;
    const bool hasBars =
        std::ranges::any_of(chart.rows, [](const Row& row) { return row.mark.has_value(); });
    const bool showsChart = !isOnlyModelled(report) && (hasBars || report.isRunning());

    QString note = Text::tr("measured, on one core");
    if (!showsChart)
        note.clear();
    else if (report.hasSpeed() && report.rightness && !report.rightness->isRight())
        note = Text::tr("measured where it is right");
    setHeading(title(), note);
    m_size->setSetting(Text::tr("Size"), shapeText(report.shape));
    m_tries->setSetting(Text::tr("Tries"), QString::number(bench.tries().size()));
    m_export->setText(Text::tr("Export"));
    m_export->setVisible(showsChart);

    const QString words = report.hasSpeed() ? chart.caption : whyThereIsNoSpeed(report);
    showText(m_words, words.isEmpty() ? Text::tr("Measuring…") : words, "");
    // A wide window has the task in view.
    const Goal goal = look().form == ScreenForm::Wide ? Goal() : bench.goal().value_or(Goal());
    showText(m_goal, goal.text, goal.state == Goal::State::Met ? "good" : "note");

    const double rowHeight = look().form == ScreenForm::Upright ? 32 : 25;
    m_chart->setAccessibleName(Text::tr("Chart of the tries"));
    m_chart->setMinimumHeight(
        look().pixels(36 + rowHeight * double(std::max<qsizetype>(chart.rows.size(), 4))));
    m_chart->setVisible(showsChart);
    m_chart->setChart(chart);
}

} // namespace gemmscope
