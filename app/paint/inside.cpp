#include "app/paint/painters.h"
#include "core/text/text.h"

namespace gemmscope {
namespace {

QString paintTilesView(Canvas& canvas, QRectF rect, const Timeline& timeline,
                       const Moment& moment) {
    const TilesScene scene = TilesScene::of(timeline.plan(), timeline.caches(), {moment});
    if (rect.height() > rect.width()) {
        paintFits(canvas, cutBottom(rect, 108, 8), scene.fits);
        paintLoops(canvas, cutBottom(rect, 160, 8), scene.loops());
    } else {
        QRectF below = cutBottom(rect, std::max(rect.height() * 0.4, 118.0), 6);
        paintLoops(canvas, cutLeft(below, below.width() * 0.46, 16), scene.loops());
        paintFits(canvas, below, scene.fits);
    }
    paintMatrices(canvas, rect, scene, &timeline.memory());
    const QString why = reasonText(scene.plan.reason);
    return why.isEmpty() || moment.phase != Phase::Multiply
               ? scene.caption()
               : scene.caption() + ' ' +
                     Text::tr("The plan is %1: %2.")
                         .arg(packingText(scene.plan.packsA, scene.plan.packsB), why);
}

// Returns the view's own caption.
QString paintView(Canvas& canvas, const QRectF& rect, const InsidePicture& picture,
                  const Moment& moment) {
    const Timeline& timeline = picture.timeline;
    if (picture.view == View::Tiles)
        return paintTilesView(canvas, rect, timeline, moment);
    if (picture.view == View::Packing) {
        const PackingScene scene = PackingScene::of(timeline, moment);
        paintPacking(canvas, rect, scene, timeline, picture.flight);
        return scene.caption();
    }
    if (picture.view == View::Registers) {
        const RegistersScene scene = RegistersScene::of(timeline, moment, canvas.followed);
        QList<NamedMix> mixes{{qs(timeline.plan().kernel->name), scene.mix}};
        if (picture.rival)
            mixes << *picture.rival;
        paintRegisters(canvas, rect, scene, mixes);
        return moment.phase == Phase::Multiply
                   ? (scene.meaning + "  " + QString(scene.formula).replace(' ', QChar::Nbsp))
                         .trimmed()
                   : Text::tr("The microkernel waits while a block is packed. This will be its "
                              "first instruction.");
    }
    paintCache(canvas, rect, CacheScene::of(timeline, moment), picture.counts, timeline, moment);
    return picture.counts.levels.isEmpty() ? QString() : picture.counts.caption();
}

} // namespace

void paintInside(Canvas& canvas, QRectF rect, const InsidePicture& picture) {
    const Moment moment = picture.timeline.steps().at(picture.step);
    const QRectF captionArea = cutBottom(rect,
                                         rect.width() < 560    ? 62
                                         : rect.height() > 400 ? 44
                                                               : 34,
                                         6);
    const QString caption = paintView(canvas, rect, picture, moment);
    canvas.paragraph(captionArea,
                     canvas.followed
                         ? followText(picture.timeline, moment, *canvas.followed) + ' ' + caption
                         : caption,
                     {.size = 15});
}

} // namespace gemmscope
