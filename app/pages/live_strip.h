#pragma once

#include "app/widgets/picture.h"
#include "core/explain/subject.h"
#include "core/explain/tiles_scene.h"
#include "core/measure/control.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gemmscope {

// The running kernel's tiles and micropanels; or, standing still, those of any kernel.
class LiveStrip : public Picture {
public:
    LiveStrip(const Look& look, QWidget* parent, std::function<void()> tapped);

    // The watch must live until stopFollowing().
    void follow(const Activity& activity, const Watch& watch);
    void stopFollowing();

    // What to show when nothing runs; and if it `overrides`, even while something does.
    void setPreview(const Subject& subject, bool overrides);

    // What the next frame shows. A foreign library has none.
    std::optional<TilesScene> scene() const;

private:
    void paint(Canvas& canvas, QRectF rect) const;
    bool showsRun() const { return m_activity && !m_overrides; }
    bool isSlowEnoughToFollow() const;

    Subject m_preview;
    bool m_overrides = false;
    std::optional<Activity> m_activity;
    const Watch* m_watch = nullptr;
    QElapsedTimer m_sincePoint;
    QElapsedTimer m_sinceKernel;
    QTimer m_frames;
};

} // namespace gemmscope
