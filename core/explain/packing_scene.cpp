#include "core/explain/packing_scene.h"

#include "core/text/text.h"

namespace gemmscope {
namespace {

PackingSide sideOf(MatrixName matrix, const Timeline& timeline, const Moment& moment) {
    const bool isA = matrix == MatrixName::A;
    const Block block = Block::of(matrix, timeline.plan(), moment);
    if (moment.phase == (isA ? Phase::PackA : Phase::PackB)) {
        const PackStep step = timeline.packStep(block, moment.offset());
        return {block, step.buffer.end(), step.buffer, step};
    }
    if (moment.phase != Phase::Multiply)
        return {block, isA ? 0 : block.layout.size(), {}, {}};
    const Range x = isA ? moment.tile.rows() : moment.tile.columns();
    const Index depth = block.layout.paddedDepth();
    return {block,
            block.layout.size(),
            {(x.begin - block.firstX) * depth, roundUp(x.size, block.layout.width) * depth},
            {}};
}

} // namespace

PackingScene PackingScene::of(const Timeline& timeline, const Moment& moment) {
    return {sideOf(MatrixName::A, timeline, moment), sideOf(MatrixName::B, timeline, moment)};
}

QString PackingScene::caption() const {
    const PackingSide& side = a.step ? a : b;
    const PanelLayout& layout = side.block.layout;
    if (!side.step) {
        if (!a.block.packed && !b.block.packed)
            return Text::tr("Nothing is packed: the kernel reads A and B where they lie, jumping "
                            "from row to row.");
        return Text::tr("The microkernel reads each packed micropanel from start to end, so every "
                        "cache line is used whole.");
    }
    if (side.step->buffer.size == 0)
        return Text::tr("Row %1 of A goes into ZA as a horizontal slice.")
            .arg(side.block.firstX + side.step->panel * layout.width + side.step->rowsInZa - 1);

    const auto [x, k] = layout.elementAt(side.current.begin);
    const Index count = std::min(layout.width, layout.extent - x);
    const Index padding = side.current.size - count * std::min(layout.group, layout.depth - k);
    QString sentence;
    if (side.step->throughZa)
        sentence = Text::tr("A vertical slice of ZA, with %1 rows of A, is stored as one run: A "
                            "has been transposed")
                       .arg(count);
    else if (layout.group > 1)
        sentence = Text::tr("%1 values of k lie together for each of %2 lanes, because one "
                            "instruction sums them")
                       .arg(layout.group)
                       .arg(count);
    else if (a.step)
        sentence =
            Text::tr(
                "%1 values from column %2 of A, a whole row apart in memory, become neighbours")
                .arg(count)
                .arg(side.block.firstK + k);
    else
        sentence =
            Text::tr("%1 values from row %2 of B follow straight after those from the row before")
                .arg(count)
                .arg(side.block.firstK + k);
    return padding > 0 ? Text::tr("%1; %2 more are padding.").arg(sentence).arg(padding)
                       : Text::tr("%1.").arg(sentence);
}

} // namespace gemmscope
