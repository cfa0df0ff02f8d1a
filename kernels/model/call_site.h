#pragma once

#include "kernels/model/shortcut.h"

namespace gemmscope::model {

// One place in the source that calls an intrinsic, as a Processor keeps it. Its event is made once,
// and each call changes only what its arguments decide.
class CallSite {
public:
    CallSite(const ModelIntrinsic& intrinsic, int scalableBytes);

    Event& event() { return m_event; }
    void read(const std::byte* arguments);

    // As they lie among the arguments, where scalable vectors of a group are not side by side.
    Operands operandsIn(const std::byte* arguments) const {
        const auto at = [&](int offset) { return offset < 0 ? nullptr : arguments + offset; };
        return {.s = at(m_offsetOfS), .a = at(m_offsetOfA), .b = at(m_offsetOfB)};
    }
    bool hasScalableGroup() const { return m_hasScalableGroup; }
    int resultBytes() const { return m_resultBytes; }

    void compute(const Operands& operands, std::byte* result) {
        m_shortcut(m_event, operands, result);
    }

private:
    bool readLanes(char role, const ModelType& type, const std::byte* argument);

    Event m_event;
    Shortcut m_shortcut;
    int m_offsetOfS;
    int m_offsetOfA;
    int m_offsetOfB;
    int m_resultBytes;
    std::uint64_t m_choicesOfI;
    bool m_hasScalableGroup = false;
    std::vector<int> m_toRead; // the arguments that are no operands

    // The latest p and q, which seldom change. None is longer than a predicate.
    std::array<std::array<std::byte, sizeof(ModelPredicateBits)>, 2> m_latestLanes = {};
    bool m_hasRead = false;
};

// From one vector of a group to the next, as an argument or a result.
constexpr int strideOf(const ModelType& type) {
    return type.bytes > 0 ? type.bytes : ModelLongestVector;
}

} // namespace gemmscope::model
