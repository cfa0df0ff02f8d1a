#include "app/paint/register_parts.h"
#include "core/text/text.h"

namespace gemmscope {
namespace {

// The instructions of the whole call, by kind.
void paintMix(Canvas& canvas, QRectF rect, const Mix& mix) {
    const Theme& theme = canvas.theme;
    const QRectF legend = cutBottom(rect, 15, 1);
    cutLeft(rect, canvas.text(rect, Text::tr("This call"), {.colour = theme.dim}), 8);
    cutRight(
        rect,
        canvas.text(
            rect,
            Text::tr("%1 operations for each byte loaded").arg(rateText(mix.operationsPerByte())),
            {.align = Qt::AlignRight, .bold = true}),
        8);
    rect = inset(rect, 0, 4);
    const double scale = rect.width() / double(mix.instructions());
    QList<LegendEntry> keys;
    for (const auto& [count, meaning, colour] :
         {std::tuple(mix.multiplies, Text::tr("multiplies: %1"), theme.accent),
          {mix.loads, Text::tr("loads: %1"), theme.violet},
          {mix.stores, Text::tr("stores: %1"), theme.highlight},
          {mix.others, Text::tr("others: %1"), theme.tint(theme.dim, 0.5)}}) {
        canvas.fill(cutLeft(rect, double(count) * scale), colour);
        keys << LegendEntry{meaning.arg(count), colour};
    }
    paintLegend(canvas, legend, keys);
}

} // namespace

void paintRegisters(Canvas& canvas, QRectF rect, const InsideFrame& frame) {
    const RegistersScene& scene = frame.scene.registers;
    if (rect.height() > 420 || (rect.height() > 320 && rect.width() > 700))
        paintMix(canvas, cutBottom(rect, 31, 6), scene.mix);
    if (frame.scene.isAtEdge() && !frame.scene.skipsTheLoop()) {
        QRectF key = cutBottom(rect, 14, 2);
        canvas.hatch(cutLeft(key, 14, 4));
        canvas.text(key, Text::tr("a lane beyond the edge of its matrix"),
                    {.colour = canvas.theme.dim});
    }
    // A rung's instruction is in the source, and under the compiler's registers in the machine
    // code.
    if (frame.scene.tiles.plan.kernel->role() == Role::Tuned)
        canvas.text(cutTop(rect, 18, 4), scene.assembly, {.size = 13, .bold = true, .mono = true});

    const bool waits = !frame.scene.multiplies();
    const double flight = frame.isMoving() && !waits ? frame.flight : 1;
    if (scene.inZa) {
        paintOuterProduct(canvas, rect, waits ? InsideFrame{frame.scene} : frame);
    } else if (rect.width() < 480 && rect.height() < 330) {
        paintLaneFlow(canvas, rect, scene.flow, flight);
    } else {
        const bool isWide = rect.width() > 1.55 * rect.height();
        const double share = scene.sumRows * scene.sumsPerRow > 4 ? 0.55 : 0.68;
        paintLaneFlow(canvas,
                      isWide ? cutLeft(rect, rect.width() * (share - 0.04), 10)
                             : cutTop(rect, rect.height() * share, 8),
                      scene.flow, flight);
        paintRegisterFile(canvas, rect, scene);
    }
}

} // namespace gemmscope
