#include "kernels/model/event.h"

#include "kernels/model/loaded_lines.h"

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

class Lines {
public:
    Lines() { add({&firstLineOfCall, &endOfLinesOfCalls}); }

    void rename(std::string_view compiledAs, std::string_view name) {
        m_compiledAs = compiledAs;
        m_name = name;
    }

    void add(std::span<const LineOfCall> table) {
        for (const LineOfCall& each : table)
            m_byCaller[follow(each.toCaller)] = at(follow(each.toFile), each.line);
    }

    SourceLine at(std::string_view file, int line) const {
        return {file == m_compiledAs ? m_name : file, line};
    }

    SourceLine ofCall(const void* caller) const {
        const auto found = m_byCaller.find(caller);
        return found == m_byCaller.end() ? SourceLine{} : found->second;
    }

private:
    std::unordered_map<const void*, SourceLine> m_byCaller;
    std::string_view m_compiledAs;
    std::string_view m_name;
};

Lines& knownLines() {
    static Lines lines;
    return lines;
}

} // namespace

void addLinesOfLibrary(const void* firstLine, const void* endOfLines, std::string_view compiledAs,
                       std::string_view name) {
    knownLines().rename(compiledAs, name);
    knownLines().add(
        {static_cast<const LineOfCall*>(firstLine), static_cast<const LineOfCall*>(endOfLines)});
}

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
    return caller == nullptr ? knownLines().at(intrinsic->file, intrinsic->line)
                             : knownLines().ofCall(caller);
}

} // namespace gemmscope::model
