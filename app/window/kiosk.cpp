#include "app/window/kiosk.h"

#include "app/window/window.h"

#include <QApplication>

namespace gemmscope {
namespace {

// Boards start to throttle at 80 °C.
constexpr double tooHot = 78;
constexpr double coolAgain = 68;

struct Attraction {
    QString caption;
    Subject subject; // no kernel: the race
    View view = View::Tiles;
    int seconds = 12;
};

QList<Attraction> attractions() {
    const auto kernel = [](const char* name) { return findKernel(name, ElementType::F32); };
    const Board* pi = &boardNamed("pi4");
    return {{Text::tr("The same multiplication, written better and better"), {}, View::Tiles, 5},
            {Text::tr("Big matrices are cut into tiles that fit the cache"),
             {kernel("neon-packed"), {8, 12, 6}, {.kc = 3, .tile = TileShape{4, 4}}, pi},
             View::Tiles,
             10},
            {Text::tr("Numbers are lined up in the order they are needed"),
             {kernel("neon-packed"), {13, 21, 10}, {}, pi},
             View::Packing,
             12},
            {Text::tr("One SME2 instruction does 16 multiplications"),
             {kernel("sme2-packed"), {8, 8, 7}, {}, pi},
             View::Registers,
             12},
            {Text::tr("Plain loops keep missing the cache. Touch to explore!"),
             {kernel("naive"), {256, 256, 256}, {}, pi},
             View::Cache,
             10}};
}

} // namespace

Kiosk::Kiosk(Window& window, QString sensorRoot)
    : m_window(window)
    , m_sensorRoot(std::move(sensorRoot))
    , m_firstLanguage(window.language.code()) {
    qApp->installEventFilter(this);
    m_clock.callOnTimeout(this, [this] { tick(); });
    m_clock.start(1000);
    showScene(0);
}

void Kiosk::showScene(int number) {
    const QList<Attraction> all = attractions();
    m_scene = number % int(all.size());
    m_seconds = 0;
    if (m_scene == 0 && m_window.isPausedForHeat())
        m_scene = 1;
    const Attraction& scene = all[m_scene];
    m_window.perform([&] {
        if (scene.subject.kernel != nullptr) {
            m_window.showInside(scene.subject, scene.view);
            if (scene.view != View::Cache) // which has nothing to show while it is cold
                m_window.insidePage().goTo(0);
            return m_window.insidePage().play(true);
        }
        m_window.runPage().reset();
        m_window.showPage(m_window.runPage());
        m_window.runPage().start();
    });
    showBanner();
}

void Kiosk::showBanner() {
    const QString caption =
        m_window.isPausedForHeat()
            ? Text::tr("The board is hot, so the kernels are resting until it cools.")
            : attractions().value(m_scene).caption;
    m_window.setBanner(isAttracting() ? caption : QString());
}

void Kiosk::tick() {
    const double celsius =
        readSensors(Topology::host().cpus().front(), m_sensorRoot).celsius.value_or(0);
    if (const bool hot = celsius >= (m_window.isPausedForHeat() ? coolAgain : tooHot);
        hot != m_window.isPausedForHeat()) {
        m_window.pauseForHeat(hot);
        showBanner();
        if (hot && !isAttracting())
            m_window.notify(
                Text::tr("The board is hot, so the kernels are resting until it cools."));
    }

    // The race's seconds count from its end.
    m_seconds = isAttracting() && m_window.runPage().isRunning() ? 0 : m_seconds + 1;
    if (isAttracting() && m_seconds >= attractions()[m_scene].seconds) {
        showScene(m_scene + 1);
    } else if (!isAttracting() && m_seconds >= idleSeconds) {
        m_window.worker().stop();
        m_window.language.set(m_firstLanguage);
        m_window.look.theme = &Theme::dark();
        m_window.learnPage().openLesson(-1);
        m_window.update();
        showScene(0);
    }
}

bool Kiosk::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseButtonPress && type != QEvent::KeyPress)
        return false;
    m_seconds = 0;
    if (std::exchange(m_scene, -1) < 0)
        return false;
    showBanner();
    return true; // the first touch only takes over
}

} // namespace gemmscope
