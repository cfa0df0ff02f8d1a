#include "core/explain/packing_scene.h"

#include "core/text/text.h"

namespace gemmscope {
namespace {

// What the store moves.
QString storeText(const PackingSide& side) {
    QList<Cell> cells;
    for (Index offset = side.current.begin; offset < side.current.end(); ++offset) {
        if (const std::optional<Cell> cell = side.block.cellAtOffset(offset))
            cells << *cell;
    }
    const Index padding = side.current.size - cells.size();
    if (cells.isEmpty())
        return Text::tr("Padding fills the micropanel up to the size that the microkernel reads.");
    const QString moved =
        cells.size() == 1
            ? Text::tr("%1 goes to offset %2").arg(cells.front().text()).arg(side.current.begin)
            : Text::tr("One store places %1 values, from %2 to %3")
                  .arg(cells.size())
                  .arg(cells.front().text(), cells.back().text());
    return padding > 0 ? Text::tr("%1; %2 more are padding.").arg(moved).arg(padding)
                       : Text::tr("%1.").arg(moved);
}

// Why they go there.
QString layoutText(const PackingSide& side, const PackStep& step) {
    if (step.throughZa)
        return Text::tr("They leave ZA by columns, so A has been transposed.");
    if (side.block.seen && side.block.layout.width == 1)
        return side.block.matrix == MatrixName::A
                   ? Text::tr("The copy keeps each row of A together.")
                   : Text::tr("The copy is transposed: each column of B lies together.");
    if (side.block.layout.group > 1)
        return Text::tr("%1 values of k lie together, because one instruction sums them.")
            .arg(side.block.layout.group);
    if (side.isTransposed)
        return side.block.matrix == MatrixName::A
                   ? Text::tr("A is stored transposed, so they were neighbours already.")
                   : Text::tr("B is stored transposed, so values far apart become neighbours.");
    return side.block.matrix == MatrixName::A
               ? Text::tr("Values of one column, a whole row apart in A, become neighbours.")
               : Text::tr("In a micropanel, each row of B follows straight after the one before.");
}

} // namespace

QString PackingScene::caption() const {
    const PackingSide& side = a.step ? a : b;
    const PanelLayout& layout = side.block.layout;
    if (!side.step) {
        if (!a.block.packed && !b.block.packed)
            return Text::tr("Nothing is packed: the kernel reads A and B where they lie, jumping "
                            "from row to row.");
        if (a.block.seen && b.block.seen)
            return Text::tr("It reads the copies that it has made of A and B.");
        if (a.block.seen || b.block.seen)
            return Text::tr("It reads the copy that it has made of %1, and %2 where it lies.")
                .arg(a.block.seen ? 'A' : 'B')
                .arg(a.block.seen ? 'B' : 'A');
        return Text::tr("The microkernel reads each packed micropanel from start to end, so every "
                        "cache line is used whole.");
    }
    if (side.step->buffer.size == 0)
        return Text::tr("Row %1 of A goes into ZA as a horizontal slice.")
            .arg(side.block.firstX + side.step->panel * layout.width + side.step->rowsInZa - 1);
    const bool isPadding = !side.block.cellAtOffset(side.current.begin);
    return isPadding ? storeText(side) : sentences({storeText(side), layoutText(side, *side.step)});
}

} // namespace gemmscope
