#include "app/pages/run_page.h"

#include "core/charts/headline.h"
#include "core/measure/race.h"

namespace gemmscope {

RunPage::RunPage(Shell& shell, QWidget* parent, const QStringList& blasLibraries)
    : Page(shell, parent)
    , m_choices(shell, blasLibraries)
    , m_chart(shell.look, this,
              [this](Canvas& canvas, const QRectF& rect) { paintPlot(canvas, rect); },
              [this](const Tapped& tapped) {
                  if (const auto* result = std::get_if<Result>(&tapped))
                      m_shell.perform([&] { openSheet(pointSheet(m_shell, *result)); });
              })
    , m_strip(shell.look, this, [this] {
        m_shell.sheet().dismiss();
        m_enlarged = !m_enlarged;
        rearrange();
        m_shell.refresh();
    }) {
    // Sheets leave the strip in view, so that a change of tiles is seen at once.
    for (Choice (RunChoices::*button)() :
         {&RunChoices::kernelsButton, &RunChoices::sizesButton, &RunChoices::typeButton,
          &RunChoices::blocksButton, &RunChoices::tileButton})
        addToSidebar({[this, button] { return (m_choices.*button)(); }});
    QList<std::function<Choice()>> output{[this] {
        return Choice{Text::tr("Chart"), [this] { openSheet([this] { return chartSheet(); }); }};
    }};
    if (!shell.kiosk)
        output << [this] { return Choice{Text::tr("Export"), [this] { exportChart(); }}; };
    addToSidebar(output);
    addToSidebar(
        {[this] { return startOrStop(m_running, Text::tr("Start"), [this] { start(); }); }});
    m_chartPace.setSingleShot(true);
    m_chartPace.callOnTimeout(this, [this] { m_chart.update(); });
}

QRectF RunPage::arrange(QRectF area) {
    const QRectF whole = area;
    const QRectF below =
        cutBottom(area, isUpright() ? 270 : std::max(156.0, area.height() * 0.35), spacing);
    m_shell.look.place(m_chart, area);
    m_shell.look.place(m_strip, m_enlarged ? whole : below);
    m_chart.setVisible(!m_enlarged);
    return area;
}

void RunPage::refresh() {
    if (m_shell.sheet().isVisible() && std::exchange(m_enlarged, false))
        rearrange();
    Page::refresh();
    m_strip.setPreview(m_choices.preview(), m_shell.sheet().isVisible());
    m_strip.setAccessibleName(Text::tr("Tiles and micropanels; tap to enlarge"));
    m_chart.setAccessibleName(Text::tr("Chart of the results"));
    if (!m_shell.sheet().isVisible())
        m_chart.update();
}

QList<ResultSet> RunPage::shownSets() const {
    return m_results.isEmpty() ? m_opened
                               : m_opened + QList<ResultSet>{{m_shell.machine(), m_results}};
}

void RunPage::open(const ResultSet& set) {
    m_opened << set;
    m_options.expected.clear();
}

void RunPage::reset() {
    if (m_running)
        m_shell.worker().stop();
    m_results.clear();
    m_opened.clear();
    m_options = {};
    m_choices.reset();
    m_enlarged = false;
    rearrange();
}

// An old curve stays if the new run has its kernel and its sizes, but other parameters.
void RunPage::keepCurvesToCompare(const Request& request) {
    const QString core =
        QString::fromStdString(Topology::host().kinds[std::size_t(request.coreKind)].name);
    if (request.shapes != m_options.expected || request.soakSeconds > 0)
        m_results.clear();
    m_results.removeIf([&](const Result& old) {
        if (old.type != request.type || old.purpose != Purpose::Race ||
            !request.kernels.contains(old.kernel))
            return true;
        return old.threads == request.threads && old.core == core &&
               old.tuning ==
                   applicable(request.tuning, kernelNamed(old.kernel, old.type), Target::host());
    });
    constexpr qsizetype mostForVisitors = 500;
    if (m_shell.kiosk && m_results.size() > mostForVisitors)
        m_results.clear();
    m_options.expected = request.shapes;
}

void RunPage::start() {
    const Request request = m_choices.request();
    m_shell.check(request);
    m_shell.sheet().dismiss();
    launch(request, true);
    keepCurvesToCompare(request);
}

// The bandwidths take a large buffer, so the opening race does without them.
void RunPage::launch(const Request& request, bool race) {
    const bool wantsBandwidths =
        m_shell.machine().bandwidths.isEmpty() && (std::exchange(m_hasRun, true) || !race);
    const auto job = [=](Control& control, const Listener& listener) {
        if (race)
            runRace(request, control, listener);
        return wantsBandwidths && !control.stopped() ? measureBandwidths(request, control)
                                                     : QList<Bandwidth>();
    };
    const Listener listener{.starting = [this](const Activity& activity) {
        m_waitsForLibrary = !activity.plan;
        m_strip.follow(activity, m_shell.worker().control().watch());
    }, .measured = [this](const Result& result) {
        m_results << result;
        if (!m_chartPace.isActive()) // a crowded chart is redrawn less often
            m_chartPace.start(int(m_results.size() / 4));
    }};
    m_shell.launch(request, job, listener, [this](const QList<Bandwidth>& bandwidths) {
        if (!bandwidths.isEmpty())
            m_shell.machine().bandwidths = bandwidths;
        m_running = m_waitsForLibrary = false;
        m_strip.stopFollowing();
    });
    m_running = true;
}

void RunPage::exportChart() {
    if (shownSets().isEmpty())
        throw Refusal(Text::tr("There is nothing to export yet."));
    openSheet(exportSheet(m_shell, chartFigure(shownSets(), m_options)));
}

SheetContents RunPage::chartSheet() {
    const std::pair<std::optional<ChartKind>, QString> kinds[] = {
        {std::nullopt, Text::tr("Automatic")},    {ChartKind::Sizes, Text::tr("Against size")},
        {ChartKind::Bars, Text::tr("Bars")},      {ChartKind::Roofline, Text::tr("Roofline")},
        {ChartKind::Time, Text::tr("Over time")}, {ChartKind::Heatmap, Text::tr("Heat map")}};
    QList<Choice> choices;
    for (const auto& [kind, name] : kinds) {
        if (kind == ChartKind::Heatmap && makeChart(m_opened, {kind}).isEmpty())
            continue; // only a search makes one
        choices << Choice{name, [this, kind] {
            m_options.kind = kind;
            m_shell.sheet().dismiss();
            if (kind == ChartKind::Roofline && m_shell.machine().bandwidths.isEmpty() &&
                !m_shell.worker().isBusy())
                launch(m_choices.request(), false);
        }, Choice::chosenIf(kind == m_options.kind)};
    }
    const auto option = [this](const QString& name, bool& setting) {
        return Choice{name, [this, &setting] {
            setting = !setting;
            m_shell.sheet().dismiss();
        }, Choice::chosenIf(setting)};
    };
    const auto clear = [this] {
        m_results.clear();
        m_opened.clear();
        m_shell.sheet().dismiss();
    };
    return {Text::tr("Chart"),
            {{choices.mid(0, 3)},
             {choices.mid(3)},
             {{option(Text::tr("Share of peak"), m_options.shareOfPeak),
               option(Text::tr("Log axis"), m_options.logarithmic),
               {Text::tr("Clear"), clear}}}}};
}

void RunPage::paintHeadline(Canvas& canvas, QRectF rect) const {
    const Theme& theme = canvas.theme;
    const std::optional<Headline> headline = Headline::of(m_results, !m_running);
    const auto wrong = std::ranges::count(m_results, Outcome::Wrong, &Result::outcome);
    if (m_waitsForLibrary && m_shell.worker().control().stopped())
        return void(canvas.text(
            rect, Text::tr("Waiting for the other library, which cannot be interrupted…"),
            {.size = 14}));
    if (!headline && wrong == 0)
        return void(canvas.text(rect,
                                m_running ? Text::tr("Measuring…")
                                : m_opened.isEmpty()
                                    ? Text::tr("Choose kernels and sizes, and start.")
                                    : makeChart(m_opened, m_options).caption,
                                {14, theme.dim}));

    const QString verdict = wrong > 0                    ? "✗ " + Text::tr("%1 wrong").arg(wrong)
                            : m_shell.machine().emulated ? Text::tr("emulated")
                                                         : "✓ " + Text::tr("verified");
    cutRight(
        rect,
        canvas.text(rect, verdict, {13, wrong > 0 ? theme.danger : theme.accent, Qt::AlignRight}),
        8);
    if (!headline)
        return;
    const Result& result = headline->result;
    cutLeft(rect,
            canvas.text(rect, rateText(result.speed.median),
                        {.size = 26, .colour = theme.ofKernel(result.kernel), .bold = true}),
            8);
    canvas.text(rect.translated(0, 3), headline->words, {.size = 14});
}

void RunPage::paintPlot(Canvas& canvas, QRectF rect) const {
    paintHeadline(canvas, cutTop(rect, 28));
    Chart chart = makeChart(shownSets(), m_options);
    if (rect.height() > 260)
        canvas.paragraph(cutBottom(rect, rect.width() < 560 ? 32 : 18, 2), chart.caption,
                         {13, canvas.theme.dim});
    else if (chart.kind == ChartKind::Sizes) // on the smallest screen, the plot needs the room
        chart.x.title.clear();
    paintChart(canvas, rect, chart);
}

} // namespace gemmscope
