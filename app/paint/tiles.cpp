#include "app/paint/painters.h"
#include "core/text/text.h"

#include <cmath>

namespace gemmscope {
namespace {

// One matrix on the canvas, and the part of it that a box of work touches.
class MatrixPicture {
public:
    MatrixPicture(MatrixName name, const QRectF& rect, Shape shape)
        : m_name(name)
        , m_rect(rect)
        , m_down(name == MatrixName::B ? Axis::K : Axis::M)
        , m_across(name == MatrixName::A ? Axis::K : Axis::N)
        , m_whole(Box::of(shape)) {}

    // At least a sliver, however small a part of the matrix it is.
    QRectF part(const Box& box) const {
        const double width = m_rect.width() / double(m_whole[m_across].size);
        const double height = m_rect.height() / double(m_whole[m_down].size);
        const QSizeF size(std::max(double(box[m_across].size) * width, 2.5),
                          std::max(double(box[m_down].size) * height, 2.5));
        return {QPointF(std::min(m_rect.left() + double(box[m_across].begin) * width,
                                 m_rect.right() - size.width()),
                        std::min(m_rect.top() + double(box[m_down].begin) * height,
                                 m_rect.bottom() - size.height())),
                size};
    }

    // The tile is on its way from `from`, if there is one.
    void paintBlocks(Canvas& canvas, const TilesScene& scene, const Box* from,
                     double flight) const {
        const QColor colour = canvas.theme.of(m_name);
        canvas.fill(m_rect, canvas.theme.tint(colour, 0.14));
        for (const Moment& cursor : scene.cursors) {
            for (const auto& [box, strength] : layersOf(scene, cursor))
                canvas.fill(part(box), canvas.theme.tint(colour, strength));
        }
        if (scene.knowsLoops)
            paintGrid(canvas, scene.plan);
        canvas.outline(m_rect, colour);
        for (const Moment& cursor : scene.cursors) {
            if (cursor.phase == Phase::Multiply)
                canvas.fill(
                    between(part(from != nullptr ? *from : cursor.tile), part(cursor.tile), flight),
                    m_name == MatrixName::C && canvas.theme.isDark ? canvas.theme.text : colour);
            if (m_name == MatrixName::C && scene.plan.threads > 1)
                canvas.outline(part(cursor.share), canvas.theme.text);
        }
    }

    void paintElements(Canvas& canvas, const InsideScene& inside) const {
        const TilesScene& scene = inside.tiles;
        const Moment& cursor = scene.cursors.front();
        auto layers = layersOf(scene, cursor);
        if (cursor.phase == Phase::Multiply)
            layers.emplace_back(cursor.tile, 0.58);
        const double side = m_rect.width() / double(m_whole[m_across].size);
        for (Index row = 0; row < m_whole[m_down].size; ++row) {
            for (Index column = 0; column < m_whole[m_across].size; ++column) {
                double strength = 0.16;
                for (const auto& [box, own] : layers)
                    strength = box[m_down].contains(row) && box[m_across].contains(column)
                                   ? own
                                   : strength;
                const Cell cell{m_name, row, column};
                strength = inside.touched.contains(cell) ? 1 : std::min(strength, 0.58);
                canvas.element({m_rect.left() + double(column) * side,
                                m_rect.top() + double(row) * side, side, side},
                               canvas.theme.tint(canvas.theme.of(m_name), strength),
                               inside.valueInMemory(cell), cell);
            }
        }
    }

    void paintMovingTile(Canvas& canvas, const Box& from, const Box& to, double flight) const {
        canvas.outline(between(part(from), part(to), flight).translated(-1, -1),
                       canvas.theme.of(m_name), 2);
    }

    // The followed element, or the row and the column that make it.
    void paintFollowed(Canvas& canvas) const {
        const std::optional<Cell>& cell = canvas.followed;
        if (!cell || (cell->matrix != m_name && cell->matrix != MatrixName::C))
            return;
        Box box = m_whole;
        box[cell->matrix == MatrixName::B ? Axis::K : Axis::M] = {cell->row, 1};
        box[cell->matrix == MatrixName::A ? Axis::K : Axis::N] = {cell->column, 1};
        canvas.outline(inset(part(box), -1, -1), canvas.theme.text, 1.5);
    }

    Hotspot hotspot() const {
        return {m_rect, [self = *this](QPointF point) {
            const auto index = [](double share, Index size) {
                return std::clamp<Index>(Index(share * double(size)), 0, size - 1);
            };
            const QPointF inside = point - self.m_rect.topLeft();
            return Cell{self.m_name,
                        index(inside.y() / self.m_rect.height(), self.m_whole[self.m_down].size),
                        index(inside.x() / self.m_rect.width(), self.m_whole[self.m_across].size)};
        }};
    }

private:
    // The nested blocks, outermost first, with the strength of each one's colour.
    std::vector<std::pair<Box, double>> layersOf(const TilesScene& scene,
                                                 const Moment& cursor) const {
        if (m_name != MatrixName::C) {
            const bool packing =
                cursor.phase == (m_name == MatrixName::A ? Phase::PackA : Phase::PackB);
            return {{m_name == MatrixName::A ? cursor.blockOfA : cursor.blockOfB,
                     packing ? 0.9 : 0.34}};
        }
        if (!scene.knowsLoops)
            return {};
        Box finished = cursor.share;
        finished[Axis::N].size = cursor.blockOfB.columns().begin - cursor.share.columns().begin;
        std::vector<std::pair<Box, double>> layers{{cursor.blockOfB, 0.24},
                                                   {cursor.blockOfA, 0.34}};
        if (finished.columns().size > 0)
            layers.emplace_back(finished, 0.46);
        return layers;
    }

    void paintGrid(Canvas& canvas, const Plan& plan) const {
        const Index steps[] = {plan.blocking.mc, plan.blocking.nc, plan.blocking.kc};
        const QColor colour = canvas.theme.tint(canvas.theme.of(m_name), 0.55);
        for (const Axis axis : {m_down, m_across}) {
            const bool down = axis == m_down;
            const double length = down ? m_rect.height() : m_rect.width();
            const double pitch =
                length * double(steps[std::size_t(axis)]) / double(m_whole[axis].size);
            for (int line = 1; pitch >= 3 && line * pitch < length - 0.5 && plan.threads == 1;
                 ++line) {
                const QPointF start =
                    m_rect.topLeft() + (down ? QPointF(0, line * pitch) : QPointF(line * pitch, 0));
                canvas.line(start,
                            down ? QPointF(m_rect.right(), start.y())
                                 : QPointF(start.x(), m_rect.bottom()),
                            colour, 0);
            }
        }
    }

    MatrixName m_name;
    QRectF m_rect;
    Axis m_down;
    Axis m_across;
    Box m_whole;
};

// With a frame, small matrices show their values, and the tile moves.
void paintProduct(Canvas& canvas, const QRectF& rect, const TilesScene& scene,
                  const InsideFrame* frame) {
    const Shape shape = scene.plan.shape;
    const Shape largest = frame != nullptr ? frame->scales.shape : shape;
    const bool moves = frame != nullptr && frame->isMoving();
    const Box& tile = scene.cursors.front().tile;
    const Box& from = moves ? frame->before->moment.tile : tile;
    const double flight = moves ? frame->flight : 1;
    const std::array<QRectF, 3> places =
        placeMatrices(canvas, rect.adjusted(0, 0, 0, -17), shape, largest);
    const double bottom = std::max(places[0].bottom(), places[1].bottom());
    const std::pair<Index, Index> sizes[] = {
        {shape.m, shape.k}, {shape.k, shape.n}, {shape.m, shape.n}};
    for (std::size_t at = 0; at < places.size(); ++at) {
        const auto name = MatrixName(at);
        const QRectF& place = places[at];
        const MatrixPicture picture(name, place, shape);
        if (frame != nullptr && showsElements(largest)) {
            picture.paintElements(canvas, frame->scene);
            if (frame->scene.multiplies())
                picture.paintMovingTile(canvas, from, tile, flight);
        } else {
            picture.paintBlocks(canvas, scene, moves ? &from : nullptr, flight);
        }
        picture.paintFollowed(canvas);
        canvas.hotspots << picture.hotspot();

        const QString letter(QChar('A' + int(at)));
        const QString label =
            QString("%1 %2×%3").arg(letter).arg(sizes[at].first).arg(sizes[at].second);
        const Type type{smallestText, canvas.theme.of(name), Qt::AlignHCenter, true};
        canvas.text({place.left() - 9, bottom + 2, place.width() + 18, 15},
                    canvas.widthOf(label, type) <= place.width() + 12 ? label : letter, type);
        if (at > 0)
            canvas.text({place.left() - 18, place.center().y() - 8, 18, 16}, at == 1 ? "×" : "=",
                        {14, canvas.theme.dim, Qt::AlignHCenter});
    }
}

} // namespace

std::array<QRectF, 3> placeMatrices(const Canvas& canvas, const QRectF& rect, Shape shape,
                                    Shape largest) {
    constexpr double gap = 18;
    const auto longest = double(std::max({largest.m, largest.n, largest.k}));
    const auto length = [&](Index size) {
        return showsElements(largest) ? double(size)
                                      : std::max(std::sqrt(double(size) / longest), 0.14);
    };
    double scale = std::min((rect.width() - 2 * gap) / (length(largest.k) + 2 * length(largest.n)),
                            rect.height() / length(std::max(largest.m, largest.k)));
    if (showsElements(largest))
        scale = canvas.snap(std::min(scale, 44.0));

    const double m = length(shape.m) * scale;
    const double n = length(shape.n) * scale;
    const double k = length(shape.k) * scale;
    double left = rect.center().x() - (k + 2 * n) / 2 - gap;
    const auto next = [&](double height, double width) {
        const QRectF placed(left, rect.center().y() - height / 2, width, height);
        left = placed.right() + gap;
        return placed;
    };
    return {next(m, k), next(k, n), next(m, n)};
}

void paintMatrices(Canvas& canvas, const QRectF& rect, const TilesScene& scene) {
    paintProduct(canvas, rect, scene, nullptr);
}

void paintMatrices(Canvas& canvas, const QRectF& rect, const InsideFrame& frame) {
    paintProduct(canvas, rect, frame.scene.tiles, &frame);
}

void paintTiles(Canvas& canvas, QRectF rect, const InsideFrame& frame) {
    const TilesScene& scene = frame.scene.tiles;
    if (rect.height() > rect.width() && rect.height() > 440) {
        paintFits(canvas, cutBottom(rect, 108, 8), scene.fits);
        paintLoops(canvas, cutBottom(rect, 160, 8), scene.loops());
    } else if (rect.height() > 250 && rect.width() > 500) {
        QRectF below = cutBottom(rect, std::max(rect.height() * 0.4, 118.0), 6);
        paintLoops(canvas, cutLeft(below, below.width() * 0.46, 16), scene.loops());
        paintFits(canvas, below, scene.fits);
    } else if (rect.height() > 250) {
        paintFits(canvas, cutBottom(rect, 90, 8), scene.fits);
    } else if (!showsElements(frame.scales.shape)) { // a small problem fits anywhere
        paintFits(canvas, cutBottom(rect, 24, 6), scene.fits);
    }
    paintMatrices(canvas, rect, frame);
}

void paintFits(Canvas& canvas, const QRectF& rect, const QList<Fit>& fits) {
    const bool stacked = rect.height() > 70;
    for (qsizetype at = 0; at < fits.size(); ++at) {
        const Fit& fit = fits[at];
        QRectF place =
            stacked ? gridCell(rect, at, 1, fits.size(), 4) : gridCell(rect, at, fits.size(), 1, 8);
        place.setHeight(std::min(place.height(), 36.0));
        const QColor colour = fit.fits() ? canvas.theme.accent : canvas.theme.danger;
        const QString used = bytesText(double(fit.bytes));
        const QString amounts = Text::tr("%1 of %2").arg(used, bytesText(double(fit.capacity)));
        const QString wordings[] = {
            fit.what + ", " + amounts, amounts,
            used + " · " + percentText(double(fit.bytes) / double(fit.capacity)), used};

        QRectF words = cutTop(place, place.height() - 8, 1);
        cutLeft(
            words,
            canvas.text(words, fit.level, {.colour = fit.fits() ? QColor() : colour, .bold = true}),
            4);
        const auto* wording = std::find_if(wordings, wordings + 3, [&](const QString& text) {
            return canvas.widthOf(text, {}) <= words.width();
        });
        canvas.text(words, *wording, {.colour = fit.fits() ? canvas.theme.dim : colour});
        canvas.fill(place, canvas.theme.raised, 3);
        place.setWidth(std::clamp(place.width() * double(fit.bytes) / double(fit.capacity), 3.0,
                                  std::max(place.width(), 3.0)));
        canvas.fill(place, colour, 3);
    }
}

void paintLoops(Canvas& canvas, QRectF rect, const QList<LoopLine>& lines) {
    const double height = std::min(rect.height() / double(lines.size()), 22.0);
    for (const LoopLine& line : lines) {
        const QRectF row = cutTop(rect, height);
        if (line.active)
            canvas.fill(row, canvas.theme.tint(canvas.theme.accent, 0.28), 3);
        canvas.text(inset(row, 4, 0), line.text,
                    {.size = height >= 19 && row.width() > 290 ? 14 : smallestText,
                     .colour = line.active ? QColor() : canvas.theme.dim,
                     .mono = true});
    }
}

} // namespace gemmscope
