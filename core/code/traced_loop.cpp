#include "core/code/traced_loop.h"

#include "core/code/operation.h"
#include "core/explain/assembly.h"
#include "core/text/text.h"

namespace gemmscope {
namespace {

constexpr int longestTurn = 4096;

// Most innermost loops go along k, and add to the same sums in every turn. These go along C.
bool goesAlongC(const Plan& plan) {
    const bool isPlainRow =
        plan.kernel->needs() == Features() && plan.tile.mr == 1 && plan.tile.nr > 1;
    return plan.microkernel->holdsB || isPlainRow;
}

// Enough of the first tile for a few turns of the longest loop, which has eight steps.
Box sampleOf(const Stage& stage) {
    constexpr Index turnsAlongC = 4;
    constexpr Index steps = 32;
    const Plan& plan = stage.plan();
    const Shape block = plan.largestBlock();
    Shape shape{.m = plan.microkernel->holdsB ? block.m : std::min<Index>(block.m, plan.tile.mr),
                .n = std::min<Index>(block.n, plan.tile.nr),
                .k = block.k};
    if (plan.microkernel->holdsB)
        shape.m = std::min(shape.m, turnsAlongC);
    else if (goesAlongC(plan))
        shape = {.m = 1, .n = std::min(shape.n, turnsAlongC), .k = 1};
    else
        shape.k = std::min(shape.k, steps * plan.microkernel->group);
    return Box::of(shape);
}

// Finds the stretch of a trace that comes again and again.
class Repetition {
public:
    // With numbers, turns must also use the same registers.
    Repetition(const Trace& trace, const RegisterNumbers* numbers)
        : m_trace(trace)
        , m_numbers(numbers)
        , m_keepsSums(!goesAlongC(trace.setting().plan())) {}

    // Of the turns around this step, one of those that together cover most of the trace.
    std::optional<Range> turnAround(int step) const {
        std::optional<Range> best;
        int mostCovered = 0;
        for (int period = 1; 2 * period <= m_trace.size() && period <= longestTurn; ++period) {
            const int anchor = step + period < m_trace.size() && isAlike(step, step + period)
                                   ? step
                                   : step - period;
            if (anchor < 0 || !isAlike(anchor, anchor + period))
                continue;
            int begin = anchor;
            int end = anchor;
            while (begin > 0 && isAlike(begin - 1, begin - 1 + period))
                --begin;
            while (end + period < m_trace.size() && isAlike(end, end + period))
                ++end;
            const Range turn{.begin = begin + period, .size = period};
            const int covered = end + period - begin;
            if (covered >= 2 * period && covered > mostCovered && loadsItsFactors(turn)) {
                mostCovered = covered;
                best = turn;
            }
        }
        return best;
    }

private:
    // The same place in the code, doing the same to the same matrix.
    bool isAlike(int oneStep, int otherStep) const {
        const Instruction& one = m_trace[oneStep];
        const Instruction& other = m_trace[otherStep];
        const bool addsToItsSum = m_keepsSums && one.continues && one.holds == MatrixName::C &&
                                  one.op != ModelOuterProduct;
        return one.intrinsic == other.intrinsic && one.caller == other.caller && one.i == other.i &&
               one.tile == other.tile && matrixAt(one) == matrixAt(other) &&
               (!addsToItsSum || one.firstInChain == other.firstInChain) &&
               registerOf(oneStep) == registerOf(otherStep);
    }

    int registerOf(int step) const {
        const Instruction& instruction = m_trace[step];
        return m_numbers != nullptr && instruction.has('r')
                   ? m_numbers->numberOf({step}, instruction.typeOf('r'))
                   : -1;
    }

    std::optional<MatrixName> matrixAt(const Instruction& instruction) const {
        // A prefetch may point beyond its matrix.
        if (instruction.place < 0 || !(instruction.loads() || instruction.stores()))
            return std::nullopt;
        return m_trace.setting().memory().matrixOf(instruction.place);
    }

    // Parts of a turn may repeat too, but none of them loads from both A and B.
    bool loadsItsFactors(Range turn) const {
        const auto steps = std::span(m_trace.instructions()).subspan(turn.begin, turn.size);
        const auto loads = [&](MatrixName matrix) {
            return std::ranges::any_of(steps, [&](const Instruction& each) {
                return each.loads() && each.holds == matrix;
            });
        };
        return !m_keepsSums || (loads(MatrixName::A) && loads(MatrixName::B));
    }

    const Trace& m_trace;
    const RegisterNumbers* m_numbers;
    bool m_keepsSums;
};

// From the first load of a factor to where the last product has been added.
Range allThatMultiplies(const Trace& trace, int lastProduct) {
    const auto& all = trace.instructions();
    const auto first = std::ranges::find_if(
        all, [](const Instruction& each) { return each.loads() && each.holds != MatrixName::C; });
    const Instruction& product = trace[lastProduct];
    const int last = product.has('s') || !product.has('r')
                         ? lastProduct
                         : std::max(lastProduct, product.firstUse);
    const Index begin = std::min<Index>(first - all.begin(), lastProduct);
    return {.begin = begin, .size = last + 1 - begin};
}

std::optional<Range> turnOf(const Trace& trace, const RegisterNumbers& numbers) {
    std::vector<int> products;
    for (int step = 0; step < trace.size(); ++step) {
        if (trace[step].isProduct)
            products.push_back(step);
    }
    if (products.empty())
        return std::nullopt;
    // Where two sets of registers take turns, the loop has room for both.
    const int middle = products[products.size() / 2];
    if (!goesAlongC(trace.setting().plan())) {
        if (const std::optional<Range> turn = Repetition(trace, &numbers).turnAround(middle))
            return turn;
    }
    if (const std::optional<Range> turn = Repetition(trace, nullptr).turnAround(middle))
        return turn;
    const Range all = allThatMultiplies(trace, products.back());
    return all.size <= longestTurn ? std::optional(all) : std::nullopt;
}

} // namespace

QList<MachineInstruction> tracedLoopOf(const Stage& stage) {
    return tracedLoopOf(Trace(stage, Moment::alone(sampleOf(stage))));
}

QList<MachineInstruction> tracedLoopOf(const Trace& trace) {
    const RegisterNumbers numbers(trace);
    const Range turn = turnOf(trace, numbers).value_or(Range{});
    const bool isX86 = trace.setting().isX86();

    QList<MachineInstruction> instructions;
    for (int step = int(turn.begin); step < turn.end(); ++step) {
        const QString withoutComment =
            assemblyOf(trace, numbers, step).section(isX86 ? "#" : "//", 0, 0);
        const model::SourceLine source = trace[step].source();
        for (const QString& text : withoutComment.split(';', Qt::SkipEmptyParts)) {
            instructions << machineInstruction(text.simplified(), isX86);
            instructions.back().file = qs(source.file);
            instructions.back().line = source.line;
        }
    }
    return instructions;
}

} // namespace gemmscope
