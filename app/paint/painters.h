#pragma once

#include "app/paint/canvas.h"
#include "core/charts/chart.h"
#include "core/explain/packing_scene.h"
#include "core/explain/registers_scene.h"
#include "core/explain/tiles_scene.h"
#include "core/explain/views.h"

// Each paints one scene from core into a rectangle, and works nothing out but geometry.
namespace gemmscope {

void paintChart(Canvas& canvas, QRectF rect, const Chart& chart);

// A × B = C with their blocks. With a memory, small matrices show their values.
void paintMatrices(Canvas& canvas, const QRectF& rect, const TilesScene& scene,
                   const MemoryMap* memory = nullptr);
void paintFits(Canvas& canvas, const QRectF& rect, const QList<Fit>& fits);
void paintLoops(Canvas& canvas, QRectF rect, const QList<LoopLine>& lines);

// The micropanels of the first cursor, in the order of their buffers.
void paintMicropanels(Canvas& canvas, QRectF rect, const TilesScene& scene);

// `flight` is how far the moving elements have come, from 0 to 1.
void paintPacking(Canvas& canvas, QRectF rect, const PackingScene& scene, const Timeline& timeline,
                  double flight);

struct NamedMix {
    QString kernel;
    Mix mix;
};
void paintRegisters(Canvas& canvas, QRectF rect, const RegistersScene& scene,
                    const QList<NamedMix>& mixes);

// The counts may still be missing.
void paintCache(Canvas& canvas, QRectF rect, const CacheScene& scene, const CacheCounts& counts,
                const Timeline& timeline, const Moment& moment);

// One view of a timeline at one step, with its caption.
struct InsidePicture {
    const Timeline& timeline;
    View view;
    Index step;
    CacheCounts counts = {};
    std::optional<NamedMix> rival = {};
    double flight = 1;
};
void paintInside(Canvas& canvas, QRectF rect, const InsidePicture& picture);

// Three rectangles for A, B and C in a row, as true to their shapes as leaves each visible.
std::array<QRectF, 3> placeMatrices(const Canvas& canvas, const QRectF& rect, Shape shape);

} // namespace gemmscope
