#include "app/window/window.h"

#include "app/sheets/menu_sheet.h"
#include "app/system/platform.h"
#include "app/widgets/messages.h"
#include "app/widgets/touch_style.h"
#include "app/window/kiosk.h"
#include "app/window/toast.h"
#include "app/window/top_bar.h"
#include "core/results/result_file.h"
#include "core/text/machine_text.h"

#include <QClipboard>
#include <QCloseEvent>
#include <QGuiApplication>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace gemmscope {
namespace {

constexpr double zoomStep = 1.25;

QSize firstSizeOn(const QScreen& screen) {
    const QSize room = screen.availableSize();
    return room.width() > 1440 ? QSize(1440, 850).boundedTo(room) : room;
}

} // namespace

Window::Window(Language& language, const Startup& startup)
    : m_language(language)
    , m_startup(startup)
    , m_session(startup.kiosk, startup.sensorRoot)
    , m_style(new TouchStyle(this))
    , m_bar(new TopBar(m_look, language, this))
    , m_pages(new QStackedWidget(this))
    , m_run(new RunPage(m_look, m_session, startup.blasLibraries))
    , m_inside(new InsidePage(m_look, m_session))
    , m_tune(new TunePage(m_look, m_session))
    , m_learn(new LearnPage(m_look, m_session, language))
    , m_toast(new Toast(m_look, this))
    , m_offer(new Toast(m_look, this)) {
    setWindowTitle("gemmscope");
    setWindowIcon(QIcon(":/gemmscope.svg"));
    setAttribute(Qt::WA_StyledBackground);
    setStyle(m_style);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(0);
    column->addWidget(m_bar);
    column->addWidget(m_pages, 1);
    // The Look follows the window's size, and so must not hold it.
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(480, 480);

    for (Page* page : std::initializer_list<Page*>{m_run, m_inside, m_tune, m_learn})
        addPage(page);
    if (!startup.kiosk)
        addLab();
    addShortcuts();
    connect(m_bar, &TopBar::pageChosen, this, &Window::showPage);
    connect(m_bar, &TopBar::otherLanguageRequested, this, [this] { m_language.toggle(); });
    connect(m_bar, &TopBar::menuRequested, this, &Window::openMenu);
    connect(m_tune, &TunePage::tuningChosen, this, &Window::useTuning);
    connect(m_offer, &Toast::clicked, this, &Window::openLastResults);
    connect(&m_session, &Session::readingsChanged, this, &Window::showStatus);
    connect(&m_session, &Session::started, &m_exporter, &Exporter::leaveTimedCpus);
    connect(&m_session, &Session::failed, this, &Window::notify);
    connect(&m_exporter, &Exporter::saving, this, &Window::reportSaving);
    connect(&m_exporter, &Exporter::saved, this, &Window::reportSaved);
    connect(&m_exporter, &Exporter::rendered, this, &Window::copyToClipboard);
    connect(&m_exporter, &Exporter::failed, this, &Window::notify);

    resize(firstSizeOn(*screen()));
    m_look.fitTo(size());
    applyLook();
    showPage(m_run);
}

// The widgets refer to members, which would be gone before QWidget's destructor deleted them.
Window::~Window() {
    m_session.stop();
    m_kiosk.reset();
    hide();
    delete m_pages;
    delete m_bar;
    delete m_toast;
    delete m_offer;
}

void Window::addPage(Page* page) {
    m_pages->addWidget(page);
    m_bar->addPage(page);
    connect(page, &Page::statusChanged, this, &Window::showStatus);
    connect(page, &Page::insideRequested, this, &Window::showInside);
    page->setOffersLab(!m_session.isKiosk());
    connect(page, &Page::labRequested, this, &Window::openInLab);
    connect(page, &Page::exportRequested, this, &Window::openExportSheet);
    new QShortcut(QKeySequence(QString("Alt+%1").arg(m_pages->count())), this,
                  [this, page] { showPage(page); });
}

void Window::addLab() {
    m_lab = new LabPage(m_look, m_session, m_startup.compilerFlags);
    addPage(m_lab);
    connect(m_lab, &LabPage::lessonRequested, this, &Window::showLesson);
    connect(&m_session.shelf(), &KernelShelf::finished, this, [this](const QString& message) {
        if (!message.isEmpty())
            notify(message);
    });
}

void Window::addShortcuts() {
    new QShortcut(QKeySequence("Ctrl+Q"), this, this, &Window::close);
    new QShortcut(QKeySequence("F11"), this, this, &Window::toggleFullScreen);
    new QShortcut(QKeySequence("Ctrl+-"), this, this, &Window::zoomOut);
    new QShortcut(QKeySequence("Ctrl+0"), this, this, &Window::resetZoom);
    // On many keyboards + is = with Shift, and then the two may both match.
    auto* plus = new QShortcut(this);
    plus->setKeys({QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")});
    connect(plus, &QShortcut::activated, this, &Window::zoomIn);
    connect(plus, &QShortcut::activatedAmbiguously, this, &Window::zoomIn);
}

void Window::present() {
    if (m_startup.lab && m_lab != nullptr) {
        if (!m_startup.lab->isEmpty())
            m_lab->workbench().open(*m_startup.lab);
        showPage(m_lab);
    }
    for (const ResultSet& set : m_startup.opened)
        m_run->open(set);
    if (!m_startup.shapes.shapes.isEmpty())
        m_run->choices().setNetwork(m_startup.shapes.shapes);

    if (m_session.isKiosk() || isOnConsole())
        showFullScreen();
    else
        show();

    if (m_session.isKiosk()) {
        m_kiosk = std::make_unique<Kiosk>(*this, m_language);
    } else if (m_startup.opened.isEmpty() && !m_startup.lab) {
        m_run->start();
        if (!m_startup.shapes.notes.isEmpty())
            notify(m_startup.shapes.notes.join(' '));
        else if (!m_session.earlierSessions().isEmpty())
            m_offer->display(Text::tr("Tap here to open the last results again."));
        placeToasts();
    }
}

Page& Window::currentPage() const {
    return *static_cast<Page*>(m_pages->currentWidget());
}

const QString& Window::message() const {
    return m_toast->message();
}

void Window::setBanner(const QString& text) {
    m_bar->setBanner(text);
}

QString Window::banner() const {
    return m_bar->banner();
}

void Window::showPage(Page* page) {
    currentPage().sheets().dismiss();
    if (page != m_run)
        m_offer->hide();
    m_pages->setCurrentWidget(page);
    m_bar->setCurrentPage(page);
    showStatus();
}

void Window::showInside(const Subject& subject, View view) {
    if (attempt(this, [&] { m_inside->explain(subject, view); }))
        showPage(m_inside);
}

void Window::notify(const QString& message) {
    m_offer->hide();
    m_toast->display(message);
    placeToasts();
}

bool Window::event(QEvent* event) {
    if (event->type() == QEvent::StatusTip) { // from showMessage()
        if (const QString tip = static_cast<QStatusTipEvent*>(event)->tip(); !tip.isEmpty())
            notify(tip);
        return true;
    }
    if (event->type() == QEvent::LanguageChange)
        showStatus();
    return QWidget::event(event);
}

void Window::resizeEvent(QResizeEvent* /*event*/) {
    setLook(m_look);
    placeToasts();
}

void Window::closeEvent(QCloseEvent* event) {
    event->setAccepted(!m_session.isKiosk() && m_lab->mayClose());
}

void Window::setLook(Look look) {
    look.fitTo(size());
    const Look old = std::exchange(m_look, look);
    if (look.theme != old.theme || look.unit != old.unit || look.form != old.form) {
        applyLook();
        layout()->activate();
        placeToasts();
    }
}

void Window::applyLook() {
    const char* const names[] = {"small", "upright", "wide"};
    setProperty("form", QString(names[std::size_t(m_look.form)]));
    m_style->setSpacing(m_look.gap());
    setStyleSheet(m_look.styleSheet());
    for (Page* page : m_pages->findChildren<Page*>(Qt::FindDirectChildrenOnly))
        page->arrange();
}

void Window::resetLook() {
    setLook({});
}

void Window::toggleTheme() {
    Look look = m_look;
    look.theme = look.theme->isDark ? &Theme::light() : &Theme::dark();
    setLook(look);
}

void Window::zoomIn() {
    Look look = m_look;
    look.zoomBy(zoomStep, size());
    setLook(look);
}

void Window::zoomOut() {
    Look look = m_look;
    look.zoomBy(1 / zoomStep, size());
    setLook(look);
}

void Window::resetZoom() {
    setLook({.theme = m_look.theme});
}

void Window::toggleFullScreen() {
    if (!m_session.isKiosk())
        setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void Window::showStatus() {
    const Readings& readings = m_session.readings();
    QStringList parts{m_session.machine().name()};
    if (readings != Readings{}) // there are none while idle, or without any sensors
        parts << summaryOf(readings);
    const QString ofPage = currentPage().status();
    m_bar->setStatus(ofPage.isEmpty() ? parts.join(" · ") : ofPage, readings.isTroubled());
}

// An error lies where it is seen. An offer lies in the top bar if it can, where it hides nothing.
void Window::placeToasts() {
    const int margin = m_look.pixels(12);
    const int widest = m_look.pixels(620);
    for (Toast* toast : {m_toast, m_offer}) {
        QRect place(0, 0, std::min(width() - 2 * margin, widest), 0);
        place.setHeight(toast->heightForWidth(place.width()));
        place.moveBottomRight(rect().bottomRight() - QPoint(margin, margin));
        toast->setGeometry(place);
    }
    if (QRect room = m_bar->spareRoom(); !room.isEmpty()) {
        room.setLeft(std::max(room.left(), room.right() - widest));
        m_offer->setGeometry(room);
    }
}

void Window::openMenu() {
    SheetStack& sheets = currentPage().sheets();
    auto* menu = new MenuSheet(sheets, m_session);
    connect(menu, &MenuSheet::otherThemeRequested, this, &Window::toggleTheme);
    connect(menu, &MenuSheet::zoomInRequested, this, &Window::zoomIn);
    connect(menu, &MenuSheet::zoomOutRequested, this, &Window::zoomOut);
    connect(menu, &MenuSheet::zoomResetRequested, this, &Window::resetZoom);
    connect(menu, &MenuSheet::resultsChosen, this, &Window::openResults);
    connect(menu, &MenuSheet::quitRequested, this, &Window::close);
    sheets.open(menu, m_bar->menuButton());
}

void Window::openExportSheet(const QList<NamedFigure>& figures, QWidget* opener) {
    if (m_session.isKiosk())
        return notify(Text::tr("This demonstration saves no files."));
    if (figures.isEmpty())
        return notify(Text::tr("There is nothing to export yet."));
    SheetStack& sheets = currentPage().sheets();
    sheets.open(new ExportSheet(sheets, m_exporter, figures), opener);
}

void Window::reportSaving() {
    notify(Text::tr("Saving…"));
    m_toast->stay();
}

void Window::reportSaved(const QString& file) {
    notify(Text::tr("Saved as %1").arg(file));
}

void Window::copyToClipboard(const QImage& image) {
    QGuiApplication::clipboard()->setImage(image);
    notify(Text::tr("Copied to the clipboard."));
}

void Window::openResults(const QString& file) {
    if (attempt(this, [&] { m_run->open(readResults(file)); }))
        showPage(m_run);
}

void Window::openLastResults() {
    openResults(m_session.earlierSessions().front());
}

void Window::openInLab(const Kernel& kernel, const UserKernel::Shared& user) {
    Workbench& bench = m_lab->workbench();
    const bool isOpen = attempt(this, [&] {
        if (user)
            bench.openFileOf(*user);
        else
            bench.openCopyOf(kernel);
    });
    if (isOpen)
        showPage(m_lab);
}

void Window::showLesson(const QString& id) {
    m_learn->open(id);
    showPage(m_learn);
}

void Window::useTuning(const Request& tuned) {
    m_run->choices().adopt(tuned);
    showPage(m_run);
    notify(Text::tr("The next run uses %1.").arg(tuningText(tuned.tuning)));
}

} // namespace gemmscope
