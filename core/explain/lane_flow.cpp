#include "core/explain/lane_flow.h"

#include "core/text/text.h"
#include "kernels/model/wiring.h"

namespace gemmscope {
namespace {

using model::Value;
using Place = LaneFlow::Place;
using Row = LaneFlow::Row;

class FlowBuilder {
public:
    FlowBuilder(const LaneReader& reader, int step)
        : m_reader(reader)
        , m_trace(reader.trace())
        , m_memory(m_trace.setting().memory())
        , m_now(m_trace[step])
        , m_result{step} {}

    LaneFlow build() const {
        if (m_now.op == ModelOuterProduct)
            return {};
        if (m_now.isProduct)
            return multiplication();
        if (m_now.stores() && hasLanes(m_now.a[0]))
            return store();
        if (!hasLanes(m_result))
            return {};
        if (m_now.op == ModelReadZaRows)
            return readOfZa();
        return m_now.loads() ? load() : laneByLane();
    }

private:
    bool hasLanes(Value value) const {
        return value && m_trace[value].holds && m_trace[value].has('r') &&
               RegisterNumbers::bankOf(m_trace[value].typeOf('r')) <= RegisterNumbers::General;
    }

    Row rowOf(Value value, const RegisterView& view, Place place, const QString& sign) const {
        Row row{.place = place,
                .sign = sign,
                .name = view.label(),
                .note = {},
                .matrix = m_trace[value].holds.value_or(MatrixName::C),
                .lanes = view.lanes};
        for (Lane& lane : row.lanes)
            lane.involved = true;
        return row;
    }

    Row rowOf(Value value, Place place, const QString& sign = {}) const {
        return rowOf(value, m_reader.viewOf(value), place, sign);
    }

    // For each product, the lane that it takes.
    Row factors(char role, const QString& sign) const {
        const Value value = m_now.operand(role);
        RegisterView view = m_reader.viewOf(value, m_now.typeOf(role));
        const QList<Lane> own = std::exchange(view.lanes, {});
        for (int sum = 0; sum < model::sumsOf(m_now); ++sum) {
            const model::Terms terms = model::termsOf(m_now, sum);
            for (int term = 0; term < terms.count; ++term)
                view.lanes << own.value((role == 'a' ? terms.a : terms.b) + term,
                                        {.active = false});
        }
        if (role == 'b' && m_now.has('i') && !m_now.isPlain())
            view.variable = QString("%1[%2]").arg(view.label()).arg(m_now.i);
        return rowOf(value, view, Place::Operand, sign);
    }

    LaneFlow multiplication() const {
        const Row upper = factors('a', {});
        const Row lower = factors('b', "×");
        Row products{.place = Place::Products, .sign = {}, .name = {}, .note = {}, .lanes = {}};
        for (qsizetype at = 0; at < upper.lanes.size(); ++at)
            products.lanes << Lane{.cell = {},
                                   .value = upper.lanes[at].value * lower.lanes[at].value,
                                   .active = upper.lanes[at].active && lower.lanes[at].active,
                                   .involved = true};
        LaneFlow flow{.rows = {upper, lower, products}, .sums = model::sumsOf(m_now)};
        if (hasLanes(m_now.s)) {
            flow.rows << rowOf(m_now.s, Place::Before, "+");
            flow.rows.back().note = Text::tr("before");
        }
        flow.rows << rowOf(m_result, Place::Result, "=");
        return flow;
    }

    QString nameOfMemory() const {
        switch (m_memory.regionOf(m_now.place)) {
        case MemoryMap::OfPackedA: return Text::tr("packed %1").arg('A');
        case MemoryMap::OfPackedB: return Text::tr("packed %1").arg('B');
        case MemoryMap::Beyond: return Text::tr("scratch tile");
        default: return QChar('A' + int(m_memory.matrixOf(m_now.place)));
        }
    }

    // What is loaded, among its neighbours in memory.
    QList<Lane> operandsAround(MatrixName matrix) const {
        const Format& format = m_trace.setting().plan().format();
        const Index size = (matrix == MatrixName::A ? format.a : format.b).bytesOf(1);
        const Index loaded = m_now.bytes / size;
        const Index shown = loaded > 8 ? loaded : std::max<Index>(2 * loaded, 8);
        const Index start = m_memory.start(m_memory.regionOf(m_now.place));
        Index first = m_now.place - (m_now.place - start) % (shown * size);
        if (m_now.place + m_now.bytes > first + shown * size)
            first = m_now.place;

        QList<Lane> lanes;
        for (Index address = first; address < first + shown * size; address += size) {
            std::optional<Cell> cell = m_trace.cellAt(m_now, address - m_now.place);
            const bool isBeyond = m_memory.regionOf(address) != m_memory.regionOf(m_now.place);
            if (isBeyond)
                cell.reset();
            lanes << Lane{.cell = cell,
                          .value = cell ? m_memory.valueOf(*cell) : 0,
                          .active = cell.has_value(),
                          .involved = Range{m_now.place, m_now.bytes}.contains(address)};
        }
        return lanes;
    }

    Row memoryRow(MatrixName matrix, QList<Lane> lanes, const QString& sign) const {
        return {.place = Place::Memory,
                .sign = sign,
                .name = nameOfMemory(),
                .note = Text::tr("in memory"),
                .matrix = matrix,
                .lanes = std::move(lanes)};
    }

    LaneFlow load() const {
        Row loaded = rowOf(m_result, Place::Result, "↓");
        for (int member = 1; member < m_now.typeOf('r').vectors; ++member) {
            const Row next = rowOf({m_result.event, member}, Place::Result);
            loaded.name += ", " + next.name;
            loaded.lanes << next.lanes;
        }
        const bool isOperand = loaded.matrix != MatrixName::C && m_now.bytes > 0;
        return {.rows = {memoryRow(loaded.matrix,
                                   isOperand ? operandsAround(loaded.matrix) : loaded.lanes, {}),
                         loaded}};
    }

    LaneFlow readOfZa() const {
        const Row read = rowOf(m_result, Place::Result, "↓");
        return {.rows = {{.place = Place::Operand,
                          .sign = {},
                          .name = "ZA",
                          .note = {},
                          .lanes = read.lanes},
                         read}};
    }

    LaneFlow store() const {
        const Row stored = rowOf(m_now.a[0], Place::Operand);
        const int size = m_reader.laneTypeIn(m_now.a[0]).laneBytes;
        QList<Lane> written;
        for (int byte = 0; byte < m_now.bytes; byte += size) {
            if (const std::optional<model::Wire> wire = model::wireTo(m_now, byte);
                wire && wire->byte / size < stored.lanes.size())
                written << stored.lanes[wire->byte / size];
        }
        if (written.isEmpty())
            return {.rows = {stored}};
        return {.rows = {stored, memoryRow(stored.matrix, written, "↓")}};
    }

    LaneFlow laneByLane() const {
        const QString sign = m_now.op == ModelAdd ? "+" : m_now.op == ModelSubtract ? "−" : "";
        LaneFlow flow;
        for (const Value operand : {m_now.a[0], m_now.b}) {
            if (hasLanes(operand))
                flow.rows << rowOf(operand, Place::Operand, flow.rows.isEmpty() ? QString() : sign);
        }
        const bool isWholeSum = flow.rows.size() == 2 && !sign.isEmpty();
        flow.rows << rowOf(m_result, Place::Result,
                           isWholeSum            ? "="
                           : flow.rows.isEmpty() ? ""
                                                 : "↓");
        return flow;
    }

    const LaneReader& m_reader;
    const Trace& m_trace;
    const MemoryMap& m_memory;
    const Instruction& m_now;
    Value m_result;
};

} // namespace

QString LaneFlow::Row::elements() const {
    QList<Cell> cells;
    for (const Lane& lane : lanes) {
        if (lane.cell)
            cells << *lane.cell;
    }
    if (cells.isEmpty())
        return {};
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
    return QString("%1[%2, %3]")
        .arg(QChar('A' + int(top.matrix)))
        .arg(spanText(top.row, bottom.row), spanText(left.column, right.column));
}

LaneFlow LaneFlow::of(const LaneReader& reader, int step) {
    return FlowBuilder(reader, step).build();
}

} // namespace gemmscope
