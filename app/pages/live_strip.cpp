#include "app/pages/live_strip.h"

#include "app/paint/painters.h"
#include "core/text/text.h"

namespace gemmscope {

LiveStrip::LiveStrip(const Look& look, QWidget* parent, std::function<void()> tapped)
    : Picture(look, parent, [this](Canvas& canvas, const QRectF& rect) { paint(canvas, rect); },
              [tapped = std::move(tapped)](const Tapped&) { tapped(); }) {
    m_frames.callOnTimeout(this, [this] { update(); });
}

void LiveStrip::follow(const Activity& activity, const Watch& watch) {
    if (!m_activity || m_activity->kernel != activity.kernel)
        m_sinceKernel.start();
    m_sincePoint.start();
    m_activity = activity;
    m_watch = &watch;
    // With no CPU to spare, every frame is taken from the kernel.
    const bool sharesCpu =
        (activity.plan ? activity.plan->threads : 1) >= Topology::host().usableThreads;
    if (const int interval = sharesCpu ? 250 : 33;
        !m_frames.isActive() || m_frames.interval() != interval)
        m_frames.start(interval);
}

void LiveStrip::stopFollowing() {
    m_activity.reset();
    m_watch = nullptr;
    m_frames.stop();
    update();
}

void LiveStrip::setPreview(const Subject& subject, bool overrides) {
    if (std::exchange(m_preview, subject) != subject || m_overrides != overrides)
        update();
    m_overrides = overrides;
}

bool LiveStrip::isSlowEnoughToFollow() const {
    return m_activity && (m_activity->expectedSeconds > Activity::slowEnoughToFollow ||
                          m_sincePoint.elapsed() > 700);
}

std::optional<TilesScene> LiveStrip::scene() const {
    if (!m_activity || m_overrides) {
        const Plan plan = m_preview.plan();
        const auto [m, n, k] = plan.shape;
        // Of a small problem the last rows, since that is where any padding is.
        return TilesScene::of(
            plan, m_preview.board->core.caches,
            {Steps(plan).at(Position{m >= 256 ? m * 2 / 5 : m - 1, n * 2 / 5, k * 2 / 5})});
    }
    if (!m_activity->plan)
        return std::nullopt;

    const Plan& plan = *m_activity->plan;
    const Steps steps(plan);
    const int threads = std::min(plan.threads, Watch::watchedThreads);
    QList<Moment> cursors;
    for (int thread = 0; thread < threads; ++thread) {
        constexpr qint64 replayMilliseconds = 2500;
        const double replayed =
            double(m_sinceKernel.elapsed() % replayMilliseconds) / replayMilliseconds;
        cursors << (isSlowEnoughToFollow()
                        ? steps.at(m_watch->position(thread).value_or(Position{}))
                        : steps.at(Index((thread + replayed) / threads * double(steps.count()))));
    }
    return TilesScene::of(plan, Topology::host().kinds.front().caches, cursors);
}

void LiveStrip::paint(Canvas& canvas, QRectF rect) const {
    const std::optional<TilesScene> shown = scene();
    if (!shown)
        return canvas.paragraph(
            rect, Text::tr("Another library is running, and its tiles are its own secret."),
            {15, canvas.theme.dim, Qt::AlignHCenter});

    const Plan& plan = shown->plan;
    const QString name = m_activity && showsRun() ? m_activity->kernel : qs(m_preview.kernel->name);
    const double done = double(shown->cursors.front().step) / double(Steps(plan).count());
    const QString unavailable = showsRun() ? QString() : whyUnavailable(*m_preview.kernel);
    const QString state = !unavailable.isEmpty()   ? Text::tr("model: %1").arg(unavailable)
                          : !showsRun()            ? Text::tr("preview")
                          : isSlowEnoughToFollow() ? Text::tr("live, %1").arg(percentText(done))
                                                   : Text::tr("slow replay");

    const bool enlarged = rect.height() > 330 || (rect.height() > 250 && rect.width() > 560);
    QRectF header = cutTop(rect, 16, 3);
    cutRight(
        header,
        canvas.text(header, state,
                    {smallestText,
                     isSlowEnoughToFollow() && showsRun() ? canvas.theme.accent : canvas.theme.dim,
                     Qt::AlignRight}),
        8);
    cutLeft(header,
            canvas.text(header, name, {.colour = canvas.theme.ofKernel(name), .bold = true}), 8);
    canvas.text(header, shapeText(plan.shape) + " · " + PlanSummary::of(plan).text(),
                {.colour = canvas.theme.dim});

    if (enlarged)
        canvas.paragraph(cutBottom(rect, 32, 4), shown->caption(), {.size = 14});
    if (enlarged || rect.width() < 560) {
        QRectF top = cutTop(rect, rect.height() * (enlarged ? 0.36 : 0.48), 6);
        paintFits(canvas, cutRight(top, top.width() * 0.4, 12), shown->fits);
        paintMatrices(canvas, top, *shown);
    } else {
        QRectF left = cutLeft(rect, rect.width() * 0.41, 14);
        paintFits(canvas, cutBottom(left, 23, 2), shown->fits);
        paintMatrices(canvas, left, *shown);
    }
    paintMicropanels(canvas, rect, *shown);
}

} // namespace gemmscope
