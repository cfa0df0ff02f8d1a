#include "core/code/pipeline.h"

#include "core/code/pipeline_text.h"
#include "core/code/scheduler.h"

#include <bit>

namespace gemmscope {
namespace {

constexpr int turnsToSettle = 12;
constexpr int turnsToMeasure = 24; // so that halves, thirds and quarters of a cycle come out exact
constexpr int leastCyclesListed = 64;
constexpr double busyEnough = 0.9; // to say that nothing but multiplying limits a loop

// Units by their rows in the picture.
class UnitRows {
public:
    explicit UnitRows(const QList<MicroOp>& ops) {
        for (const MicroOp& op : ops) {
            m_multiplying |= op.isProduct() ? op.cost.units : 0;
            m_listed |= op.cost.units & (unit::loads | unit::stores | unit::vectors);
        }
        m_listed |= m_multiplying;
        for (const unit::Set group : {m_listed & (unit::loads | unit::stores), m_multiplying,
                                      m_listed & unit::vectors & ~m_multiplying}) {
            for (unit::Set left = group; left != 0; left &= left - 1)
                m_rows << (1U << unsigned(std::countr_zero(left)));
        }
    }

    QList<Pipeline::Unit> units() const {
        QList<Pipeline::Unit> units;
        for (const unit::Set each : m_rows)
            units << Pipeline::Unit{.name = nameOfUnit(each, m_listed, m_multiplying),
                                    .multiplies = (each & m_multiplying) != 0};
        return units;
    }
    int rowOf(unit::Set one) const { return int(m_rows.indexOf(one)); } // -1 if it is not listed
    unit::Set unitIn(int row) const { return m_rows[row]; }

private:
    unit::Set m_listed = 0;
    unit::Set m_multiplying = 0;
    QList<unit::Set> m_rows;
};

// From the first start of one of a turn's listed micro-ops to the end of the last.
Range cyclesOfTurn(const Scheduler& scheduler, const UnitRows& rows, int turn) {
    int begin = std::numeric_limits<int>::max();
    int end = 0;
    for (const Scheduler::Start& start : scheduler.starts()) {
        if (start.turn == turn && rows.rowOf(start.unit) >= 0) {
            begin = std::min(begin, start.cycle);
            end = std::max(end, start.cycle + start.op->cycles);
        }
    }
    return {.begin = begin, .size = end - begin};
}

QList<Pipeline::Slot> slotsIn(Range listed, const Scheduler& scheduler, const UnitRows& rows) {
    QList<Pipeline::Slot> issued;
    for (const Scheduler::Start& start : scheduler.starts()) {
        const Index begin = std::max<Index>(start.cycle, listed.begin);
        const Index end = std::min<Index>(start.cycle + start.op->cycles, listed.end());
        if (begin < end && rows.rowOf(start.unit) >= 0)
            issued << Pipeline::Slot{.unit = rows.rowOf(start.unit),
                                     .cycle = int(begin - listed.begin),
                                     .cycles = int(end - begin),
                                     .instruction = start.op->instruction,
                                     .turn = start.turn - turnsToSettle,
                                     .kind = start.op->kind,
                                     .result = start.op->result};
    }
    return issued;
}

QList<Pipeline::Gap> gapsIn(Range listed, const Scheduler& scheduler, const UnitRows& rows) {
    const QList<Pipeline::Unit> units = rows.units();
    QList<Pipeline::Gap> gaps;
    for (int cycle = int(listed.begin); cycle < listed.end(); ++cycle) {
        for (int row = 0; row < units.size(); ++row) {
            if (units[row].multiplies && !scheduler.isWorking(rows.unitIn(row), cycle))
                gaps << Pipeline::Gap{.unit = row,
                                      .cycle = cycle - int(listed.begin),
                                      .cause = scheduler.causeOfWait(cycle)};
        }
    }
    return gaps;
}

// Whatever takes most of the multiplying units' time from the products.
Pipeline::Limit limitOf(const Pipeline& pipeline) {
    using enum Pipeline::Limit;
    if (pipeline.busy >= busyEnough)
        return Compute;
    return std::ranges::max({Loads, Latency, Overhead}, {},
                            [&](Pipeline::Limit cause) { return pipeline.shareLostTo(cause); });
}

} // namespace

// The listed cycles end in the middle of a turn, so they only say how the loss is divided.
double Pipeline::shareLostTo(Limit cause) const {
    qsizetype onOtherWork = 0;
    for (const Slot& slot : issued) {
        if (units[slot.unit].multiplies && slot.kind != MachineInstruction::Multiply)
            onOtherWork += slot.cycles;
    }
    const qsizetype all = gaps.size() + onOtherWork;
    const qsizetype lost =
        std::ranges::count(gaps, cause, &Gap::cause) + (cause == Limit::Overhead ? onOtherWork : 0);
    return all == 0 ? 0 : (1 - busy) * double(lost) / double(all);
}

Pipeline Pipeline::on(const CoreModel& core, const KLoop& loop) {
    Pipeline pipeline;
    pipeline.core = core.name;
    const QList<MicroOp> ops = microOpsOf(loop, core);
    if (std::ranges::none_of(ops, &MicroOp::isProduct))
        return pipeline;

    const Bounds bounds = Bounds::of(ops, core);
    const UnitRows rows(ops);
    Scheduler scheduler(ops, core, bounds);
    for (int turn = 0; turn <= turnsToSettle + turnsToMeasure; ++turn)
        scheduler.runTurn();
    const auto endOf = [&](int turn) { return cyclesOfTurn(scheduler, rows, turn).end(); };
    const Index measured = endOf(turnsToSettle + turnsToMeasure) - endOf(turnsToSettle);
    pipeline.cyclesPerStep = std::max(double(measured) / turnsToMeasure, bounds.greatest());
    pipeline.busy = bounds.compute / pipeline.cyclesPerStep;

    Range listed = cyclesOfTurn(scheduler, rows, turnsToSettle);
    listed.size = std::max<Index>(endOf(turnsToSettle + 1) - listed.begin, leastCyclesListed);
    while (scheduler.runTurn() < listed.end()) {
    }
    pipeline.units = rows.units();
    pipeline.cycles = int(listed.size);
    pipeline.issued = slotsIn(listed, scheduler, rows);
    pipeline.gaps = gapsIn(listed, scheduler, rows);
    pipeline.limit = limitOf(pipeline);
    pipeline.facts = factsOf(pipeline, ops);
    pipeline.caption = captionOf(pipeline, ops, bounds, core);
    return pipeline;
}

Pipeline Pipeline::of(const KLoop& loop, const Setting& setting) {
    const Board& board = *setting.subject().board;
    const CoreChoice choice = CoreChoice::of(board, setting.plan().kernel->needs(), loop.isX86);
    Pipeline pipeline = on(*choice.core, loop);
    pipeline.basis = basisOf(choice, board, loop);
    return pipeline;
}

QString nameOf(Pipeline::Limit limit) {
    constexpr const char* names[] = {"compute", "latency", "loads", "overhead"};
    return names[std::size_t(limit)];
}

} // namespace gemmscope
