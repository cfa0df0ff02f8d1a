#pragma once

#include "app/paint/canvas.h"
#include "core/charts/chart.h"

namespace gemmscope {

// The plot area of a chart, and the way from values to points in it.
struct Frame {
    const Chart& chart;
    QRectF plot;

    QPointF place(QPointF value) const {
        return {plot.left() + chart.x.place(value.x()) * plot.width(),
                plot.bottom() - chart.y.place(value.y()) * plot.height()};
    }
    QRectF place(const QRectF& area) const {
        return QRectF(place(area.topLeft()), place(area.bottomRight())).normalized();
    }
};

struct Stroke {
    QList<QPointF> points; // on the canvas
    QPen pen;
};

// Draws the grid and the lines with Qt Charts. It is deprecated from Qt 6.10, so only this
// function's file includes it.
void drawWithQtCharts(Canvas& canvas, const Frame& frame, const QList<Stroke>& strokes);

} // namespace gemmscope
