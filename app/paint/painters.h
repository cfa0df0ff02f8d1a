#pragma once

#include "app/paint/canvas.h"
#include "core/inside/inside_scene.h"

// Each paints one scene from core into a rectangle, and works nothing out but geometry.
namespace gemmscope {

// One frame of the movement from one scene to the next.
struct InsideFrame {
    const InsideScene& scene;
    const InsideScene* before = nullptr;
    double flight = 1; // from 0 to 1, at which it has arrived
    Scales scales = Scales::of(QList<InsideScene>(1, scene)); // GCC 12 fails on {scene}
    double scrolled = 0; // the lines by which the user has moved a listing

    bool isMoving() const { return before != nullptr && flight < 1; }
};

// The bodies of the panes.
void paintSource(Canvas& canvas, QRectF rect, const InsideFrame& frame);
void paintMachineCode(Canvas& canvas, QRectF rect, const InsideFrame& frame);
void paintRegisters(Canvas& canvas, QRectF rect, const InsideFrame& frame);
void paintPipeline(Canvas& canvas, QRectF rect, const InsideFrame& frame);
void paintTiles(Canvas& canvas, QRectF rect, const InsideFrame& frame);
void paintPacking(Canvas& canvas, QRectF rect, const InsideFrame& frame);
void paintCache(Canvas& canvas, QRectF rect, const InsideFrame& frame);

// The current line of the source alone, for beneath another pane.
void paintCurrentLine(Canvas& canvas, QRectF rect, const SourceScene& source);

// A × B = C with their blocks.
void paintMatrices(Canvas& canvas, const QRectF& rect, const TilesScene& scene);
// Small ones then show their values.
void paintMatrices(Canvas& canvas, const QRectF& rect, const InsideFrame& frame);
void paintFits(Canvas& canvas, const QRectF& rect, const QList<Fit>& fits);
void paintLoops(Canvas& canvas, QRectF rect, const QList<LoopLine>& lines);

// The micropanels of the first cursor, in the order of their buffers.
void paintMicropanels(Canvas& canvas, QRectF rect, const TilesScene& scene);

// Three rectangles for A, B and C in a row, as true to their shapes as leaves each visible, and on
// the scale at which the shape `largest` would fill the room.
std::array<QRectF, 3> placeMatrices(const Canvas& canvas, const QRectF& rect, Shape shape,
                                    Shape largest);

// Squares of colour, each with what it means.
struct LegendEntry {
    QString meaning;
    QColor colour;
    bool isOutline = false;
};
void paintLegend(Canvas& canvas, QRectF rect, const QList<LegendEntry>& keys);

} // namespace gemmscope
