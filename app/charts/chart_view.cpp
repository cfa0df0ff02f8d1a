#include "app/charts/chart_view.h"

#include "app/charts/hotspots.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QScrollBar>

namespace gemmscope {
namespace {

qsizetype resultsIn(const QList<ResultSet>& sets) {
    qsizetype count = 0;
    for (const ResultSet& set : sets)
        count += set.results.size();
    return count;
}

std::optional<qsizetype> hotspotOf(const QList<Hotspot>& spots, const Result& result) {
    const auto found = std::ranges::find(spots, result, resultOf);
    return found == spots.end() ? std::nullopt : std::optional(found - spots.begin());
}

} // namespace

ChartView::ChartView(const Look& look, QWidget* parent)
    : QWidget(parent)
    , m_look(look)
    , m_scrollBar(new QScrollBar(Qt::Vertical, this))
    , m_recorder(this) {
    setFocusPolicy(Qt::TabFocus);
    m_scrollBar->setRange(0, 0);
    m_scrollBar->hide();
    m_rest.setSingleShot(true);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &ChartView::drawSoon);
    connect(&m_rest, &QTimer::timeout, this, &ChartView::layOut);
    connect(&m_recorder, &ChartRecorder::recorded, this, &ChartView::rasterise);
}

void ChartView::setResults(const QList<ResultSet>& sets, const ChartOptions& options) {
    // A drawing that only lacks the newest results is still worth showing. If it were dropped, a
    // fast race would never be seen.
    const bool onlyAdds = options == m_options && resultsIn(sets) >= resultsIn(m_sets);
    if (options.kind != m_options.kind || options.expected != m_options.expected)
        m_scrollBar->setValue(0);
    m_sets = sets;
    m_options = options;
    m_isBehind = m_isChartStale = true;
    if (!onlyAdds)
        startOver();
    else if (!m_isDrawing && !m_rest.isActive())
        m_rest.start(0);
}

void ChartView::setChart(const Chart& chart) {
    m_givenChart = chart;
    startOver();
}

std::optional<Result> ChartView::chosenResult() const {
    return m_chosen ? std::optional(resultOf(m_hotspots.at(*m_chosen))) : std::nullopt;
}

// A finger is waiting, so there is no rest.
void ChartView::drawSoon() {
    m_isBehind = true;
    if (!m_isDrawing)
        m_rest.start(0);
}

void ChartView::followFormat() {
    if (format() != m_format)
        startOver();
}

void ChartView::startOver() {
    m_background.dropEarlier();
    m_recorder.stop();
    m_isDrawing = false;
    m_isBehind = m_isChartStale = true;
    m_rest.start(0); // changes tend to come together
}

void ChartView::layOut() {
    if (!std::exchange(m_isBehind, false))
        return;
    m_isDrawing = true;
    m_hasFailed = false;
    m_format = format();
    m_drawingTime.start();
    m_isNextChartNew = std::exchange(m_isChartStale, false);
    m_background.run(
        [sets = m_sets, options = m_options,
         known = m_isNextChartNew ? m_givenChart : std::optional(m_chart),
         area = m_look.inUnits(rect()), theme = m_look.theme, position = m_scrollBar->value()] {
        const Chart chart = known ? *known : makeChart(sets, options);
        return std::pair(chart, ChartLayout::of(chart, area, *theme, position));
    },
        [this](const std::pair<Chart, ChartLayout>& made) {
        m_nextChart = made.first;
        m_scroll = made.second.scroll;
        m_recorder.start(made.second);
    }, std::bind_front(&ChartView::giveUp, this));
}

void ChartView::rasterise(const ChartDrawing& drawing) {
    m_background.run([drawing, format = m_format] {
        QImage image(format.size * format.pixelRatio, QImage::Format_ARGB32_Premultiplied);
        if (!image.isNull()) {
            image.fill(Qt::transparent);
            QPainter painter(&image);
            Canvas canvas(painter, *format.theme, format.unit * format.pixelRatio);
            drawing.paint(canvas);
        }
        image.setDevicePixelRatio(format.pixelRatio);
        return std::pair(image, hotspotsOf(drawing.layout));
    }, [this](const std::pair<QImage, QList<Hotspot>>& made) {
        present(made.first, made.second);
    }, std::bind_front(&ChartView::giveUp, this));
}

void ChartView::present(const QImage& image, const QList<Hotspot>& hotspots) {
    if (m_chosen)
        m_chosen = hotspotOf(hotspots, resultOf(m_hotspots.at(*m_chosen)));
    if (m_keyAfterScroll && !m_isBehind && !hotspots.isEmpty()) {
        m_chosen = hotspotAfterKey(hotspots, 0, *m_keyAfterScroll);
        m_keyAfterScroll.reset();
    }
    m_chart = std::exchange(m_nextChart, {});
    m_image = image;
    m_hotspots = hotspots;
    m_isDrawing = false;
    // While results pour in, drawing takes a quarter of a core, and leaves the memory to the race.
    constexpr qint64 longestRest = 1000;
    m_rest.start(m_isNextChartNew ? int(std::min(3 * m_drawingTime.elapsed(), longestRest)) : 0);
    m_scrollBar->setPageStep(int(m_scroll.inView));
    m_scrollBar->setMaximum(int(m_scroll.last));
    m_scrollBar->setVisible(m_scroll.last > 0);
    update();
    if (m_isNextChartNew)
        emit chartChanged();
}

// The last picture stays, and the next change tries again.
void ChartView::giveUp(const QString& message) {
    qWarning("%s", qUtf8Printable(message));
    m_hasFailed = m_isChartStale = true;
    m_isDrawing = false;
    m_rest.start(0);
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawImage(rect(), m_image); // stretched, until there is one of the new size
    if (hasFocus() && (m_chosen || window()->testAttribute(Qt::WA_KeyboardFocusChange)))
        paintFocus(painter);
    followFormat(); // before Qt 6.6, nothing else tells of a screen with finer pixels
}

void ChartView::paintFocus(QPainter& painter) const {
    Canvas canvas(painter, *m_look.theme, m_look.unit);
    canvas.outline(inset(m_look.inUnits(rect()), 0.5, 0.5), canvas.theme.accent, 1, 4);
    if (m_hotspots.isEmpty())
        return;
    const QRectF shape = shapeOf(m_hotspots[chosenHotspot()]);
    const double margin = shape.width() < 1 ? 9 : 2;
    canvas.outline(inset(shape, -margin, -margin), canvas.theme.text, 2, margin);
}

void ChartView::resizeEvent(QResizeEvent* /*event*/) {
    const int barWidth = m_look.pixels(7);
    m_scrollBar->setGeometry(width() - barWidth, 0, barWidth, height());
    followFormat();
}

void ChartView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        startOver();
    else if (event->type() == QEvent::StyleChange)
        followFormat();
    QWidget::changeEvent(event);
}

void ChartView::tapAt(QPointF units) {
    if (m_scroll.last > 0 && inset(m_scroll.noteArea, 0, -12).contains(units)) {
        const bool isAtEnd = m_scrollBar->value() == m_scrollBar->maximum();
        m_scrollBar->triggerAction(isAtEnd ? QScrollBar::SliderToMinimum
                                           : QScrollBar::SliderPageStepAdd);
    } else if (const std::optional<qsizetype> tapped = hotspotAt(m_hotspots, units)) {
        m_chosen = tapped;
        emit resultTapped(resultOf(m_hotspots.at(*tapped)));
    }
}

// A press may be the start of a drag, so only its release is a tap.
void ChartView::mousePressEvent(QMouseEvent* event) {
    m_drag = Drag{event->position().y(), m_scrollBar->value()};
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    constexpr double steadyFinger = 10;
    if (!m_drag || m_scroll.last == 0)
        return;
    const double upward = (m_drag->startY - event->position().y()) / m_look.unit;
    m_drag->hasMoved |= std::abs(upward) > steadyFinger;
    if (m_drag->hasMoved)
        m_scrollBar->setValue(m_drag->startPosition + qRound(upward / m_scroll.stepHeight));
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
        drag && !drag->hasMoved)
        tapAt(event->position() / m_look.unit);
}

void ChartView::wheelEvent(QWheelEvent* event) {
    static_cast<QObject*>(m_scrollBar)->event(event); // sending it would bring it back here
}

// Rows are read from the top, and points come from the left.
qsizetype ChartView::chosenHotspot() const {
    return m_chosen.value_or(m_chart.isInRows() ? 0 : m_hotspots.size() - 1);
}

// From the last one in view, it goes on to what is not.
void ChartView::moveChoice(Qt::Key key) {
    const bool goesOn = key == Qt::Key_Down || key == Qt::Key_Right || key == Qt::Key_End;
    const int position = m_scrollBar->value();
    bool isStuck = true;
    if (!m_hotspots.isEmpty()) {
        const qsizetype from = chosenHotspot();
        m_chosen = hotspotAfterKey(m_hotspots, from, key);
        isStuck = m_chosen == from;
    }
    if (key == Qt::Key_Home || key == Qt::Key_End)
        m_scrollBar->setValue(goesOn ? m_scrollBar->maximum() : 0);
    else if (isStuck)
        m_scrollBar->setValue(position + (goesOn ? 1 : -1));
    if (m_scrollBar->value() != position)
        m_keyAfterScroll = goesOn ? Qt::Key_End : Qt::Key_Home;
    update();
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    if (m_hotspots.isEmpty() && m_scroll.last == 0)
        return event->ignore();
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_Home:
    case Qt::Key_End: return moveChoice(Qt::Key(event->key()));
    case Qt::Key_PageUp: return m_scrollBar->triggerAction(QScrollBar::SliderPageStepSub);
    case Qt::Key_PageDown: return m_scrollBar->triggerAction(QScrollBar::SliderPageStepAdd);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (!m_hotspots.isEmpty())
            emit resultTapped(resultOf(m_hotspots.at(chosenHotspot())));
        return;
    default: event->ignore();
    }
}

} // namespace gemmscope
