#include "app/window/window.h"

#include "app/system/platform.h"
#include "app/window/kiosk.h"
#include "core/results/result_file.h"
#include "core/text/machine_text.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDateTime>
#include <QFileInfo>
#include <QScreen>
#include <QShortcut>

namespace gemmscope {

Window::Window(Language& chosen, const Startup& startup)
    : Shell(chosen, startup.kiosk)
    , m_startup(startup)
    , m_sheet(look, this, performer())
    , m_run(*this, this, startup.blasLibraries)
    , m_inside(*this, this)
    , m_tune(*this, this)
    , m_learn(*this, this)
    , m_toast(look, this,
              [this](Canvas& canvas, const QRectF& rect) {
                  canvas.fill(inset(rect, -10, -7), canvas.theme.text, cornerRadius);
                  canvas.paragraph(rect, m_message,
                                   {14, canvas.theme.background, Qt::AlignHCenter});
              },
              [this](const Tapped&) {
                  m_toast.hide();
                  perform(std::exchange(m_onMessageTap, nullptr));
              })
    , m_banner(look, this, [this](Canvas& canvas, const QRectF& rect) {
        canvas.paragraph(rect, m_bannerText, {21, canvas.theme.accent, Qt::AlignHCenter, true});
    }) {
    setWindowTitle("gemmscope");
    setWindowIcon(QIcon(":/gemmscope.svg"));
    setMinimumSize(480, 480);
    setAttribute(Qt::WA_OpaquePaintEvent);
    for (Page* page : std::array<Page*, 4>{&m_run, &m_inside, &m_tune, &m_learn}) {
        addToBar([this, page] {
            return Choice{page->title(), [this, page] { showPage(*page); },
                          page == m_page ? Choice::ChosenTab : Choice::Tab};
        });
        new QShortcut(QKeySequence(QString("Alt+%1").arg(m_bar.size())), this,
                      [this, page] { showPage(*page); });
        page->setVisible(page == m_page);
    }
    addToBar([this] {
        return Choice{language.code() == "en" ? "中文" : "EN", [this] {
            language.toggle();
            update();
        }, Choice::Tab};
    });
    addToBar([this] {
        return Choice{.text = "☰", .action = [this] {
            m_sheet.open([this] { return menuSheet(); });
        }, .style = Choice::Tab, .spoken = Text::tr("Menu")};
    });
    new QShortcut(QKeySequence("Ctrl+Q"), this, [this] { close(); });
    new QShortcut(QKeySequence("F11"), this, [this] {
        setWindowState(kiosk ? windowState() : windowState() ^ Qt::WindowFullScreen);
    });

    m_toast.hide();
    m_banner.hide();
    m_toastLife.setSingleShot(true);
    m_toastLife.callOnTimeout(&m_toast, &QWidget::hide);
    // Only while something runs, so that an idle window never wakes.
    m_sensorPace.setInterval(1000);
    m_sensorPace.callOnTimeout(this, [this] {
        m_readings = readSensors(Topology::host().cpus().front(), m_startup.sensorRoot);
        update(0, 0, width(), int(touchSize * look.unit));
    });

    for (const ResultSet& set : startup.opened)
        m_run.open(set);
    if (!startup.shapes.shapes.isEmpty())
        m_run.choices().setShapes(startup.shapes.shapes);
    const QSize room = screen()->availableSize();
    resize(room.width() > 1400 ? QSize(1200, 720).boundedTo(room) : room);
}

Window::~Window() = default;

void Window::addToBar(std::function<Choice()> source) {
    m_bar.emplace_back(look, this, performer(), std::move(source));
}

void Window::present() {
    refresh();
    if (kiosk || isOnConsole())
        showFullScreen();
    else
        show();
    if (kiosk) {
        m_kiosk = std::make_unique<Kiosk>(*this, m_startup.sensorRoot);
    } else if (m_startup.opened.isEmpty()) {
        perform([this] { m_run.start(); });
        if (!m_startup.shapes.notes.isEmpty())
            notify(m_startup.shapes.notes.join(' '));
        else if (!earlierSessions().isEmpty())
            notify(Text::tr("Tap here to open the last results again."),
                   [this] { openResults(earlierSessions().front()); });
    }
}

void Window::showPage(Page& page) {
    m_sheet.dismiss();
    std::exchange(m_page, &page)->hide();
    page.show();
    refresh();
}

void Window::showInside(const Subject& subject, View view) {
    m_inside.explain(subject, view);
    showPage(m_inside);
}

void Window::useTuning(const Request& tuned) {
    m_run.choices().adopt(tuned);
    showPage(m_run);
    notify(Text::tr("The next run uses %1.").arg(tuningText(tuned.tuning)));
}

void Window::openResults(const QString& file) {
    const ResultSet set = readResults(file);
    if (m_run.isRunning())
        worker().stop();
    m_run.open(set);
    showPage(m_run);
}

void Window::notify(const QString& message, std::function<void()> onTap) {
    m_message = message.left(400);
    m_onMessageTap = std::move(onTap);
    m_toast.setAccessibleName(m_message);
    arrange();
    m_toast.show();
    m_toast.raise();
    m_toast.update();
    m_toastLife.start(4000 + 40 * int(m_message.size()));
}

void Window::setBanner(const QString& text) {
    m_bannerText = text;
    m_banner.setVisible(!text.isEmpty());
    m_banner.raise();
    m_banner.update();
}

void Window::refresh() {
    for (Button& button : m_bar)
        button.refresh();
    m_page->refresh();
    arrange();
    m_sheet.refresh();
    if (worker().isBusy() != m_sensorPace.isActive()) {
        worker().isBusy() ? m_sensorPace.start() : m_sensorPace.stop();
        m_readings = {};
    }
    update(0, 0, width(), int(touchSize * look.unit));
}

void Window::arrange() {
    QRectF area = look.inUnits(rect());
    QRectF bar = cutTop(area, touchSize);
    look.place(m_banner, bar);
    const double tabWidth = std::min((bar.width() - 2 * 56) / 4, 92.0);
    for (std::size_t at = 0; at < m_bar.size(); ++at)
        look.place(m_bar[at < 4 ? at : 9 - at],
                   at < 4 ? cutLeft(bar, tabWidth) : cutRight(bar, 56));
    m_statusArea = inset(bar, 8, 0);
    look.place(*m_page, area);
    look.place(m_sheet, m_page->sheetArea().translated(area.topLeft()));

    // An offer lies in the top bar, where it hides nothing. An error lies where it is seen.
    const double width = std::min(area.width() - 24, 620.0);
    const double height = m_message.size() > 140 ? 84 : touchSize + 4;
    look.place(m_toast,
               m_onMessageTap && bar.width() > 200
                   ? bar
                   : QRectF(area.right() - width - 12, area.bottom() - height - 12, width, height));
}

void Window::resizeEvent(QResizeEvent* /*event*/) {
    look.fitTo(size());
    arrange();
}

void Window::closeEvent(QCloseEvent* event) {
    event->setAccepted(!kiosk);
}

void Window::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), look.theme->background);
    Canvas canvas(painter, *look.theme, look.unit);
    canvas.fill({0, 0, look.inUnits(rect()).width(), touchSize}, look.theme->panel);

    QStringList parts{machine().name()};
    if (m_readings != Readings{}) // there are none while idle, or without any sensors
        parts << summaryOf(m_readings);
    const bool troubled = m_readings.isTroubled();
    if (m_statusArea.width() > 90)
        canvas.paragraph(m_statusArea,
                         m_page->status().isEmpty() ? parts.join(" · ") : m_page->status(),
                         {13, troubled ? look.theme->danger : look.theme->dim, Qt::AlignRight});
}

SheetContents Window::menuSheet() {
    const bool dark = look.theme->isDark;
    QList<Choice> choices{{dark ? Text::tr("Light theme") : Text::tr("Dark theme"),
                           [this, dark] {
        look.theme = dark ? &Theme::light() : &Theme::dark();
        update();
    }},
                          {Text::tr("About this machine"),
                           [this] { m_sheet.push([this] { return machineSheet(); }); }}};
    if (kiosk)
        return {Text::tr("Menu"), {{choices, 2}}};

    const auto earlier = [this] {
        QList<Choice> sessions;
        for (const QString& file : earlierSessions().mid(0, 30))
            sessions << Choice{QFileInfo(file).lastModified().toString("yyyy-MM-dd  hh:mm"),
                               [this, file] { openResults(file); }};
        return SheetContents{
            Text::tr("Earlier sessions"),
            {{sessions, 2, sessions.isEmpty() ? Text::tr("There are none yet.") : QString()}}};
    };
    choices << Choice{Text::tr("Open results to compare…"), [this] {
        pushFilePicker(*this, {"*.json"}, [this](const QString& file) { openResults(file); });
    }} << Choice{Text::tr("Earlier sessions"), [this, earlier] {
        m_sheet.push(earlier);
    }} << Choice{Text::tr("Quit"), [this] { close(); }};
    return {Text::tr("Menu"), {{choices, 2}}};
}

SheetContents Window::machineSheet() {
    const Readings readings = readSensors(Topology::host().cpus().front(), m_startup.sensorRoot);
    QStringList lines;
    for (const Fact& fact : factsOf(machine()) + factsOf(readings) +
                                adviceOn(readings, m_startup.sensorRoot) +
                                factsOf(machine().bandwidths))
        lines << fact.name + ":  " + fact.value;
    return {"gemmscope " + QCoreApplication::applicationVersion(), {{{}, 0, lines.join('\n')}}};
}

} // namespace gemmscope
