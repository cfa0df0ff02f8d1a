#include "app/pages/tune_page.h"

#include "app/charts/chart_view.h"
#include "app/export/chart_figure.h"
#include "app/pages/finalists_card.h"
#include "app/pages/live_strip.h"
#include "app/pages/machine_card.h"
#include "app/sheets/size_picker.h"
#include "app/sheets/tune_sheets.h"
#include "app/widgets/label.h"
#include "app/widgets/messages.h"
#include "app/widgets/sidebar.h"
#include "core/text/text.h"

#include <QBoxLayout>

namespace gemmscope {
namespace {

// In units: room for the verdict and six finalists.
double finalistsHeight(ScreenForm form) {
    switch (form) {
    case ScreenForm::Small: return 150;
    case ScreenForm::Upright: return 210;
    case ScreenForm::Wide: break;
    }
    return 250;
}

} // namespace

TunePage::TunePage(const Look& look, Session& session)
    : Page(look)
    , m_session(session)
    , m_choices(session)
    , m_job(session)
    , m_sidebar(new Sidebar(look))
    , m_kernelButton(m_sidebar->addButton())
    , m_sizeButton(m_sidebar->addButton())
    , m_timeButton(m_sidebar->addButton())
    , m_applyButton(m_sidebar->addButton())
    , m_exportButton(m_sidebar->addButton())
    , m_startButton(m_sidebar->addButton())
    , m_machine(new MachineCard(session.machine()))
    , m_mapCard(new Card)
    , m_introduction(new Label({}, "hint"))
    , m_mapTitle(new Label({}, "verdict"))
    , m_map(new ChartView(look))
    , m_caption(new Label({}, "note"))
    , m_strip(new LiveStrip(look))
    , m_finalists(new FinalistsCard(look)) {
    layOut();
    m_exportButton->setHidden(session.isKiosk());
    setRole(m_startButton, "primary");

    connect(m_kernelButton, &Button::clicked, this, &TunePage::chooseKernel);
    connect(m_sizeButton, &Button::clicked, this, &TunePage::chooseSize);
    connect(m_timeButton, &Button::clicked, this, &TunePage::chooseTime);
    connect(m_applyButton, &Button::clicked, this, &TunePage::applyWinner);
    connect(m_exportButton, &Button::clicked, this, &TunePage::exportResults);
    connect(m_startButton, &Button::clicked, this, &TunePage::startOrStop);
    connect(m_map, &ChartView::chartChanged, this, &TunePage::showMapWords);
    connect(m_map, &ChartView::resultTapped, this, [this](const Result& result) {
        showPoint(result, m_searched.userKernel(result.kernel));
    });
    connect(&m_choices, &TuneChoices::changed, this, &TunePage::showChoices);
    connect(&m_job, &TimedJob::starting, this, &TunePage::follow);
    connect(&m_job, &TimedJob::measured, this, &TunePage::addResult);
    connect(&m_job, &TimedJob::finished, this, &TunePage::finish);
    retranslate();
}

QString TunePage::title() const {
    return Text::tr("Tune");
}

void TunePage::layOut() {
    m_sidebar->setFiller(m_machine);

    auto* mapColumn = new QVBoxLayout(m_mapCard);
    mapColumn->setSpacing(0);
    mapColumn->addWidget(m_introduction);
    mapColumn->addWidget(m_mapTitle);
    mapColumn->addWidget(m_map, 1);
    mapColumn->addWidget(m_caption);

    auto* main = new QWidget;
    m_pageLayout = new QHBoxLayout(this);
    m_pageLayout->addWidget(m_sidebar);
    m_pageLayout->addWidget(main, 1);
    m_mainColumn = new QVBoxLayout(main);
    auto* below = new QHBoxLayout;
    m_mainColumn->addWidget(m_mapCard);
    m_mainColumn->addLayout(below);
    below->addWidget(m_strip, 1);
    below->addWidget(m_finalists, 2);
    sheets().cover(main);
}

// Until there is a map, the kernel's default blocks take its room.
void TunePage::arrange() {
    const ScreenForm form = look().form;
    m_sidebar->arrange(m_pageLayout);
    m_introduction->setVisible(!m_hasSearched);
    m_mapTitle->setVisible(m_hasSearched);
    m_map->setVisible(m_hasSearched);
    m_caption->setVisible(m_hasSearched && form != ScreenForm::Small);
    m_strip->setVisible(!m_hasSearched || form == ScreenForm::Wide);
    m_finalists->setVisible(m_hasSearched);
    m_finalists->setFixedHeight(look().pixels(finalistsHeight(form)));
    m_mainColumn->setStretch(0, m_hasSearched ? 1 : 0);
    m_mainColumn->setStretch(1, m_hasSearched ? 0 : 1);
}

void TunePage::retranslate() {
    m_applyButton->setText(Text::tr("Apply the winner"));
    m_exportButton->setText(Text::tr("Export"));
    m_introduction->setText(
        Text::tr("The best blocks depend on the caches and on the shape. The search times one "
                 "kernel with many values of mc, kc, nc, register tile and prefetch distance, "
                 "and maps them here.") +
        ' ' + Text::tr("The default is kept unless something really beats it."));
    m_map->setAccessibleName(Text::tr("Heat map"));
    m_machine->showFacts();
    showChoices();
    showProgress();
    showMap();
}

void TunePage::showChoices() {
    const Request& request = m_choices.request();
    m_kernelButton->setSetting(Text::tr("Kernel"),
                               request.kernels.front() + " · " + typeName(request.type));
    m_sizeButton->setSetting(Text::tr("Size"), sizesText(request.shapes));
    m_timeButton->setSetting(Text::tr("Time to search"), secondsText(m_choices.options().seconds));
    m_strip->setPreview(m_choices.preview(), false);
}

// A faded button still answers a tap, with the reason why it can do nothing.
void TunePage::showProgress() {
    setRole(m_applyButton, m_report ? "suggested" : "faded");
    setRole(m_exportButton, m_results.isEmpty() ? "faded" : "");
    showStartOrStop(m_startButton, m_job.isRunning(), Text::tr("Search"));
}

void TunePage::showMap() {
    m_map->setResults({{m_session.machine(), m_results}}, {.kind = ChartKind::Heatmap});
}

void TunePage::showMapWords() {
    const Chart& chart = m_map->chart();
    m_mapTitle->setText(chart.isEmpty() && m_job.isRunning() ? Text::tr("Measuring…")
                                                             : chart.title);
    m_caption->setText(chart.isEmpty() ? QString() : chart.caption);
}

void TunePage::chooseKernel() {
    sheets().open(new TuneKernelSheet(sheets(), m_choices), m_kernelButton);
}

void TunePage::chooseSize() {
    sheets().open(new TuneSizeSheet(sheets(), m_choices), m_sizeButton);
}

void TunePage::chooseTime() {
    sheets().open(new TuneTimeSheet(sheets(), m_choices), m_timeButton);
}

void TunePage::startOrStop() {
    if (m_job.isRunning())
        m_job.stop();
    else
        attempt(this, [this] { start(); });
}

void TunePage::start() {
    const Request request = m_choices.request();
    const TuneOptions options = m_choices.options();
    KernelShelf& shelf = m_session.shelf();
    shelf.rebuildChanged(request.userKernels);
    if (!request.userKernels.isEmpty() && shelf.buildsToCome() > 0) {
        connect(&shelf, &KernelShelf::finished, this, &TunePage::startIfBuilt,
                Qt::ConnectionType(Qt::SingleShotConnection | Qt::UniqueConnection));
        return;
    }
    m_session.check(request);
    sheets().dismiss();
    m_job.start(request, [request, options](Control& control, const Listener& listener) {
        const std::optional<TuneReport> report = runTune(request, options, control, listener);
        return report ? QVariant::fromValue(*report) : QVariant();
    });
    m_searched = request;
    m_results.clear();
    m_report.reset();
    m_hasSearched = true;
    m_finalists->beginSearch();
    arrange();
    showProgress();
    showMap();
}

void TunePage::startIfBuilt() {
    if (!m_choices.request().userKernels.isEmpty())
        attempt(this, [this] { start(); });
}

void TunePage::follow(const Activity& activity) {
    m_finalists->setProgress(activity.done);
    m_strip->follow(activity, m_session.control().watch());
}

void TunePage::addResult(const Result& result) {
    m_results << result;
    m_finalists->addResult(result);
    showProgress();
    showMap();
}

void TunePage::finish(const QVariant& report) {
    m_strip->stopFollowing();
    if (report.isValid()) {
        const auto found = report.value<TuneReport>();
        m_report = found;
        m_strip->setPreview({.kernel = &m_searched.kernel(found.kernel),
                             .shape = found.shape,
                             .tuning = found.winner().tuning,
                             .user = m_searched.userKernel(found.kernel)},
                            false);
    }
    m_finalists->endSearch(m_report);
    showProgress();
    showMapWords();
}

void TunePage::applyWinner() {
    if (!m_report)
        return showMessage(this, Text::tr("There is no winner until a search has finished."));
    if (m_searched.userKernel(m_report->kernel) &&
        !canBeTimed(m_session.shelf().find(m_report->kernel), m_report->type))
        return showMessage(
            this, Text::tr("%1 has changed, and can no longer be timed.").arg(m_report->kernel));
    emit tuningChosen({.kernels = {m_report->kernel},
                       .shapes = {{m_report->shape}},
                       .type = m_report->type,
                       .tuning = m_report->winner().tuning});
}

void TunePage::exportResults() {
    if (m_results.isEmpty())
        return emit exportRequested({}, m_exportButton);
    ResultSet set{m_session.machine(), m_results, {}, Stamp::now()};
    if (m_report)
        set.otherMembers["tune"] = toJson(*m_report);
    Figure figure = chartFigure({set}, {.kind = ChartKind::Heatmap});
    if (m_report && m_searched.kernel(m_report->kernel).role() == Role::Tuned) {
        figure.data["h"] = [report = *m_report, machine = set.machine](const FigureStyle&) {
            return toHeader(report, machine);
        };
    }
    emit exportRequested({{Text::tr("Heat map"), figure}}, m_exportButton);
}

} // namespace gemmscope
