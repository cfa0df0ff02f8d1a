#include "core/explain/values.h"

#include "kernels/model/arithmetic.h"

namespace gemmscope {

Values::Values(const Trace& trace, int lastStep) : m_trace(trace), m_lastStep(lastStep) {
    const Stage& stage = trace.stage();
    stage.fill(trace.moment().piece);
    model::Processor processor(stage.options(true), this);
    m_processor = &processor;
    stage.multiply(trace.moment());
    m_processor = nullptr;
    addPlainArithmetic();
    stage.clear();
}

void Values::keep(std::span<const std::byte> made) {
    m_starts.push_back(m_bytes.size());
    m_bytes.insert(m_bytes.end(), made.begin(), made.end());
}

void Values::saw(const model::Event& /*event*/, std::span<const std::byte> made) {
    const auto next = [&] { return int(m_starts.size()); };
    if (next() > m_lastStep)
        return;
    keep(made);
    // Room for what the run does not report.
    constexpr std::array<std::byte, sizeof(double)> blank{};
    while (next() <= m_lastStep && m_trace[next()].ordinal < 0)
        keep(blank);
    if (next() > m_lastStep) {
        m_za.assign(m_processor->za().begin(), m_processor->za().end());
        m_processor->stopComputing();
    }
}

// An addition's other operand may be on the stack, so its result is taken from where it was stored.
void Values::addPlainArithmetic() {
    for (int step = 0; step <= m_lastStep; ++step) {
        const Instruction& each = m_trace[step];
        std::byte* const result = m_bytes.data() + m_starts[std::size_t(step)];
        if (each.ordinal < 0 && each.multiplies())
            model::compute(each, {bytesOf(each.s), bytesOf(each.a[0]), bytesOf(each.b)}, result);
        else if (each.ordinal < 0)
            std::copy_n(m_trace.stage().at(m_trace[each.a[0]].place), each.bytesOf('r'), result);
    }
}

const std::byte* Values::bytesOf(model::Value value) const {
    if (!value)
        return nullptr;
    const Instruction& maker = m_trace[value];
    return m_bytes.data() + m_starts[std::size_t(value.event)] +
           value.member * maker.vectorBytes(maker.typeOf('r'));
}

double Values::laneOf(model::Value value, const ModelType& type, int lane) const {
    const Instruction& maker = m_trace[value];
    const bool exists = (lane + 1) * type.laneBytes <= maker.vectorBytes(maker.typeOf('r'));
    return exists ? model::laneOf(bytesOf(value), type, lane) : 0;
}

double Values::inZa(int byte, const ModelType& type) const {
    return model::laneOf(&m_za[std::size_t(byte)], type, 0);
}

} // namespace gemmscope
