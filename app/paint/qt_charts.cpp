#include "app/paint/chart_frame.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>

namespace gemmscope {
namespace {

// The axes run from 0 to 1, with a Scale's ticks on them. Charts' own log axis drops a series that
// holds a 0, has no ticks over a short range, and reads labels as HTML.
QCategoryAxis* addAxis(QChart& chart, Qt::Alignment side, const Scale& scale, bool gridded,
                       const QColor& colour) {
    auto* axis = new QCategoryAxis;
    axis->setRange(0, 1);
    axis->setStartValue(-1);
    axis->setLabelsVisible(false);
    axis->setLineVisible(false);
    axis->setGridLinePen(QPen(colour, 1));
    axis->setGridLineVisible(gridded);
    for (const Tick& tick : gridded ? scale.ticks : QList<Tick>())
        axis->append(QString::number(axis->count()), scale.place(tick.at));
    chart.addAxis(axis, side);
    return axis;
}

} // namespace

void drawWithQtCharts(Canvas& canvas, const Frame& frame, const QList<Stroke>& strokes) {
    const QRectF& plot = frame.plot;
    const ChartKind kind = frame.chart.kind;
    QGraphicsScene scene;
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    auto* chart = new QChart;
    scene.addItem(chart);
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    QCategoryAxis* x =
        addAxis(*chart, Qt::AlignBottom, frame.chart.x,
                frame.chart.sideways || kind == ChartKind::Roofline, canvas.theme.grid);
    QCategoryAxis* y =
        addAxis(*chart, Qt::AlignLeft, frame.chart.y,
                !frame.chart.sideways && kind != ChartKind::Heatmap, canvas.theme.grid);

    const QRectF around = inset(plot, -40, -40);
    chart->setGeometry(QRectF(QPointF(), around.size()));
    chart->setPlotArea(plot.translated(-around.topLeft()));
    for (const Stroke& stroke : strokes) {
        QList<QPointF> shares;
        for (const QPointF& point : stroke.points)
            shares << QPointF((point.x() - plot.left()) / plot.width(),
                              (plot.bottom() - point.y()) / plot.height());
        auto* series = new QLineSeries;
        series->replace(shares); // append() takes quadratic time
        chart->addSeries(series);
        series->setPen(stroke.pen);
        series->attachAxis(x);
        series->attachAxis(y);
    }
    chart->layout()->activate();

    canvas.painter.save();
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    scene.render(&canvas.painter, around, QRectF(QPointF(), around.size()), Qt::IgnoreAspectRatio);
    canvas.painter.restore();
}

} // namespace gemmscope
