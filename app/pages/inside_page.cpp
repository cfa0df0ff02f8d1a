#include "app/pages/inside_page.h"

#include "app/export/inside_figure.h"
#include "app/inside/compare_sheet.h"
#include "app/inside/inside_controls.h"
#include "app/inside/pane_area.h"
#include "app/inside/transport.h"
#include "app/inside/view_sheet.h"
#include "app/widgets/label.h"
#include "app/widgets/messages.h"
#include "app/window/session.h"
#include "core/text/text.h"

#include <QBoxLayout>
#include <QShortcut>

namespace gemmscope {

InsidePage::InsidePage(const Look& look, const Session& session)
    : Page(look)
    , m_subject({.kernel = findKernel("neon-4x4", ElementType::F32),
                 .shape = {8, 12, 4},
                 .board = &boardNamed("pi4")},
                session.shelf())
    , m_player(tourFor(m_pane))
    , m_transport(new Transport(look, m_player))
    , m_panes(new PaneArea(look, m_player))
    , m_waiting(new Label({}, "caption"))
    , m_controls(new InsideControls(sheets(), m_subject, session.isKiosk()))
    , m_layout(new QHBoxLayout(this)) {
    auto* main = new QWidget;
    auto* column = new QVBoxLayout(main);
    column->addWidget(m_transport); // first, so that a pane does not get the keyboard unasked
    column->insertWidget(0, m_panes, 1);
    column->insertWidget(0, m_waiting, 1);
    m_waiting->setAlignment(Qt::AlignCenter);
    m_waiting->hide();
    m_layout->addWidget(m_controls);
    m_layout->addWidget(main, 1);
    sheets().cover(main);
    addShortcuts();

    listenTo(m_subject);
    connect(&session.shelf(), &KernelShelf::changed, this, [this] {
        m_hasShelfChanged = true;
        followShelf();
    });
    connect(m_controls, &InsideControls::labRequested, this, &InsidePage::openInLab);
    connect(&m_player, &Player::failed, this,
            [this](const QString& message) { showMessage(this, message); });
    connect(&sheets(), &SheetStack::openChanged, this, &InsidePage::enableShortcuts);
    connect(m_panes, &PaneArea::enlargeRequested, this, &InsidePage::toggleAlone);
    connect(m_controls, &InsideControls::paneChosen, this, &InsidePage::setView);
    connect(m_controls, &InsideControls::viewsRequested, this, &InsidePage::chooseView);
    connect(m_controls, &InsideControls::compareRequested, this, &InsidePage::compare);
    connect(m_controls, &InsideControls::exportRequested, this, &InsidePage::exportViews);
}

// They refer to members, which would be gone before QWidget's destructor deleted them.
InsidePage::~InsidePage() {
    delete m_controls;
    delete m_panes->parentWidget();
}

QString InsidePage::title() const {
    return Text::tr("Inside");
}

QString InsidePage::status() const {
    return Text::tr("%1 · model, not timed").arg(modelledText(m_subject.subject()));
}

void InsidePage::addShortcuts() {
    const auto add = [this](const QList<QKeySequence>& keys, const std::function<void()>& action) {
        auto* shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, this, action);
        m_shortcuts << shortcut;
    };
    add({Qt::Key_Right, Qt::Key_Down, Qt::Key_Space, Qt::Key_PageDown},
        [this] { m_player.stepForward(); });
    add({Qt::Key_Left, Qt::Key_Up, Qt::Key_PageUp}, [this] { m_player.stepBack(); });
    add({Qt::Key_M}, [this] { m_player.toNextMultiply(); });
    add({Qt::Key_T}, [this] { m_player.toNextTile(); });
    add({Qt::Key_P}, [this] { m_player.togglePlaying(); });
    add({Qt::Key_Home}, [this] { m_player.goTo(0); });
    add({Qt::Key_0, Qt::Key_Escape}, [this] { setView(View::All); });
    for (int key = Qt::Key_1; const View pane : everyPane)
        add({key++}, [this, pane] { setView(pane); });
}

// A sheet has its own uses for them.
void InsidePage::enableShortcuts() {
    for (QShortcut* shortcut : std::as_const(m_shortcuts))
        shortcut->setEnabled(!sheets().isOpen());
}

void InsidePage::arrange() {
    const ScreenForm form = look().form;
    m_layout->setDirection(form == ScreenForm::Upright ? QBoxLayout::BottomToTop
                                                       : QBoxLayout::LeftToRight);
    m_layout->removeWidget(m_controls);
    barTools()->layout()->removeWidget(m_controls);
    if (form == ScreenForm::Wide)
        barTools()->layout()->addWidget(m_controls);
    else
        m_layout->insertWidget(0, m_controls);
    m_controls->arrange();
    m_controls->show();
    m_transport->arrange();
    showView();
    m_panes->arrange();
}

void InsidePage::retranslate() {
    m_controls->retranslate();
    m_transport->retranslate();
    m_player.remakeScenes();
}

void InsidePage::showEvent(QShowEvent* /*event*/) {
    followShelf();
    m_player.setWatched(true);
}

void InsidePage::hideEvent(QHideEvent* /*event*/) {
    m_player.setWatched(false);
}

View InsidePage::shownView() const {
    return look().form == ScreenForm::Wide ? m_wideView : m_pane;
}

Tour InsidePage::tourFor(View view) const {
    Tour::Explanations explanations{m_subject.explanation()};
    if (m_rival)
        explanations << m_rival->explanation();
    return {explanations, view};
}

void InsidePage::explain(const Subject& subject, View view) {
    {
        const QSignalBlocker quiet(m_subject); // or it would start a tour of its own
        m_subject.setSubject(subject);
    }
    sheets().dismiss();
    m_rival.reset();
    m_pane = view;
    m_wideView = view;
    m_hasShelfChanged = false;
    showWaiting();
    if (isWaiting())
        return startOver();
    Tour tour = tourFor(view);
    constexpr Index someStores = 5; // so that values are seen on their way
    if (view == View::Packing)
        tour.goTo(std::min(tour.step() / 2, someStores));
    m_player.setTour(std::move(tour));
    m_controls->setState(shownView(), false);
    emit statusChanged();
}

void InsidePage::startOver() {
    m_player.setTour(tourFor(shownView()));
    m_controls->setState(shownView(), m_rival != nullptr);
    emit statusChanged();
}

void InsidePage::setView(View view) {
    if (std::ranges::count(everyPane, view) > 0)
        m_pane = view;
    if (look().form == ScreenForm::Wide)
        m_wideView = view;
    sheets().dismiss();
    showView();
}

void InsidePage::showView() {
    m_player.setView(shownView());
    m_controls->setState(shownView(), m_rival != nullptr);
}

void InsidePage::toggleAlone(View pane) {
    setView(shownView() == View::All ? pane : View::All);
}

void InsidePage::chooseView(QWidget* opener) {
    auto* sheet = new ViewSheet(sheets(), shownView());
    connect(sheet, &ViewSheet::viewChosen, this, &InsidePage::setView);
    sheets().open(sheet, opener);
}

void InsidePage::compare(QWidget* opener) {
    const auto addRival = [this] {
        m_rival =
            std::make_unique<SubjectModel>(usualRivalOf(m_subject.subject()), m_subject.shelf());
        listenTo(*m_rival);
        startOver();
    };
    if (!m_rival && !attempt(this, addRival))
        return;
    auto* sheet = new CompareSheet(sheets(), m_subject, *m_rival);
    connect(sheet, &CompareSheet::sizesChosen, this, [this] {
        m_pane = View::Cache;
        m_wideView = m_wideView == View::All ? View::All : View::Cache;
    });
    connect(sheet, &CompareSheet::stopRequested, this, &InsidePage::stopComparing);
    sheets().open(sheet, opener);
}

void InsidePage::stopComparing() {
    m_rival.reset();
    showWaiting();
    startOver();
}

void InsidePage::listenTo(SubjectModel& model) {
    connect(&model, &SubjectModel::changed, this, &InsidePage::startOver);
    connect(&model, &SubjectModel::waitingChanged, this, &InsidePage::showWaiting);
    connect(&model, &SubjectModel::failed, this,
            [this](const QString& message) { showMessage(this, message); });
}

bool InsidePage::isWaiting() const {
    return m_subject.isWaiting() || (m_rival && m_rival->isWaiting());
}

// The old picture would be taken for the new one.
void InsidePage::showWaiting() {
    if (isWaiting()) {
        const Subject awaited = m_subject.isWaiting() ? m_subject.wanted() : m_rival->wanted();
        m_waiting->setText(Text::tr("Running %1 on the model, at %2…")
                               .arg(qs(awaited.kernel->name), shapeText(awaited.shape)));
        m_player.setPlaying(false);
    }
    m_waiting->setVisible(isWaiting());
    m_panes->setVisible(!isWaiting());
}

// A file that is saved in another editor is drawn anew, but only where somebody looks.
void InsidePage::followShelf() {
    if (!isVisible() || !std::exchange(m_hasShelfChanged, false))
        return;
    attempt(this, [this] {
        m_subject.followShelf();
        if (m_rival)
            m_rival->followShelf();
    });
}

void InsidePage::openInLab() {
    const Subject subject = m_subject.wanted();
    if (subject.user || subject.kernel->role() == Role::Rung)
        return emit labRequested(*subject.kernel, subject.user);
    showMessage(this, Text::tr("%1 is spread over many files. The Lab takes a copy of any rung.")
                          .arg(qs(subject.kernel->name)));
}

// What is on the screen comes first.
void InsidePage::exportViews(QWidget* opener) {
    m_player.setPlaying(false);
    QList<View> views{shownView()};
    if (shownView() == View::All)
        views << QList<View>(std::begin(everyPane), std::end(everyPane));
    else
        views << View::All;
    QList<NamedFigure> figures;
    for (const View view : std::as_const(views))
        figures << NamedFigure{titleOf(view), insideFigure(m_player.tour(), view)};
    emit exportRequested(figures, opener);
}

} // namespace gemmscope
