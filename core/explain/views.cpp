#include "core/explain/views.h"

#include "core/text/text.h"

namespace gemmscope {

QString titleOf(View view) {
    const QString titles[] = {
        Text::tr("Source"),   Text::tr("Machine code"), Text::tr("Registers"),
        Text::tr("Pipeline"), Text::tr("Tiles"),        Text::tr("Packing"),
        Text::tr("Cache"),    Text::tr("Code"),         Text::tr("All panes")};
    return titles[std::size_t(view)];
}

QString modelledText(const Subject& subject) {
    const Board& board = *subject.board;
    return board.features.hasAll(subject.kernel->needs())
               ? board.name
               : Text::tr("Caches of %1").arg(board.name);
}

QString sizeText(const Subject& subject) {
    const QString size = problemText({.shape = subject.shape, .form = subject.form});
    return subject.packsBOnce ? size + " · " + weightsText({.packed = true}) : size;
}

QString describe(const Timeline& timeline) {
    const Subject& subject = timeline.subject();
    const Plan& plan = timeline.plan();
    QStringList parts{qs(subject.kernel->name) + (plan.kernel == subject.kernel
                                                      ? QString()
                                                      : " → " + qs(plan.kernel->name)),
                      typeName(plan.type()), sizeText(subject)};
    if (plan.microkernel->scaling != Scaling::Fixed)
        parts << Text::tr("%1-bit vectors").arg(timeline.scalableBits());
    if (timeline.isSampled())
        parts << Text::tr("a sample of its steps");
    return (parts << modelledText(subject) << Text::tr("model, not timed")).join(" · ");
}

QString followText(const Timeline& timeline, const Moment& moment, const Cell& cell) {
    const MemoryMap& memory = timeline.memory();
    const Index k = timeline.plan().shape.k;
    const QString value = QString::number(memory.valueOf(cell, k), 'f', 0);
    if (cell.matrix == MatrixName::C)
        return Text::tr("%1 will be %2: row %3 of A times column %4 of B.")
            .arg(cell.text(), value)
            .arg(cell.row)
            .arg(cell.column);

    const std::optional<Index> packed = memory.packedAddressOf(cell, moment);
    const Index line = packed.value_or(memory.addressOf(cell)) / cacheLineBytes;
    const Index set = line % LruCache::setsOf(timeline.caches().l1);
    if (const std::optional<Index> offset =
            timeline.packingAt(moment, cell.matrix).block.offsetOf(cell);
        packed && offset)
        return Text::tr(
                   "%1 = %2 is packed at offset %3, in cache line %4, which belongs to set %5.")
            .arg(cell.text(), value)
            .arg(*offset)
            .arg(line)
            .arg(set);
    return Text::tr("%1 = %2 is in cache line %3, which belongs to set %4.")
        .arg(cell.text(), value)
        .arg(line)
        .arg(set);
}

} // namespace gemmscope
