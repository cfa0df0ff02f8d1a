#include "core/explain/values.h"

#include "kernels/model/arithmetic.h"

namespace gemmscope {

Values::Values(const Trace& trace) : m_trace(trace) {
    if (const Stage* stage = trace.liveStage())
        runAgain(*stage);
    else
        readRecording();
}

void Values::runAgain(const Stage& stage) {
    stage.fill(m_trace.moment().piece);
    const model::Processor processor(stage.options(true), this);
    m_processor = &processor;
    stage.multiply(m_trace.moment());
    m_processor = nullptr;
    addPlainArithmetic(&stage);
    stage.clear();
}

void Values::readRecording() {
    for (const Instruction& each : m_trace.instructions()) {
        if (!each.recorded.za.empty())
            m_za[int(m_starts.size())].assign(each.recorded.za.begin(), each.recorded.za.end());
        if (each.recorded.bytes.empty())
            keepRoomFor(each);
        else
            keep(each.recorded.bytes);
    }
    addPlainArithmetic(nullptr);
}

void Values::keepRoomFor(const Instruction& arithmetic) {
    m_starts.push_back(m_bytes.size());
    m_bytes.resize(m_bytes.size() + std::size_t(arithmetic.bytesOf('r')));
}

void Values::keep(std::span<const std::byte> made) {
    m_starts.push_back(m_bytes.size());
    m_bytes.insert(m_bytes.end(), made.begin(), made.end());
}

void Values::saw(const model::Event& event, std::span<const std::byte> made) {
    constexpr int stepsBetweenCopies = 256;
    const auto step = int(m_starts.size());
    const bool rewritesZa = event.op >= ModelZeroZa && event.op <= ModelWriteZaRows;
    const bool usesZa = m_trace.setting().plan().microkernel->scaling == Scaling::Sme;
    if (usesZa && (rewritesZa || step % stepsBetweenCopies == 0))
        m_za[step].assign(m_processor->za().begin(), m_processor->za().end());

    keep(made);
    // Room for what the run does not report.
    while (std::ssize(m_starts) < m_trace.size() && m_trace[int(m_starts.size())].ordinal < 0)
        keepRoomFor(m_trace[int(m_starts.size())]);
}

// An addition's other operand may be on the stack, so its result is taken from where it was stored.
void Values::addPlainArithmetic(const Stage* stage) {
    for (int step = 0; step < m_trace.size(); ++step) {
        const Instruction& each = m_trace[step];
        std::byte* const result = m_bytes.data() + m_starts[std::size_t(step)];
        if (each.ordinal < 0 && each.multiplies())
            model::compute(each, {bytesOf(each.s), bytesOf(each.a[0]), bytesOf(each.b)}, result);
        else if (each.ordinal < 0 && stage != nullptr)
            std::copy_n(stage->at(m_trace[each.a[0]].place), each.bytesOf('r'), result);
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

std::vector<std::byte> Values::zaAfter(int step) const {
    const int length = m_trace.setting().scalableBits() / 8;
    if (m_za.upper_bound(step) == m_za.begin()) // no intrinsic has run yet
        return std::vector<std::byte>(std::size_t(length) * std::size_t(length));
    auto [copied, za] = *std::prev(m_za.upper_bound(step));
    for (int later = copied + 1; later <= step; ++later) {
        if (const Instruction& each = m_trace[later]; each.op == ModelOuterProduct)
            model::compute(each, {.a = bytesOf(each.a[0]), .b = bytesOf(each.b), .za = za.data()},
                           nullptr);
    }
    return za;
}

} // namespace gemmscope
