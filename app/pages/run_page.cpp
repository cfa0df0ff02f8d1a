#include "app/pages/run_page.h"

#include "app/charts/chart_view.h"
#include "app/charts/hotspots.h"
#include "app/export/chart_figure.h"
#include "app/pages/headline_bar.h"
#include "app/pages/machine_card.h"
#include "app/pages/run_sidebar.h"
#include "app/pages/speed_table.h"
#include "app/sheets/chart_sheet.h"
#include "app/widgets/label.h"
#include "app/widgets/messages.h"
#include "core/measure/race.h"
#include "core/text/text.h"

#include <QBoxLayout>

namespace gemmscope {

RunPage::RunPage(const Look& look, Session& session, const QStringList& blasLibraries)
    : Page(look)
    , m_session(session)
    , m_choices(session, blasLibraries)
    , m_job(session)
    , m_results(session.machine())
    , m_sidebar(new RunSidebar(sheets(), m_choices))
    , m_machine(new MachineCard(session.machine()))
    , m_chartCard(new Card)
    , m_headline(new HeadlineBar(look))
    , m_chart(new ChartView(look))
    , m_caption(new Label({}, "note"))
    , m_strip(new LiveStrip(look))
    , m_speedCard(new Card)
    , m_speedTitle(new Label({}, "title"))
    , m_speeds(new SpeedTable(look)) {
    layOut();
    m_strip->setTappable(true);
    // Sheets leave the strip in view, so that a change of tiles is seen at once.
    sheets().cover(m_chartCard);
    // The kernels' results come together, and each handing over costs a copy of them all.
    m_afterBurst.setSingleShot(true);

    connect(&m_afterBurst, &QTimer::timeout, this, &RunPage::showResults);
    connect(&m_choices, &RunChoices::changed, this, &RunPage::showPreview);
    connect(&m_choices, &RunChoices::noted, this,
            [this](const QString& note) { showMessage(this, note); });
    connect(&m_job, &TimedJob::starting, this, &RunPage::follow);
    connect(&m_job, &TimedJob::measured, this, &RunPage::addResult);
    connect(&m_job, &TimedJob::finished, this, &RunPage::finish);
    connect(&sheets(), &SheetStack::openChanged, this, &RunPage::makeRoomForSheet);
    connect(m_sidebar, &RunSidebar::chartRequested, this, &RunPage::chooseChart);
    connect(m_sidebar, &RunSidebar::exportRequested, this, &RunPage::exportChart);
    connect(m_sidebar, &RunSidebar::sweepOrLadderRequested, this, &RunPage::startSweepOrLadder);
    connect(m_sidebar, &RunSidebar::whyRequested, this, &RunPage::showWhy);
    connect(m_sidebar, &RunSidebar::startOrStopRequested, this, &RunPage::startOrStop);
    connect(m_chart, &ChartView::chartChanged, this, &RunPage::followChart);
    connect(m_chart, &ChartView::resultTapped, this, &RunPage::showResult);
    connect(m_strip, &LiveStrip::tapped, this, &RunPage::toggleEnlarged);
    showPreview();
    retranslate();
}

QString RunPage::title() const {
    return Text::tr("Run");
}

void RunPage::layOut() {
    m_sidebar->setFiller(m_machine);

    auto* chartColumn = new QVBoxLayout(m_chartCard);
    chartColumn->setSpacing(0);
    chartColumn->addWidget(m_headline);
    chartColumn->addWidget(m_chart, 1);
    chartColumn->addWidget(m_caption);

    auto* speedColumn = new QVBoxLayout(m_speedCard);
    speedColumn->setSpacing(0);
    speedColumn->addWidget(m_speedTitle);
    speedColumn->addWidget(m_speeds, 1);

    m_pageLayout = new QHBoxLayout(this);
    m_mainColumn = new QVBoxLayout;
    auto* below = new QHBoxLayout;
    m_pageLayout->addWidget(m_sidebar);
    m_pageLayout->addLayout(m_mainColumn, 1);
    m_mainColumn->addWidget(m_chartCard);
    m_mainColumn->addLayout(below);
    below->addWidget(m_strip, 5);
    below->addWidget(m_speedCard, 3);
}

void RunPage::arrange() {
    const ScreenForm form = look().form;
    m_sidebar->arrange(m_pageLayout);
    m_chartCard->setVisible(!m_isEnlarged);
    m_speedCard->setVisible(form == ScreenForm::Wide && !m_isEnlarged);
    m_mainColumn->setStretch(0, form == ScreenForm::Wide ? 58 : 64);
    m_mainColumn->setStretch(1, form == ScreenForm::Wide ? 42 : 36);
    m_strip->setMinimumHeight(look().pixels(form == ScreenForm::Upright ? 250 : 156));
    shareRoom();
}

void RunPage::resizeEvent(QResizeEvent* /*event*/) {
    shareRoom();
}

void RunPage::shareRoom() {
    const QSizeF room = look().inUnits(rect()).size();
    const bool hasRoomForLimits = room.width() >= 1500;
    m_speedCard->setMinimumWidth(look().pixels(hasRoomForLimits ? 630 : 470));
    m_speeds->setShowsLimits(hasRoomForLimits);
    // On a board's screen, the plot needs the room.
    m_caption->setVisible(look().form == ScreenForm::Wide || room.height() > 900);
}

void RunPage::retranslate() {
    m_sidebar->retranslate();
    m_machine->showFacts();
    m_chart->setAccessibleName(Text::tr("Chart of the results"));
    m_strip->setAccessibleName(Text::tr("Tiles and micropanels; tap to enlarge"));
    followChart();
    showResults();
}

void RunPage::open(const ResultSet& set) {
    m_job.stop();
    m_results.open(set);
    m_options.expected.clear();
    m_options.expectedKernels.clear();
    showAnew();
}

void RunPage::reset() {
    m_job.stop();
    m_options = {};
    m_choices.reset();
    clearChart();
    m_isEnlarged = false;
    arrange();
}

void RunPage::startOrStop() {
    if (!isRunning())
        return start();
    m_job.stop();
    showHeadline();
}

void RunPage::startSweepOrLadder() {
    const bool wasChosen = attempt(this, [this] {
        if (m_choices.chosen().shapes.size() > 1)
            m_choices.chooseLadder();
        else
            m_choices.chooseSweep();
    });
    if (!wasChosen)
        return;
    m_options.kind.reset();
    start();
}

void RunPage::start() {
    const Request request = m_choices.request();
    KernelShelf& shelf = m_session.shelf();
    shelf.rebuildChanged(request.userKernels);
    if (shelf.buildsToCome() > 0) {
        connect(&shelf, &KernelShelf::finished, this, &RunPage::start,
                Qt::ConnectionType(Qt::SingleShotConnection | Qt::UniqueConnection));
        return m_headline->setNote(Text::tr("Building…"));
    }
    const bool started = attempt(this, [&] {
        m_session.check(request);
        sheets().dismiss();
        launch(request);
    });
    if (!started)
        return;

    constexpr qsizetype mostForVisitors = 500;
    // One sweep may be seen in several forms.
    const bool hasSameShapes = request.shapes == m_options.expected ||
                               (isSweep(request.shapes) && isSweep(m_options.expected) &&
                                std::ranges::equal(request.shapes, m_options.expected, {},
                                                   &NamedShape::shape, &NamedShape::shape));
    // The curves of a file's earlier text would pass for those of this one.
    const auto hasChanged = [this](const UserKernel::Shared& kernel) {
        const UserKernel::Shared before = lastRaced(kernel->name());
        return before && before->source() != kernel->source();
    };
    if (!hasSameShapes || request.soakSeconds > 0 ||
        std::ranges::any_of(request.userKernels, hasChanged))
        m_results.clearMeasured();
    m_results.keepCurvesToCompareWith(request);
    if (m_session.isKiosk() && m_results.measured().size() > mostForVisitors)
        m_results.clearMeasured();
    m_options.expected = request.shapes;
    m_options.expectedKernels.clear();
    for (const QString& name : request.kernels)
        m_options.expectedKernels << &request.kernel(name);
    for (const UserKernel::Shared& kernel : request.userKernels) {
        m_raced.removeOne(kernel);
        m_raced.prepend(kernel);
    }
    showAnew();
}

// The bandwidths take a large buffer, so the opening race does without them.
void RunPage::launch(const Request& request) {
    const bool wantsBandwidths = m_session.machine().bandwidths.isEmpty() && m_hasRun;
    m_job.start(request, [=](Control& control, const Listener& listener) {
        runRace(request, control, listener);
        if (!wantsBandwidths || control.stopped())
            return QVariant();
        return QVariant::fromValue(measureBandwidths(request, control));
    });
    m_hasRun = true;
    m_sidebar->setRunning(true);
}

void RunPage::follow(const Activity& activity) {
    m_strip->follow(activity, m_session.control().watch());
}

void RunPage::addResult(const Result& result) {
    m_results.add(result);
    m_speeds->addResult(result);
    m_afterBurst.start(0);
}

void RunPage::finish(const QVariant& bandwidths) {
    if (bandwidths.isValid()) {
        m_session.setBandwidths(bandwidths.value<QList<Bandwidth>>());
        m_machine->showFacts();
    }
    m_options.expectedKernels.clear();
    m_strip->stopFollowing();
    m_sidebar->setRunning(false);
    showAnew();
}

void RunPage::showResults() {
    m_afterBurst.stop();
    m_chart->setResults(m_results.sets(), m_options);
    showHeadline();
}

// After any change but the coming of a result.
void RunPage::showAnew() {
    const QList<ResultSet> sets = m_results.sets();
    const bool showsFile = !isRunning() && !sets.isEmpty();
    m_speeds->setResults(showsFile ? sets.back().results : m_results.measured());
    showResults();
}

// A ladder and a network have a headline of their own, from all that they show.
std::optional<Headline> RunPage::headline() const {
    const Chart& chart = m_chart->chart();
    if (chart.kind == ChartKind::Ladder || chart.kind == ChartKind::Layers)
        return chart.headline;
    return m_results.headline(!isRunning());
}

void RunPage::showHeadline() {
    const std::optional<Headline> headline = this->headline();
    if (headline)
        m_headline->setHeadline(*headline);
    else if (isRunning())
        m_headline->setNote(Text::tr("Measuring…"));
    else if (m_chart->chart().isEmpty())
        m_headline->setNote(Text::tr("Choose kernels and sizes, and start."));
    else
        m_headline->setNote(m_caption->isHidden() ? m_caption->text() : m_chart->chart().title);

    if (const qsizetype wrong = m_results.wrongCount(); wrong > 0)
        m_headline->setVerdict(
            "✗ " +
                (m_results.hasFailure() ? Text::tr("%1 failed") : Text::tr("%1 wrong")).arg(wrong),
            false);
    else if (!headline || m_results.measured().isEmpty())
        m_headline->setVerdict({}, true);
    else if (m_session.machine().emulated)
        m_headline->setVerdict(Text::tr("emulated"), true);
    else
        m_headline->setVerdict("✓ " + Text::tr("verified"), true);
}

void RunPage::followChart() {
    const Chart& chart = m_chart->chart();
    m_caption->setText(chart.caption);
    m_speeds->setLayers(chart);
    m_speedTitle->setText(m_speeds->showsLayers() ? Text::tr("Slowest layers")
                                                  : Text::tr("Latest speeds"));
    showHeadline();
}

void RunPage::showWhy() {
    std::optional<Result> result = m_chart->chosenResult();
    if (const std::optional<Headline> shown = headline(); !result && shown)
        result = shown->result;
    if (!result && !m_chart->hotspots().isEmpty())
        result = resultOf(m_chart->hotspots().back());
    if (!result)
        return showMessage(this, Text::tr("Nothing has been measured yet."));
    showResult(*result);
}

void RunPage::showResult(const Result& result) {
    showPoint(result, m_results.measured().contains(result) ? lastRaced(result.kernel) : nullptr);
}

UserKernel::Shared RunPage::lastRaced(const QString& name) const {
    const auto raced = std::ranges::find(m_raced, name, &UserKernel::name);
    return raced != m_raced.end() ? *raced : nullptr;
}

void RunPage::showPreview() {
    m_strip->setPreview(m_choices.preview(), sheets().isOpen());
}

void RunPage::makeRoomForSheet(bool isOpen) {
    if (isOpen && std::exchange(m_isEnlarged, false))
        arrange();
    showPreview();
}

void RunPage::toggleEnlarged() {
    sheets().dismiss();
    m_isEnlarged = !m_isEnlarged;
    arrange();
}

void RunPage::chooseChart(QWidget* opener) {
    // Only a search makes a heat map.
    auto* sheet = new ChartSheet(sheets(), m_options, m_results.hasOpenedSearch());
    connect(sheet, &ChartSheet::optionsChosen, this, &RunPage::setChartOptions);
    connect(sheet, &ChartSheet::clearRequested, this, &RunPage::clearChart);
    sheets().open(sheet, opener);
}

void RunPage::setChartOptions(const ChartOptions& options) {
    m_options = options;
    showResults();
}

void RunPage::clearChart() {
    m_results.clear();
    showAnew();
}

void RunPage::exportChart(QWidget* opener) {
    if (m_afterBurst.isActive())
        showResults();
    const QList<ResultSet> sets = m_results.sets();
    if (sets.isEmpty())
        return emit exportRequested({}, opener);
    const auto offer = [this, sets, opener](const Chart& chart) {
        if (isVisible()) // the user may have left while the chart was being made
            emit exportRequested({{Text::tr("Chart"), figureOfChart(chart, sets)}}, opener);
    };
    constexpr qsizetype crowd = 1000; // making a chart of more would hold up the window
    const auto isCrowded = [](const ResultSet& set) { return set.results.size() > crowd; };
    if (m_chart->isUpToDate())
        offer(m_chart->chart());
    else if (std::ranges::none_of(sets, isCrowded))
        offer(makeChart(sets, m_options));
    else
        m_background.run([sets, options = m_options] { return makeChart(sets, options); }, offer);
}

} // namespace gemmscope
