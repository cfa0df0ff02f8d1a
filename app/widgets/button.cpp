#include "app/widgets/button.h"

#include "app/paint/canvas.h"

#include <QKeyEvent>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace gemmscope {
namespace {

// In units.
constexpr double buttonPadding = 8;
constexpr double tightPadding = 4;
constexpr double markerWidth = 16;
constexpr double smallLineHeight = 17;
constexpr double twoLinesHeight = 38;

} // namespace

bool showsFocus(const QWidget& widget) {
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

QString literalText(QString text) {
    return text.replace("&", "&&");
}

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

Button::Button(const Look& look, const QString& text, QWidget* parent)
    : QPushButton(text, parent)
    , m_look(look) {
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

void Button::setSetting(const QString& name, const QString& value) {
    m_heading = name;
    setSymbol(literalText(value), name);
    setAccessibleDescription(value);
    updateGeometry();
    update();
}

void Button::setSymbol(const QString& symbol, const QString& name) {
    setText(symbol);
    setAccessibleName(name);
}

void Button::setNote(const QString& note) {
    m_note = note;
    setAccessibleDescription(note);
    updateGeometry();
    update();
}

void Button::setKernel(const QString& kernel) {
    m_kernel = kernel;
    updateGeometry();
    update();
}

QFont Button::smallFont() const {
    QFont small = font();
    small.setPixelSize(m_look.pixels(smallestText));
    small.setBold(false);
    return small;
}

QSize Button::sizeHint() const {
    ensurePolished();
    const int words = std::max(fontMetrics().horizontalAdvance(text()),
                               QFontMetrics(smallFont()).horizontalAdvance(m_heading + m_note));
    const int around = m_look.pixels(4 * buttonPadding + (m_kernel.isEmpty() ? 0 : markerWidth));
    return minimumSizeHint().expandedTo({words + around, 0});
}

QSize Button::minimumSizeHint() const {
    return {m_look.pixels(touchSize), m_look.pixels(touchSize)};
}

void Button::initStyleOption(QStyleOptionButton* option) const {
    QPushButton::initStyleOption(option);
    option->state.setFlag(QStyle::State_HasFocus, showsFocus(*this));
}

void Button::keyPressEvent(QKeyEvent* event) {
    if (isEnter(*event))
        click();
    else
        QPushButton::keyPressEvent(event);
}

void Button::paintEvent(QPaintEvent* event) {
    const bool isPlain = m_heading.isEmpty() && m_note.isEmpty() && m_kernel.isEmpty();
    const int room = width() - 2 * m_look.pixels(tightPadding);
    if (isPlain && fontMetrics().horizontalAdvance(text()) <= room)
        return QPushButton::paintEvent(event);

    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawControl(QStyle::CE_PushButtonBevel, option);
    paintWords(painter);
}

void Button::paintWords(QPainter& painter) const {
    const Theme& theme = *m_look.theme;
    const QString smallLine = m_heading.isEmpty() ? m_note : m_heading;
    const bool startsAtLeft =
        (!smallLine.isEmpty() || !m_kernel.isEmpty()) && width() > m_look.pixels(110);
    const Qt::Alignment alignment =
        Qt::AlignVCenter | (startsAtLeft ? Qt::AlignLeft : Qt::AlignHCenter);
    const int padding = m_look.pixels(startsAtLeft ? buttonPadding : tightPadding);
    QRect area = rect().adjusted(padding, 0, -padding, 0);

    if (!m_kernel.isEmpty()) {
        painter.save();
        const QRectF units = m_look.inUnits(area);
        Canvas(painter, theme, m_look.unit)
            .marker({units.left() + 5, units.center().y()}, markerOf(m_kernel),
                    theme.ofKernel(m_kernel), 4);
        painter.restore();
        area.setLeft(area.left() + m_look.pixels(markerWidth));
    }
    if (!smallLine.isEmpty()) {
        const int spare = (height() - m_look.pixels(twoLinesHeight)) / 2;
        area.adjust(0, spare, 0, -spare);
        QRect line(area.topLeft(), QSize(area.width(), m_look.pixels(smallLineHeight)));
        if (m_heading.isEmpty()) {
            line.moveBottom(area.bottom());
            area.setBottom(line.top());
        } else {
            area.setTop(line.bottom());
        }
        painter.setFont(smallFont());
        painter.setPen(property("role") == "primary" ? theme.onAccent : theme.dim);
        painter.drawText(line, int(alignment.toInt()),
                         painter.fontMetrics().elidedText(smallLine, Qt::ElideRight, line.width()));
    }
    paintText(painter, area, alignment);
}

// In the largest size that fits, on as many lines as the area has room for.
void Button::paintText(QPainter& painter, const QRect& area, Qt::Alignment alignment) const {
    const int oneLine = int(alignment.toInt()) | Qt::TextShowMnemonic;
    const int flags = oneLine | Qt::TextWordWrap;
    painter.setPen(palette().color(QPalette::ButtonText));
    QFont fitted = font();
    for (int size = fitted.pixelSize(); size >= m_look.pixels(smallestText); --size) {
        fitted.setPixelSize(size);
        painter.setFont(fitted);
        const QRect needed = painter.boundingRect(area, flags, text());
        if (needed.width() <= area.width() && needed.height() <= area.height())
            return painter.drawText(area, flags, text());
    }
    painter.drawText(area, oneLine,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
}

} // namespace gemmscope
