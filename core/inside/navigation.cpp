#include "core/inside/navigation.h"

#include "core/explain/origins.h"

namespace gemmscope {
namespace {

enum class Pace : std::uint8_t {
    EachStep,
    WholePhase, // it shows the phase's last step
    Skipped,
};

Pace paceOf(View view, Phase phase) {
    const bool multiplies = phase == Phase::Multiply;
    switch (view) {
    case View::Tiles: return Pace::WholePhase;
    case View::Packing: return multiplies ? Pace::WholePhase : Pace::EachStep;
    case View::MachineCode:
    case View::Registers:
    case View::Pipeline: return multiplies ? Pace::EachStep : Pace::Skipped;
    default: return Pace::EachStep;
    }
}

// The first step from here on, or from here back, that the view shows.
std::optional<Index> shownFrom(const StepNumbers& steps, View view, Index step, bool forwards) {
    while (step >= 0 && step < steps.count()) {
        const Moment moment = steps.at(step);
        const Pace pace = paceOf(view, moment.phase);
        const Index last = moment.end() - 1;
        if (pace == Pace::EachStep || (pace == Pace::WholePhase && (forwards || step == last)))
            return pace == Pace::EachStep ? step : last;
        step = forwards ? last + 1 : moment.firstStep - 1;
    }
    return std::nullopt;
}

// A packer repeats itself, so its first few hundred steps have every line that it has.
Index stepsWorthSearching(const Moment& phase) {
    constexpr Index ofPacker = 600;
    const Index left = phase.end() - phase.step;
    return phase.phase == Phase::Multiply ? left : std::min(left, ofPacker);
}

// The value of k, with a fraction for the share of its products that come before this step.
double depthReachedAt(const Timeline& timeline, const Moment& moment) {
    const Range depth = moment.piece.depth();
    if (moment.phase != Phase::Multiply)
        return double(depth.begin);
    const std::span instructions(timeline.traceOf(moment).instructions());
    const auto done = std::ranges::count_if(instructions.first(std::size_t(moment.offset())),
                                            &Instruction::isProduct);
    const Index all =
        std::max<Index>(std::ranges::count_if(instructions, &Instruction::isProduct), 1);
    return double(depth.begin) + double(depth.size) * double(std::min(done, all - 1)) / double(all);
}

// Counted from 0. Beyond the last product, it is the last.
Index offsetOfProduct(const Trace& trace, Index number) {
    Index found = 0;
    for (int step = 0; step < trace.size() && number >= 0; ++step) {
        if (trace[step].isProduct) {
            found = step;
            --number;
        }
    }
    return found;
}

// As far into the same kind of packing, if that comes just before the call. If not, the call.
Index stepOfPackingBefore(const StepNumbers& steps, const Moment& call, const Moment& like) {
    for (Index step = call.firstStep - 1; step >= 0;) {
        const Moment earlier = steps.at(step);
        if (earlier.phase == Phase::Multiply)
            break;
        if (earlier.phase == like.phase)
            return earlier.firstStep + like.offset() * earlier.length / like.length;
        step = earlier.firstStep - 1;
    }
    return call.firstStep;
}

} // namespace

bool skipsPacking(View view) {
    return paceOf(view, Phase::PackA) == Pace::Skipped;
}

Index stepBeside(const Timeline& timeline, View view, Index step, bool forwards) {
    const StepNumbers& steps = timeline.steps();
    const Moment now = steps.at(step);
    // Every step of such a phase has the same picture.
    const Index next = paceOf(view, now.phase) == Pace::WholePhase ? now.end() : step + 1;
    const std::optional<Index> shown = shownFrom(steps, view, forwards ? next : step - 1, forwards);
    return shown.value_or(forwards && next > step + 1 ? next - 1 : step);
}

Index nextMultiply(const Timeline& timeline, Index step) {
    const StepNumbers& steps = timeline.steps();
    for (std::optional<Index> from = shownFrom(steps, View::Registers, step + 1, true); from;) {
        const Moment moment = steps.at(*from);
        const Trace& trace = timeline.traceOf(moment);
        for (auto offset = int(moment.offset()); offset < trace.size(); ++offset) {
            if (trace[offset].isProduct)
                return moment.firstStep + offset;
        }
        from = shownFrom(steps, View::Registers, moment.end(), true);
    }
    return step;
}

Index nextTile(const Timeline& timeline, Index step) {
    const StepNumbers& steps = timeline.steps();
    const Moment now = steps.at(step);
    const auto [rows, columns, depth] = now.tile.ranges;
    Index end = now.phase == Phase::Multiply ? now.end() : step;
    if (now.phase == Phase::Multiply && now.piece != now.tile) // a long call, shown in pieces
        end = steps.at(Position{rows.end() - 1, columns.end() - 1, depth.end() - 1}).end();
    return shownFrom(steps, View::Registers, end, true).value_or(step);
}

std::optional<Index> stepOnLine(const Timeline& timeline, Index step, const QString& file,
                                int line) {
    const StepNumbers& steps = timeline.steps();
    const std::string wanted = file.toStdString();
    std::map<int, Index> firstOfLine;
    for (const Index start : timeline.startsOfSearch(step)) {
        Moment moment = steps.at(start);
        for (const Index end = start + stepsWorthSearching(moment); moment.step < end;
             ++moment.step) {
            const model::SourceLine source = timeline.sourceAt(moment);
            if (source.file == wanted && source.line == line)
                return moment.step;
            if (source.file == wanted && source.line > line)
                firstOfLine.try_emplace(source.line, moment.step);
        }
    }
    return firstOfLine.empty() ? std::nullopt : std::optional(firstOfLine.begin()->second);
}

Index matchingStep(const Timeline& other, const Timeline& timeline, Index step) {
    const Moment now = timeline.steps().at(step);
    const Shape from = timeline.plan().shape;
    const Shape to = other.plan().shape;
    const auto scaled = [](double at, Index size, Index otherSize) {
        // Sizes as near as 256 and 257 are best seen at the very same indices.
        const double ratio = double(otherSize) / double(size);
        return std::min(std::abs(ratio - 1) < 0.1 ? at : at * ratio, double(otherSize) - 1e-3);
    };
    // A packing phase is found by the call that follows it.
    const Moment call = timeline.steps().at(
        shownFrom(timeline.steps(), View::Registers, step, true).value_or(step));
    const double k = scaled(depthReachedAt(timeline, call), from.k, to.k);
    const Moment there = other.steps().at(
        Position{Index(scaled(double(call.piece.rows().begin), from.m, to.m)),
                 Index(scaled(double(call.piece.columns().begin), from.n, to.n)), Index(k)});
    if (now.phase != Phase::Multiply)
        return stepOfPackingBefore(other.steps(), there, now);
    if (other.plan().kernel == timeline.plan().kernel && there.length == now.length &&
        there.piece.depth() == now.piece.depth())
        return there.firstStep + now.offset();
    const Trace& trace = other.traceOf(there);
    const Range depth = there.piece.depth();
    const double share = (k - double(depth.begin)) / double(std::max<Index>(depth.size, 1));
    return there.firstStep +
           offsetOfProduct(trace, Index(share * double(trace.mix().multiplies) + 1e-3));
}

Index tellingStep(const Timeline& timeline, View view) {
    const StepNumbers& steps = timeline.steps();
    const auto [m, n, k] = timeline.plan().shape;
    if (view == View::Packing)
        return steps.at(Position{}).firstStep;

    // A multiplication some way into a call: the first call, whose sums start at zero, or for the
    // wider views one in the middle.
    const bool fillsL1 = timeline.plan().format().bytesOf({m, n, k}) > timeline.caches().l1.bytes;
    const bool isWide =
        view == View::Tiles || view == View::Cache || (view == View::All && fillsL1);
    Moment first = steps.at(isWide ? Position{m * 2 / 5, n * 2 / 5, k * 2 / 5} : Position{});
    if (isWide && timeline.isSampled()) { // the caches are warm only some way into a stretch
        constexpr Index warmingSteps = 6000;
        const Moment warm = steps.at(timeline.startOfStretch(first.step) + warmingSteps);
        first = warm.phase == Phase::Multiply && warm.step > first.step ? warm : first;
    }
    const Trace& trace = timeline.traceOf(first);
    auto offset = int(offsetOfProduct(
        trace, std::min<Index>(trace.mix().multiplies / 2 + 1, isWide ? 5000 : 77)));
    // At an edge, some multiply nothing but padding.
    const Origins origins(trace);
    while (offset > 0 && !(trace[offset].isProduct && origins.ofSum(trace[offset], 0).cell()))
        --offset;
    return first.firstStep + offset;
}

} // namespace gemmscope
