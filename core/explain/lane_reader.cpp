#include "core/explain/lane_reader.h"

#include <cmath>

namespace gemmscope {
namespace {

// Sums of unsigned bytes are negative on the way, where one operand has been shifted to signed.
ModelType sumTypeOf(const Trace& trace) {
    ModelType type = laneTypeOf(trace.setting().plan().format().sum);
    const auto product = std::ranges::find_if(trace.instructions(), &Instruction::isProduct);
    if (product != trace.instructions().end() && product->typeOf('b').lanes == ModelSigned)
        type.lanes = ModelSigned;
    return type;
}

} // namespace

LaneReader::LaneReader(std::shared_ptr<const Trace> trace)
    : m_trace(std::move(trace))
    , m_sumType(sumTypeOf(*m_trace))
    , m_mix(m_trace->mix())
    , m_numbers(*m_trace)
    , m_origins(*m_trace)
    , m_values(*m_trace)
    , m_sumLayout(layOutSums())
    , m_names(*m_trace, m_sumLayout.perRow) {}

LaneReader::SumLayout LaneReader::layOutSums() const {
    QList<Index> rows;
    for (int step = 0; step < trace().size(); ++step) {
        if (trace()[step].startsVectorOfSums())
            rows << m_origins.of({step}, 0).row;
    }
    const auto other = std::ranges::find_if(rows, [&](Index row) { return row != rows.front(); });
    // Code that loads and stores its sums for every k has as many as it has steps.
    constexpr int mostInRow = 8;
    const bool isUsers = trace().setting().subject().user != nullptr;
    const int perRow = std::clamp(int(other - rows.begin()), 1, isUsers ? mostInRow : INT_MAX);
    return {.perRow = perRow,
            .rows = std::clamp<Index>(ceilDiv(rows.size(), perRow), 1,
                                      trace().setting().plan().tile.mr)};
}

// Registers have no type. An operand is shown as the multiplication will read it.
ModelType LaneReader::laneTypeIn(model::Value value) const {
    const Instruction& maker = trace()[value];
    if (maker.holds == MatrixName::C)
        return m_sumType;
    if (const Instruction& user = trace()[maker.lastUse[std::size_t(value.member)]]; user.isProduct)
        return user.typeOf(user.b == value ? 'b' : 'a');
    const Format& format = trace().setting().plan().format();
    return laneTypeOf((maker.holds == MatrixName::A ? format.a : format.b).number);
}

RegisterView LaneReader::viewOf(model::Value value, const ModelType& type) const {
    const Instruction& maker = trace()[value];
    const ModelType& made = maker.typeOf('r');
    const bool mayHaveNoElement =
        maker.holds == MatrixName::C && !gathersProducts(value) && maker.place < 0;
    RegisterView view{.name = m_numbers.nameOf(m_numbers.numberOf(value, made), made),
                      .variable = m_names.of(value),
                      .lanes = {}};
    for (int lane = 0; lane < maker.vectorBytes(made) / type.laneBytes; ++lane) {
        const std::optional<Cell> cell = m_origins.of(value, lane * type.laneBytes).cell();
        const double number = m_values.laneOf(value, type, lane);
        const bool active = cell || (mayHaveNoElement && !std::isnan(number));
        view.lanes << Lane{.cell = cell, .value = active ? number : 0, .active = active};
    }
    return view;
}

} // namespace gemmscope
