#include "app/lab/case_map.h"

namespace gemmscope {
namespace {

using ElementState = Rightness::Element::State;

// In units.
constexpr QSizeF largestMap(380, 125);
constexpr double largestElement = 30;
constexpr double leastForSign = 14;
constexpr double keyLineHeight = 17;

double sideOfElement(Shape shape, QSizeF room) {
    return std::min(
        {largestElement, room.width() / double(shape.n), room.height() / double(shape.m)});
}

QColor colourOfState(const Theme& theme, ElementState state) {
    switch (state) {
    case ElementState::Wrong: return theme.danger;
    case ElementState::NeverWritten: return theme.highlight;
    case ElementState::Right: break;
    }
    return theme.tint(theme.c, 0.25);
}

void paintElementState(Canvas& canvas, const QRectF& rect, ElementState state) {
    const QColor fill = colourOfState(canvas.theme, state);
    canvas.fill(rect, fill, rect.width() / 8);
    const char* const signs[] = {"✓", "✗", "?"};
    if (rect.width() >= leastForSign - 2)
        canvas.text(inset(rect, -4, -4), signs[std::size_t(state)],
                    {smallestText,
                     state == ElementState::Right ? canvas.theme.c : Theme::inkOn(fill),
                     Qt::AlignHCenter});
}

} // namespace

CaseMap::CaseMap(const Look& look, QWidget* parent) : Picture(look, parent) {
    setFramed(false);
    setTappable(true);
}

void CaseMap::setCase(const Rightness::Case& failure) {
    m_case = failure;
    m_states = {ElementState::Right, ElementState::Wrong, ElementState::NeverWritten};
    m_states.removeIf([&](ElementState state) {
        return std::ranges::count(failure.c, state, &Rightness::Element::state) == 0;
    });
    updateGeometry();
    setRinged(failure.shown);
}

void CaseMap::setRinged(std::optional<Cell> cell) {
    m_ringed = cell;
    update();
}

QSize CaseMap::sizeHint() const {
    if (m_case.c.isEmpty())
        return {0, 0};
    constexpr double roomForKey = 230;
    const double side = sideOfElement(m_case.shape, largestMap);
    return {look().pixels(std::max(side * double(m_case.shape.n), roomForKey) + 4),
            look().pixels(std::max(side * double(m_case.shape.m), 8.0) + 2 * keyLineHeight + 8)};
}

void CaseMap::paint(Canvas& canvas, const QRectF& area) {
    if (m_case.c.isEmpty())
        return;
    const Shape shape = m_case.shape;
    const QRectF room = inset(area, 2, 2);
    const double side = sideOfElement(shape, room.size().boundedTo(largestMap));
    const QRectF grid(room.topLeft(), QSizeF(std::max(side * double(shape.n), 8.0),
                                             std::max(side * double(shape.m), 8.0)));
    if (side >= 8)
        paintElements(canvas, grid, side);
    else
        paintPixels(canvas, grid);
    if (m_ringed)
        canvas.outline(
            inset(gridCell(grid, m_ringed->row * shape.n + m_ringed->column, shape.n, shape.m, 0),
                  -0.5, -0.5),
            canvas.theme.text, 2, 3);
    paintKey(canvas, {QPointF(room.left(), grid.bottom() + 4), room.bottomRight()});

    canvas.hotspots << Hotspot{grid, [grid, shape](QPointF point) {
        const auto place = [](double share, Index count) {
            return std::clamp<Index>(Index(share * double(count)), 0, count - 1);
        };
        return Cell{MatrixName::C, place((point.y() - grid.top()) / grid.height(), shape.m),
                    place((point.x() - grid.left()) / grid.width(), shape.n)};
    }};
}

void CaseMap::paintElements(Canvas& canvas, const QRectF& grid, double side) const {
    const double gap = side >= leastForSign ? 1 : 0.5;
    for (qsizetype at = 0; at < m_case.c.size(); ++at)
        paintElementState(canvas,
                          inset(gridCell(grid, at, m_case.shape.n, m_case.shape.m, 0), gap, gap),
                          m_case.c[at].state);
}

// Where elements share a pixel, it shows one that is not right.
void CaseMap::paintPixels(Canvas& canvas, const QRectF& grid) const {
    const auto [m, n, k] = m_case.shape;
    QImage image(grid.size().toSize().boundedTo({int(n), int(m)}), QImage::Format_RGB32);
    image.fill(colourOfState(canvas.theme, ElementState::Right));
    for (qsizetype at = 0; at < m_case.c.size(); ++at) {
        if (const ElementState state = m_case.c[at].state; state != ElementState::Right)
            image.setPixel(int(at % n * image.width() / n), int(at / n * image.height() / m),
                           colourOfState(canvas.theme, state).rgb());
    }
    canvas.painter.drawImage(grid, image);
}

void CaseMap::paintKey(Canvas& canvas, QRectF area) const {
    const Type type{.colour = canvas.theme.dim};
    const auto [m, n, k] = m_case.shape;
    canvas.text(cutTop(area, keyLineHeight),
                Text::tr("C, for M = %1, N = %2, K = %3").arg(m).arg(n).arg(k), type);
    const QString names[] = {Text::tr("right"), Text::tr("wrong"), Text::tr("never written")};
    QRectF line = cutTop(area, leastForSign);
    for (const ElementState state : m_states) {
        paintElementState(canvas, cutLeft(line, leastForSign, 4), state);
        cutLeft(line, canvas.text(line, names[std::size_t(state)], type), 8);
    }
}

} // namespace gemmscope
