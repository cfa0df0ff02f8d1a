#pragma once

#include "app/charts/chart_recorder.h"
#include "app/paint/canvas.h"
#include "app/system/background.h"
#include "app/widgets/look.h"
#include "core/charts/chart.h"

#include <QElapsedTimer>

class QScrollBar;

namespace gemmscope {

// A chart on the screen. It paints no panel of its own behind itself, and no title or caption.
// The chart is made, laid out and turned into pixels in the background. If it does not all
// fit, it scrolls by whole rows or panels.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(const Look& look, QWidget* parent = nullptr);

    // Cheap, however many results there are and however often it is called.
    void setResults(const QList<ResultSet>& sets, const ChartOptions& options);

    // In place of results: one that is made already, and which its maker words again.
    void setChart(const Chart& chart);

    // What is on show, which may lag behind setResults() until chartChanged().
    const Chart& chart() const { return m_chart; }
    // Where taps land, in the units of the Look.
    const QList<Hotspot>& hotspots() const { return m_hotspots; }
    // Whether it shows the newest results, in its present size, theme and language.
    bool isUpToDate() const { return !m_isBehind && !m_isDrawing && !m_hasFailed; }
    // The one that the keyboard or the last tap chose.
    std::optional<Result> chosenResult() const;

signals:
    void chartChanged();
    void resultTapped(const gemmscope::Result& result);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Format {
        QSize size;
        const Theme* theme = nullptr;
        double unit = 1;
        double pixelRatio = 1;

        bool operator==(const Format&) const = default;
    };

    struct Drag {
        double startY = 0;
        int startPosition = 0;
        bool hasMoved = false;
    };

    Format format() const { return {size(), m_look.theme, m_look.unit, devicePixelRatioF()}; }
    void followFormat();
    void startOver();
    void drawSoon();

    // The steps of one drawing.
    void layOut();
    void rasterise(const ChartDrawing& drawing);
    void present(const QImage& image, const QList<Hotspot>& hotspots);
    void giveUp(const QString& message);

    void tapAt(QPointF units);
    void moveChoice(Qt::Key key);
    qsizetype chosenHotspot() const;
    void paintFocus(QPainter& painter) const;

    const Look& m_look;
    QList<ResultSet> m_sets;
    ChartOptions m_options;
    std::optional<Chart> m_givenChart;

    Chart m_chart;
    QImage m_image;
    QList<Hotspot> m_hotspots;
    std::optional<qsizetype> m_chosen;
    std::optional<Qt::Key> m_keyAfterScroll; // Home or End: which of the new hotspots is chosen

    QScrollBar* m_scrollBar;
    ChartLayout::Scroll m_scroll;
    std::optional<Drag> m_drag;

    bool m_isBehind = false;    // something has changed since the last drawing began
    bool m_isChartStale = true; // and not only its place or its size
    bool m_isDrawing = false;
    bool m_hasFailed = false;
    Format m_format; // of that drawing
    Chart m_nextChart;
    bool m_isNextChartNew = false;
    QElapsedTimer m_drawingTime;
    QTimer m_rest;
    ChartRecorder m_recorder;
    Background m_background;
};

} // namespace gemmscope
