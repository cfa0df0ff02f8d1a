#include "app/widgets/picture.h"

#include "app/widgets/button.h"

#include <QKeyEvent>

namespace gemmscope {

Picture::Picture(const Look& look, QWidget* parent, Paint paint, Tap tap)
    : QWidget(parent)
    , m_look(look)
    , m_paint(std::move(paint))
    , m_tap(std::move(tap)) {
    setFocusPolicy(m_tap ? Qt::TabFocus : Qt::NoFocus);
}

void Picture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Canvas canvas(painter, *m_look.theme, m_look.unit);
    const QRectF whole = m_look.inUnits(rect());
    canvas.fill(whole, canvas.theme.panel, cornerRadius);
    m_paint(canvas, inset(whole, 10, 7));
    m_hotspots = canvas.hotspots;
    if (!showsFocus(*this))
        return;
    canvas.outline(inset(whole, 1, 1), canvas.theme.text, 2, cornerRadius);
    if (m_keyboardAt)
        canvas.outline({*m_keyboardAt - QPointF(8, 8), QSizeF(16, 16)}, canvas.theme.text, 2, 8);
}

// A finger covers several points of a chart, and means the nearest.
void Picture::tapAt(QPointF point) {
    const Hotspot* nearest = nullptr;
    const auto distance = [&](const Hotspot& spot) {
        return QLineF(spot.area.center(), point).length();
    };
    for (const Hotspot& spot : m_hotspots) {
        if (spot.area.contains(point) &&
            (nearest == nullptr || distance(spot) <= distance(*nearest)))
            nearest = &spot;
    }
    if (m_tap)
        m_tap(nearest != nullptr ? nearest->at(point) : Tapped());
}

void Picture::mousePressEvent(QMouseEvent* event) {
    if (!m_tap)
        return event->ignore();
    tapAt(event->position() / m_look.unit);
}

void Picture::keyPressEvent(QKeyEvent* event) {
    constexpr double stride = 14;
    const QRectF whole = m_look.inUnits(rect());
    const QPointF at = m_keyboardAt.value_or(
        m_hotspots.isEmpty() ? whole.center() : m_hotspots.back().area.center());
    const auto move = [&](double x, double y) {
        m_keyboardAt = QPointF(std::clamp(at.x() + x, 0.0, whole.width()),
                               std::clamp(at.y() + y, 0.0, whole.height()));
        update();
    };
    switch (event->key()) {
    case Qt::Key_Left: return move(-stride, 0);
    case Qt::Key_Right: return move(stride, 0);
    case Qt::Key_Up: return move(0, -stride);
    case Qt::Key_Down: return move(0, stride);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: return tapAt(at);
    default: event->ignore();
    }
}

} // namespace gemmscope
