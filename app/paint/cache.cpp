#include "app/paint/painters.h"
#include "core/text/text.h"

#include <QSet>

namespace gemmscope {
namespace {

QColor colourOf(const Theme& theme, Access access) {
    return access == Access::Conflict ? theme.ofKernel("-4x4") : theme.danger;
}

void paintLegend(Canvas& canvas, QRectF rect,
                 std::initializer_list<std::pair<QString, QColor>> entries) {
    for (const auto& [name, colour] : entries) {
        canvas.fill(inset(cutLeft(rect, 8, 4), 0, rect.height() / 2 - 4), colour);
        cutLeft(rect, canvas.text(rect, name, {.colour = canvas.theme.dim}), 10);
    }
}

// Where the latest accesses fell. A hit has its matrix's colour.
void paintTouches(Canvas& canvas, QRectF rect, const CacheScene& scene, Shape shape) {
    const Theme& theme = canvas.theme;
    paintLegend(canvas, cutTop(rect, 16, 3),
                {{Text::tr("hit"), theme.dim},
                 {Text::tr("miss"), theme.danger},
                 {Text::tr("conflict miss"), colourOf(theme, Access::Conflict)}});
    const std::array<QRectF, 3> places = placeMatrices(canvas, rect.adjusted(0, 0, 0, -15), shape);
    const auto sizeOf = [&](std::size_t matrix) {
        return QSizeF(double(matrix == 0 ? shape.k : shape.n),
                      double(matrix == 1 ? shape.k : shape.m));
    };
    const auto placeOf = [&](const Cell& cell) {
        const QRectF& place = places[std::size_t(cell.matrix)];
        const QSizeF size = sizeOf(std::size_t(cell.matrix));
        const QSizeF each(place.width() / size.width(), place.height() / size.height());
        return QRectF(place.topLeft() + QPointF(double(cell.column) * each.width(),
                                                double(cell.row) * each.height()),
                      each.expandedTo({2, 2}));
    };
    for (std::size_t matrix = 0; matrix < places.size(); ++matrix) {
        const QRectF& place = places[matrix];
        const QColor colour = theme.of(MatrixName(matrix));
        canvas.fill(place, theme.tint(colour, 0.14));
        canvas.text(
            {place.left(), std::max(places[0].bottom(), places[1].bottom()), place.width(), 15},
            QChar('A' + int(matrix)), {smallestText, colour, Qt::AlignHCenter, true});
        canvas.hotspots << Hotspot{place.adjusted(0, 0, -0.01, -0.01),
                                   [=, size = sizeOf(matrix)](QPointF point) {
            return Cell{MatrixName(matrix),
                        Index((point.y() - place.top()) / place.height() * size.height()),
                        Index((point.x() - place.left()) / place.width() * size.width())};
        }};
    }
    for (const bool misses : {false, true}) { // on top, since one can hide behind many hits
        for (const CacheScene::Touch& touch : scene.recent) {
            if (touch.cell && (touch.access != Access::Hit) == misses)
                canvas.fill(placeOf(*touch.cell),
                            misses ? colourOf(theme, touch.access)
                                   : theme.tint(theme.of(touch.cell->matrix), 0.75));
        }
    }
    for (const std::optional<Cell>& cell :
         {scene.recent.isEmpty() ? std::nullopt : scene.recent.back().cell, canvas.followed}) {
        if (cell)
            canvas.outline(inset(placeOf(*cell), -2, -2), theme.text, 1.5);
    }
}

// One column for each set and one row for each way, with each set's latest misses below.
void paintSets(Canvas& canvas, QRectF rect, const CacheScene& scene, const Timeline& timeline,
               const Moment& moment) {
    const Theme& theme = canvas.theme;
    const LruCache& l1 = scene.l1;
    const auto struck =
        std::ranges::count_if(scene.missesOfSet, [](int misses) { return misses > 0; });
    canvas.text(
        cutTop(rect, 16, 2),
        Text::tr("L1: %1 sets across, %2 ways down. The latest misses fell in %3 of the sets.")
            .arg(l1.sets())
            .arg(l1.ways())
            .arg(struck),
        {.colour = theme.dim});
    const QRectF bars = cutBottom(rect, std::min(rect.height() * 0.25, 36.0), 2);
    const QSizeF each(rect.width() / double(l1.sets()), rect.height() / double(l1.ways()));
    const int most = std::max(std::ranges::max(scene.missesOfSet), 1);

    const MemoryMap& memory = timeline.memory();
    Index followedLine = -2;
    if (const std::optional<Cell>& cell = canvas.followed)
        followedLine = memory.packedAddressOf(*cell, moment).value_or(memory.addressOf(*cell)) /
                       cacheLineBytes;
    QSet<Index> fresh;
    for (const CacheScene::Touch& touch : scene.recent)
        fresh << touch.address / cacheLineBytes;

    for (Index set = 0; set < l1.sets(); ++set) {
        QRectF place(QPointF(rect.left() + double(set) * each.width(), rect.top()), each);
        const double height = bars.height() * scene.missesOfSet[set] / most;
        canvas.fill({place.left(), bars.top(), std::max(each.width() - 1, 1.5), height},
                    theme.danger);
        for (const Index line : l1.linesOf(set)) {
            canvas.element(place,
                           line == LruCache::empty
                               ? theme.tint(theme.dim, 0.1)
                               : theme.tint(theme.of(memory.matrixOf(line * cacheLineBytes)),
                                            fresh.contains(line) ? 0.95 : 0.4),
                           {}, {});
            place.translate(0, each.height());
        }
    }
    for (const Index line :
         {scene.recent.isEmpty() ? -2 : scene.recent.back().address / cacheLineBytes,
          followedLine}) {
        if (line < 0)
            continue;
        const auto lines = l1.linesOf(line % l1.sets());
        const auto way = std::ranges::find(lines, line) - lines.begin();
        const QPointF top(rect.left() + double(line % l1.sets()) * each.width(), rect.top());
        canvas.outline(way < l1.ways() ? QRectF(top + QPointF(0, double(way) * each.height()), each)
                                       : QRectF(top, QSizeF(each.width(), rect.height())),
                       theme.text, 1.5);
    }
}

void paintCounts(Canvas& canvas, QRectF rect, const CacheCounts& counts) {
    const Theme& theme = canvas.theme;
    const QColor conflict = colourOf(theme, Access::Conflict);
    paintLegend(canvas, cutTop(rect, 16, 3),
                {{Text::tr("cold"), theme.dim},
                 {Text::tr("capacity"), theme.danger},
                 {Text::tr("conflict"), conflict}});
    canvas.text(cutBottom(rect, 15),
                counts.levels.isEmpty() ? Text::tr("Counting…")
                : counts.sampled        ? Text::tr("The whole run, from a sample")
                                        : Text::tr("The whole run, counted exactly"),
                {.colour = theme.dim});
    const double height = std::min(rect.height() / 3, 44.0);
    for (const LevelCounts& level : counts.levels) {
        QRectF bar = cutTop(rect, height - 4, 4);
        QRectF words = cutTop(bar, 16, 1);
        cutLeft(words, canvas.text(words, level.name, {.bold = true}), 6);
        canvas.text(
            words,
            Text::tr("%1 misses in %2").arg(countText(level.misses()), countText(level.accesses)));
        canvas.fill(bar, theme.raised);
        // To one scale, so that each level is seen to pass on only a part of the one above.
        const double scale = bar.width() / counts.levels.front().misses();
        for (const auto& [count, colour] : {std::pair(level.cold, theme.dim),
                                            {level.capacity, theme.danger},
                                            {level.conflict, conflict}})
            canvas.fill(cutLeft(bar, count * scale), colour);
    }
}

} // namespace

void paintCache(Canvas& canvas, QRectF rect, const CacheScene& scene, const CacheCounts& counts,
                const Timeline& timeline, const Moment& moment) {
    const bool upright = rect.height() > rect.width();
    paintSets(canvas, cutBottom(rect, rect.height() * (upright ? 0.35 : 0.46), 6), scene, timeline,
              moment);
    paintCounts(canvas,
                upright ? cutBottom(rect, 150, 8)
                        : cutRight(rect, std::max(rect.width() * 0.36, 215.0), 16),
                counts);
    paintTouches(canvas, rect, scene, timeline.plan().shape);
}

} // namespace gemmscope
