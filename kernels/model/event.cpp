#include "kernels/model/event.h"

#include <span>
#include <unordered_map>

namespace gemmscope::model {

// report_accesses.awk leaves one of these for each load and store that it has reported.
struct LineOfCall {
    std::int32_t toCaller; // from this member
    std::int32_t toFile;   // likewise
    std::int32_t line;
};

// The linker marks both ends of their section.
extern const LineOfCall firstLineOfCall asm("__start_gemmscope_lines");
extern const LineOfCall endOfLinesOfCalls asm("__stop_gemmscope_lines");

namespace {

const char* follow(const std::int32_t& offset) {
    return reinterpret_cast<const char*>(&offset) + offset;
}

} // namespace

const ModelType& Event::typeOf(char role) const {
    static constexpr ModelType nothing{ModelNothing, ModelUnsigned, 1, 0, 0};
    if (role == 'r')
        return intrinsic->result;
    for (int at = 0; intrinsic->roles[at] != '\0'; ++at) {
        if (intrinsic->roles[at] == role)
            return intrinsic->arguments[at].type;
    }
    return nothing;
}

SourceLine Event::source() const {
    if (caller == nullptr)
        return {intrinsic->file, intrinsic->line};
    static const auto lines = [] {
        std::unordered_map<const void*, SourceLine> byCaller;
        for (const LineOfCall& each : std::span(&firstLineOfCall, &endOfLinesOfCalls))
            byCaller[follow(each.toCaller)] = {follow(each.toFile), each.line};
        return byCaller;
    }();
    const auto found = lines.find(caller);
    return found == lines.end() ? SourceLine{} : found->second;
}

} // namespace gemmscope::model
