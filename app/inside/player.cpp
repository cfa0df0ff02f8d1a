#include "app/inside/player.h"

#include "core/inside/navigation.h"
#include "core/machine/machine.h"

namespace gemmscope {
namespace {

constexpr int frameMilliseconds = 16;
constexpr double longestFlightSeconds = 0.55;
constexpr double shortestFlightSeconds = 0.08; // a quicker one would only flicker

} // namespace

Player::Player(Tour tour, QObject* parent)
    : QObject(parent)
    , m_tour(std::move(tour))
    , m_picture{.view = m_tour.view(), .scenes = m_tour.scenes()} {
    m_frames.setInterval(frameMilliseconds);
    connect(&m_frames, &QTimer::timeout, this, &Player::advance);
}

Player::~Player() {
    stopCounting();
}

void Player::setTour(Tour tour) {
    stopCounting();
    m_tour = std::move(tour);
    countMisses();
    arrive(false);
}

void Player::setView(View view) {
    m_tour.setView(view);
    countMisses();
    arrive(false);
}

void Player::follow(std::optional<Cell> cell) {
    m_tour.follow(cell == m_tour.followed() ? std::nullopt : cell);
    arrive(false);
}

bool Player::runToLine(int subject, const LineOfSource& line) {
    setPlaying(false);
    const bool isRun = m_tour.runToLine(subject, line.file, line.line);
    if (isRun)
        arrive(true);
    return isRun;
}

void Player::setWatched(bool watched) {
    m_isWatched = watched;
    if (watched)
        return countMisses();
    stopCounting();
    setPlaying(false);
}

void Player::goTo(Index step) {
    m_tour.goTo(step);
    arrive(false);
}

void Player::stepForward() {
    setPlaying(false);
    if (m_tour.stepBy(true))
        arrive(true);
}

void Player::stepBack() {
    setPlaying(false);
    if (m_tour.stepBy(false))
        arrive(false);
}

void Player::toNextMultiply() {
    setPlaying(false);
    if (m_tour.toNextMultiply())
        arrive(true);
}

void Player::toNextTile() {
    setPlaying(false);
    if (m_tour.toNextTile())
        arrive(true);
}

void Player::remakeScenes() {
    m_tour.retranslate();
    arrive(false);
}

// Whether the view has nothing left to show.
bool Player::isAtEnd() const {
    const StepNumbers& steps = m_tour.timeline().steps();
    const Moment now = steps.at(m_tour.step());
    if (m_tour.view() == View::Packing)
        return now.phase == Phase::Multiply && now.blockOfA == steps.at(steps.count()).blockOfA;
    return now.step == steps.count() - 1;
}

void Player::setPlaying(bool playing) {
    if (std::exchange(m_isPlaying, playing) == playing)
        return;
    if (playing) {
        const bool startsAgain = isAtEnd();
        if (startsAgain)
            goTo(0);
        m_stepsDue = startsAgain ? 0 : 1;
        m_sinceFrame.start();
        m_frames.start();
    }
    emit playingChanged();
}

void Player::changeSpeed() {
    constexpr int fastest = 64;
    m_speed = m_speed < fastest ? 4 * m_speed : 1;
    emit playingChanged();
}

double Player::stepsPerSecond() const {
    const View view = m_tour.view();
    const bool packs = !m_picture.scenes.front().multiplies();
    return m_speed * (view == View::Cache              ? 40
                      : view == View::Tiles            ? 2
                      : packs || view == View::Packing ? 3
                                                       : 1.25);
}

void Player::arrive(bool withFlight) {
    QList<InsideScene> before = std::exchange(m_picture.scenes, m_tour.scenes());
    m_picture.view = m_tour.view();
    m_picture.before = withFlight ? std::move(before) : QList<InsideScene>();
    m_picture.flight = withFlight ? 0 : 1;
    if (withFlight && !m_frames.isActive()) {
        m_sinceFrame.start();
        m_frames.start();
    }
    emit sceneChanged();
}

void Player::advance() {
    const double seconds = std::min(double(m_sinceFrame.restart()) / 1000, 0.1);
    const double flightSeconds =
        m_isPlaying ? std::min(0.7 / stepsPerSecond(), longestFlightSeconds) : longestFlightSeconds;
    if (m_picture.flight < 1) {
        m_picture.flight = std::min(m_picture.flight + seconds / flightSeconds, 1.0);
        emit flightChanged();
    } else if (!m_isPlaying) {
        m_frames.stop();
    }
    if (!m_isPlaying)
        return;

    bool hasMoved = false;
    for (m_stepsDue += seconds * stepsPerSecond(); m_stepsDue >= 1 && m_isPlaying; --m_stepsDue) {
        if (m_tour.stepBy(true))
            hasMoved = true;
        else
            setPlaying(false);
    }
    if (hasMoved)
        arrive(flightSeconds >= shortestFlightSeconds);
}

void Player::countMisses() {
    if (!m_isWatched || m_countIsStale || !needsCounts(m_tour.view()) || !m_tour.counts().isEmpty())
        return;
    m_countIsStale = std::make_shared<std::atomic<bool>>(false);
    const auto count = [subjects = m_tour.subjects(), isStale = m_countIsStale] {
        QList<CacheCounts> counts = countsOf(subjects, [&] { return isStale->load(); });
        returnFreedMemory();
        return counts;
    };
    m_background.run(count, [this](const QList<CacheCounts>& counts) { showCounts(counts); },
                     [this](const QString& message) {
        m_countIsStale.reset();
        emit failed(message);
    });
}

// A movement that is under way goes on.
void Player::showCounts(const QList<CacheCounts>& counts) {
    m_countIsStale.reset();
    m_tour.setCounts(counts);
    m_picture.scenes = m_tour.scenes();
    emit sceneChanged();
}

void Player::stopCounting() {
    if (const auto isStale = std::exchange(m_countIsStale, nullptr))
        *isStale = true;
    m_background.dropEarlier();
}

} // namespace gemmscope
