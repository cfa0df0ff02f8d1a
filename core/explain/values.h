#pragma once

#include "core/explain/trace.h"

namespace gemmscope {

// What the instructions of a trace compute, up to one step. The trace must be of Moment::alone.
class Values : private model::Observer {
public:
    Values(const Trace& trace, int lastStep);

    // One lane of a vector that was made by then, read as that type.
    double laneOf(model::Value value, const ModelType& type, int lane) const;
    double inZa(int byte, const ModelType& type) const;

private:
    void saw(const model::Event& event, std::span<const std::byte> made) override;
    void keep(std::span<const std::byte> made);
    void addPlainArithmetic();
    const std::byte* bytesOf(model::Value value) const;

    const Trace& m_trace;
    int m_lastStep;
    model::Processor* m_processor = nullptr;
    std::vector<std::byte> m_bytes;
    std::vector<std::size_t> m_starts; // of each instruction's result
    std::vector<std::byte> m_za;
};

} // namespace gemmscope
