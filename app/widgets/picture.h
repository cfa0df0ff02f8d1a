#pragma once

#include "app/paint/canvas.h"
#include "app/widgets/look.h"

namespace gemmscope {

// A panel that a function paints. A tap reports what it landed on; so do the arrow keys and Enter.
class Picture : public QWidget {
public:
    using Paint = std::function<void(Canvas&, const QRectF&)>;
    using Tap = std::function<void(const Tapped&)>;

    Picture(const Look& look, QWidget* parent, Paint paint, Tap tap = {});

    const QList<Hotspot>& hotspots() const { return m_hotspots; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void tapAt(QPointF point);

    const Look& m_look;
    Paint m_paint;
    Tap m_tap;
    QList<Hotspot> m_hotspots;
    std::optional<QPointF> m_keyboardAt;
};

} // namespace gemmscope
