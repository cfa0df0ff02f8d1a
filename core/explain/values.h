#pragma once

#include "core/explain/trace.h"

#include <map>

namespace gemmscope {

// What the instructions of a trace compute. One that is run again must be of Moment::alone.
class Values : private model::Observer {
public:
    explicit Values(const Trace& trace);

    // One lane of a vector, read as that type.
    double laneOf(model::Value value, const ModelType& type, int lane) const;
    // Only for a kernel that uses it.
    std::vector<std::byte> zaAfter(int step) const;

private:
    void runAgain(const Stage& stage);
    void readRecording();
    void saw(const model::Event& event, std::span<const std::byte> made) override;
    void keep(std::span<const std::byte> made);
    void keepRoomFor(const Instruction& arithmetic);
    void addPlainArithmetic(const Stage* stage);
    const std::byte* bytesOf(model::Value value) const;

    const Trace& m_trace;
    const model::Processor* m_processor = nullptr;
    std::vector<std::byte> m_bytes;
    std::vector<std::size_t> m_starts; // of each instruction's result
    // ZA after some of the steps. Between those, only outer products change it.
    std::map<int, std::vector<std::byte>> m_za;
};

} // namespace gemmscope
