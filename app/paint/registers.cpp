#include "app/paint/painters.h"
#include "core/text/text.h"

#include <ranges>

namespace gemmscope {
namespace {

constexpr double nameWidth = 30;

qsizetype lanesIn(const QList<RegisterView>& views, qsizetype least = 1) {
    return views.isEmpty() ? least : views.front().lanes.size();
}

// Lanes of a register in a row, or in a column. Those that are too small to see are left out.
void paintLanes(Canvas& canvas, const RegisterView& view, MatrixName matrix, QPointF corner,
                QSizeF each, bool downwards = false) {
    const double length = downwards ? each.height() : each.width();
    const auto stride = qsizetype(std::ceil(3 / length));
    const QPointF step = downwards ? QPointF(0, length) : QPointF(length, 0);
    const QSizeF size = downwards ? QSizeF(each.width(), length * double(stride))
                                  : QSizeF(length * double(stride), each.height());
    const std::optional<Cell>& followed = canvas.followed;
    for (qsizetype at = 0; at < view.lanes.size(); at += stride) {
        const Lane& lane = view.lanes[at];
        const bool makesFollowed =
            followed && lane.cell && followed->matrix == MatrixName::C && matrix != MatrixName::C &&
            (matrix == MatrixName::A ? lane.cell->row == followed->row
                                     : lane.cell->column == followed->column);
        const QColor colour =
            canvas.theme.tint(canvas.theme.of(matrix), lane.involved ? 0.95 : 0.26);
        canvas.element({corner + step * double(at), size}, lane.active ? colour : QColor(),
                       lane.active ? std::optional(lane.value) : std::nullopt,
                       makesFollowed ? followed : lane.cell);
    }
    const auto count = double(view.lanes.size());
    canvas.hotspots << Hotspot{{corner, downwards ? QSizeF(each.width(), length * count)
                                                  : QSizeF(length * count, each.height())},
                               [=, lanes = view.lanes](QPointF point) {
        const std::optional<Cell> cell =
            lanes
                .value(qsizetype((downwards ? point.y() - corner.y() : point.x() - corner.x()) /
                                 length))
                .cell;
        return cell ? Tapped(*cell) : Tapped();
    }};
}

void paintName(Canvas& canvas, const QRectF& rect, const QString& name, MatrixName matrix,
               Qt::Alignment align = Qt::AlignRight) {
    if (rect.height() >= smallestText - 1)
        canvas.text(rect, QString(name).replace("mm", ""),
                    {smallestText, canvas.theme.of(matrix), align});
}

// B above, A below it, and then the sums, laid out as the tile of C that they hold.
void paintRegisterFile(Canvas& canvas, QRectF rect, const RegistersScene& scene) {
    const qsizetype columns = scene.sumsPerRow;
    const auto rowsOf = [&](const QList<RegisterView>& views) {
        return std::max<qsizetype>(ceilDiv(views.size(), columns), 1);
    };
    const qsizetype rows =
        rowsOf(scene.b) + rowsOf(scene.a) + std::max(rowsOf(scene.sums), scene.sumRows);
    constexpr double sectionGap = 8;
    const double height =
        canvas.snap(std::min((rect.height() - 2 * sectionGap) / double(rows), 36.0));
    const auto widest = double(std::max({lanesIn(scene.a), lanesIn(scene.b), lanesIn(scene.sums)}));
    const double width = std::min(rect.width() / double(columns), nameWidth + widest * 44);
    rect.setLeft(rect.center().x() - width * double(columns) / 2);

    for (const auto& [matrix, views] : {std::pair(MatrixName::B, scene.b),
                                        {MatrixName::A, scene.a},
                                        {MatrixName::C, scene.sums}}) {
        for (qsizetype at = 0; at < views.size(); ++at) {
            const qsizetype row = at / columns;
            const QPointF corner(rect.left() + double(at % columns) * width,
                                 rect.top() + double(row) * height);
            paintName(canvas, {corner, QSizeF(nameWidth - 4, height)}, views[at].name, matrix);
            paintLanes(canvas, views[at], matrix, corner + QPointF(nameWidth, 0),
                       {canvas.snap((width - nameWidth) / double(views[at].lanes.size())), height});
        }
        cutTop(rect, height * double(rowsOf(views)), sectionGap);
    }
}

// An outer product: a vector of A down the side, a vector of B along the top, and ZA between them.
// The other vectors, loaded ahead, wait on the right.
void paintOuterProduct(Canvas& canvas, QRectF rect, const RegistersScene& scene) {
    const auto side = double(scene.sums.size());
    const double each =
        canvas.snap(std::min({(rect.height() - 46) / side, (rect.width() - 150) / side, 40.0}));
    const double thickness = std::clamp(each, 16.0, 26.0);
    const double half = each * side / 2;
    const QPointF corner(rect.left() + nameWidth + thickness + 6, rect.top() + 16 + thickness + 4);

    const auto stride = qsizetype(std::ceil(3 / each));
    for (qsizetype row = 0; row < scene.sums.size(); row += stride)
        paintLanes(canvas, scene.sums[row], MatrixName::C, corner + QPointF(0, each * double(row)),
                   {each, each * double(stride)});
    canvas.line(corner + QPointF(half - 1, 0), corner + QPointF(half - 1, 2 * half),
                canvas.theme.text, 1.5);
    canvas.line(corner + QPointF(0, half - 1), corner + QPointF(2 * half, half - 1),
                canvas.theme.text, 1.5);
    for (int tile = 0; tile < 4; ++tile) {
        const int down = tile / 2;
        canvas.text({corner.x() + 2 * half + 4, corner.y() + down * half + tile % 2 * 15, 50, 15},
                    QString(tile % 2 == 0 ? "◧ za%1" : "◨ za%1").arg(tile),
                    {.colour = tile == scene.zaTile ? canvas.theme.c : canvas.theme.dim,
                     .bold = tile == scene.zaTile});
    }

    QRectF waiting(corner.x() + 2 * half + 58, rect.top(), 0, rect.height());
    waiting.setRight(rect.right());
    const double rowHeight = std::min(
        waiting.height() / double(std::max<qsizetype>(scene.a.size() + scene.b.size(), 1)), 22.0);
    for (const auto& [matrix, views] :
         {std::pair(MatrixName::A, scene.a), {MatrixName::B, scene.b}}) {
        for (const RegisterView& view : views) {
            const double length = half / double(view.lanes.size());
            if (scene.zaTile >= 0 && view.lanes.front().involved && matrix == MatrixName::A) {
                const int down = scene.zaTile / 2;
                const QPointF top = corner + QPointF(-thickness - 6, down * half);
                paintLanes(canvas, view, matrix, top, {thickness, length}, true);
                paintName(canvas, {top - QPointF(nameWidth, 0), QSizeF(nameWidth - 4, half)},
                          view.name, matrix);
            } else if (scene.zaTile >= 0 && view.lanes.front().involved) {
                const QPointF left = corner + QPointF(scene.zaTile % 2 * half, -thickness - 4);
                paintLanes(canvas, view, matrix, left, {length, thickness});
                paintName(canvas, {left - QPointF(0, 16), QSizeF(half, 16)}, view.name, matrix,
                          Qt::AlignHCenter);
            }
            QRectF row = cutTop(waiting, rowHeight);
            if (row.width() < 70)
                continue;
            paintName(canvas, cutLeft(row, nameWidth - 4, 4), view.name, matrix);
            paintLanes(canvas, view, matrix, row.topLeft(),
                       {std::min(row.width() / double(view.lanes.size()), 26.0), rowHeight});
        }
    }
}

// Where the operands come from.
void paintPanels(Canvas& canvas, QRectF rect, const RegistersScene& scene) {
    constexpr double labelWidth = 48;
    const auto widest = double(std::max(lanesIn(scene.panelOfA), lanesIn(scene.panelOfB)));
    const double side = canvas.snap(
        std::min({(rect.width() - labelWidth) / widest, (rect.height() - 2 * 22) / 8, 36.0}));
    for (const auto& [matrix, rows] :
         {std::pair(MatrixName::B, scene.panelOfB), {MatrixName::A, scene.panelOfA}}) {
        QRectF area = cutTop(rect, 18 + 4 * side, 4);
        canvas.text(cutTop(area, 18),
                    Text::tr("micropanel of %1").arg(matrix == MatrixName::A ? 'A' : 'B'),
                    {.colour = canvas.theme.of(matrix)});
        for (const RegisterView& row : rows) {
            QRectF line = cutTop(area, side);
            paintLanes(canvas, row, matrix,
                       cutLeft(line, side * double(row.lanes.size()), 3).topLeft(), {side, side});
            canvas.text(line, row.name, {.colour = canvas.theme.dim});
        }
    }
}

void paintMix(Canvas& canvas, QRectF rect, const NamedMix& named) {
    const Mix& mix = named.mix;
    const Theme& theme = canvas.theme;
    const QString reuse = Text::tr("%1 op/byte").arg(rateText(mix.operationsPerByte()));
    QRectF words = cutTop(rect, 16, 1);
    cutRight(words, canvas.text(words, reuse, {smallestText, {}, Qt::AlignRight, true}), 6);
    canvas.text(words,
                Text::tr("%1: %2 multiplies, %3 loads, %4 stores")
                    .arg(named.kernel,
                         percentText(double(mix.multiplies) / double(mix.instructions())),
                         percentText(double(mix.loads) / double(mix.instructions())),
                         percentText(double(mix.stores) / double(mix.instructions()))),
                {.colour = theme.dim});
    const double scale = rect.width() / double(mix.instructions());
    for (const auto& [count, colour] : {std::pair(mix.multiplies, theme.accent),
                                        {mix.loads, theme.ofKernel("-4x4")},
                                        {mix.stores, theme.ofKernel("naive")},
                                        {mix.others, theme.raised}})
        canvas.fill(cutLeft(rect, double(count) * scale), colour);
}

} // namespace

void paintRegisters(Canvas& canvas, QRectF rect, const RegistersScene& scene,
                    const QList<NamedMix>& mixes) {
    for (const NamedMix& mix : std::views::reverse(mixes))
        paintMix(canvas, cutBottom(rect, 23, 4), mix);
    QRectF line = cutTop(rect, 18, 4);
    cutRight(line,
             canvas.text(line,
                         Text::tr("k = %1 · %2 of %3 registers")
                             .arg(scene.depth)
                             .arg(scene.inUse)
                             .arg(scene.available),
                         {smallestText, canvas.theme.dim, Qt::AlignRight}),
             8);
    canvas.text(line, scene.assembly,
                {.size = line.width() > 380 ? 14 : smallestText, .bold = true, .mono = true});
    if (!scene.panelOfA.isEmpty() && !scene.panelOfB.isEmpty()) {
        const qsizetype lanes =
            scene.inZa ? scene.sums.size() + 6
                       : scene.sumsPerRow * (std::max(scene.operandLanes, qsizetype{4}) + 2);
        const double wanted =
            48 + 16 * double(std::max(lanesIn(scene.panelOfA), lanesIn(scene.panelOfB)));
        if (rect.height() > rect.width())
            paintPanels(canvas, cutTop(rect, rect.height() * 0.42, 8), scene);
        else if (const double spare = rect.width() - 20 * double(lanes); spare >= wanted)
            paintPanels(canvas,
                        cutLeft(rect, std::min(spare, std::max(wanted, rect.width() * 0.38)), 8),
                        scene);
    }
    (scene.inZa ? paintOuterProduct : paintRegisterFile)(canvas, rect, scene);
}

} // namespace gemmscope
