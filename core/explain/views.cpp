#include "core/explain/views.h"

#include "core/text/text.h"

namespace gemmscope {
namespace {

// Whether the view follows each step of this phase, or takes the phase as one.
bool followsEachStep(View view, Phase phase) {
    return view == View::Cache || (view == View::Packing && phase != Phase::Multiply) ||
           (view == View::Registers && phase == Phase::Multiply);
}

} // namespace

QString titleOf(View view) {
    const QString titles[] = {Text::tr("Tiles"), Text::tr("Packing"), Text::tr("Registers"),
                              Text::tr("Cache")};
    return titles[std::size_t(view)];
}

QString describe(const Timeline& timeline) {
    const Subject& subject = timeline.subject();
    const Plan& plan = timeline.plan();
    QStringList parts{qs(subject.kernel->name) + (plan.kernel == subject.kernel
                                                      ? QString()
                                                      : " → " + qs(plan.kernel->name)),
                      typeName(plan.type()), shapeText(plan.shape)};
    if (plan.microkernel->scaling != Scaling::Fixed)
        parts << Text::tr("%1-bit vectors").arg(timeline.scalableBits());
    return (parts << subject.board->name << Text::tr("model, not timed")).join(" · ");
}

Index stepBeside(const Timeline& timeline, View view, Index step, bool forwards) {
    const Steps& steps = timeline.steps();
    const Moment now = steps.at(step);
    const bool fine = followsEachStep(view, now.phase);
    const Index wanted = forwards ? (fine ? step + 1 : now.firstStep + now.length)
                                  : (fine ? step : now.firstStep) - 1;
    const Moment next = steps.at(wanted);
    if (view == View::Registers && next.phase != Phase::Multiply &&
        (forwards || next.firstStep > 0))
        return stepBeside(timeline, view, next.step, forwards);
    return followsEachStep(view, next.phase) || wanted >= steps.count() ? next.step
                                                                        : next.firstStep;
}

Index tellingStep(const Timeline& timeline, View view) {
    const Steps& steps = timeline.steps();
    const auto [m, n, k] = timeline.plan().shape;
    if (view == View::Packing)
        return steps.at(Position{}).firstStep;

    // A multiplication some way into a call: the first call, whose sums start at zero, or for the
    // wider views one in the middle.
    const Moment first =
        steps.at(view == View::Registers ? Position{} : Position{m * 2 / 5, n * 2 / 5, k * 2 / 5});
    const Trace& trace = timeline.traceOf(first.piece);
    Index productsLeft =
        std::min<Index>(trace.mix().multiplies / 2, view == View::Registers ? 77 : 5000);
    const auto found = std::ranges::find_if(trace.instructions(), [&](const Instruction& each) {
        return each.isProduct && productsLeft-- == 0;
    });
    return first.firstStep + (found - trace.instructions().begin()) % trace.size();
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
    const Index set = line % LruCache(timeline.caches().l1).sets();
    if (const std::optional<Index> offset =
            Block::of(cell.matrix, timeline.plan(), moment).offsetOf(cell);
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
