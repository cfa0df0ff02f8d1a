#include "app/widgets/scrubber.h"

#include "app/paint/canvas.h"
#include "app/widgets/button.h"

#include <QMouseEvent>

namespace gemmscope {

Scrubber::Scrubber(const Look& look, QWidget* parent, std::function<void(double)> moved)
    : QAbstractSlider(parent)
    , m_look(look) {
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setRange(0, 10'000);
    setSingleStep(100);
    setPageStep(1000);
    connect(this, &Scrubber::valueChanged, this,
            [this, moved = std::move(moved)](int now) { moved(double(now) / maximum()); });
}

void Scrubber::setPlace(double share, const QString& label) {
    const QSignalBlocker quiet(this);
    setValue(int(share * maximum()));
    m_label = label;
    update();
}

QRectF Scrubber::track() const {
    return {14, 30, m_look.inUnits(rect()).width() - 28, 4};
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    setValue(
        int((event->position().x() / m_look.unit - track().left()) / track().width() * maximum()));
}

void Scrubber::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Canvas canvas(painter, *m_look.theme, m_look.unit);
    const Theme& theme = canvas.theme;
    QRectF line = track();
    canvas.text({line.left(), 2, line.width(), 16}, m_label,
                {smallestText, theme.dim, Qt::AlignRight});
    canvas.fill(line, theme.raised, 2);
    line.setWidth(line.width() * value() / maximum());
    canvas.fill(line, theme.accent, 2);
    canvas.marker({line.right(), line.center().y()}, Marker::Circle,
                  showsFocus(*this) ? theme.accent : theme.text, 11);
}

} // namespace gemmscope
