#include "core/lab/survey.h"

#include "core/lab/kit/entry.h"

#include <QRegularExpression>
#include <QSet>

namespace gemmscope {
namespace {

struct SurveyedWord {
    QString text;
    int line; // of the user's file, or 0 in one of its headers
};
using SurveyedWords = QList<SurveyedWord>;

// The names and signs of the user's own code, without the system's headers and without literals.
SurveyedWords ownWordsIn(const QString& preprocessed, Survey& survey) {
    static const QRegularExpression marker(R"re(^# (\d+) "(.*)"([ \d]*)$)re");
    static const QRegularExpression include(R"(^#\s*include\s*([<"])([^>"]*))");
    static const QRegularExpression word(R"("(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.){1,4}'|(\w+|\S))");
    SurveyedWords words;
    bool isOwn = false;
    bool isSnapshot = false;
    int line = 0;
    for (const QStringView text : QStringView(preprocessed).split('\n')) {
        if (text.startsWith(u"# ")) {
            const QRegularExpressionMatch match = marker.match(text.toString());
            line = match.captured(1).toInt();
            isSnapshot = match.captured(2).endsWith(GEMMSCOPE_SNAPSHOT);
            isOwn = !match.captured(3).contains('3');
            continue;
        }
        if (isOwn && text.startsWith('#')) {
            const QRegularExpressionMatch match = include.match(text.toString());
            const QString header = match.captured(2);
            survey.isLikeRung |= header.startsWith("kernels/ladder/");
            if (match.captured(1) == "<" || isHeaderOfIntrinsics(header))
                survey.systemHeaders << header;
        } else if (isOwn) {
            for (const QRegularExpressionMatch& match : word.globalMatch(text.toString())) {
                if (match.hasCaptured(1))
                    words << SurveyedWord{match.captured(1), isSnapshot ? line : 0};
            }
        }
        ++line;
    }
    survey.systemHeaders.removeDuplicates();
    return words;
}

// The place after the bracket that closes the one at `open`. Beyond the end if none does.
qsizetype afterBrackets(const SurveyedWords& words, qsizetype open, QChar closing) {
    int depth = 0;
    for (qsizetype at = open; at < words.size(); ++at) {
        depth += int(words[at].text == words[open].text) - int(words[at].text == closing);
        if (depth == 0)
            return at + 1;
    }
    return words.size() + 1;
}

void noteDefinition(const SurveyedWord& name, const SurveyedWords& parameters, Survey& survey) {
    survey.defines << name.text;
    // A gemm may have a microkernel of its own.
    if (survey.function == Survey::Function::Gemm ||
        (name.text != "gemm" && name.text != "microkernel"))
        return;
    survey.function = name.text == "gemm" ? Survey::Function::Gemm : Survey::Function::Microkernel;
    survey.line = name.line;
    const auto has = [&](const char* word) {
        return std::ranges::count(parameters, word, &SurveyedWord::text) > 0;
    };
    survey.sharesZa = has("__arm_in") || has("__arm_out") || has("__arm_inout");
    survey.type = !survey.isLikeRung ? ElementType::F32
                  : has("uint8_t")   ? ElementType::U8
                  : has("int8_t")    ? ElementType::S8
                                     : ElementType::F32;
}

// A definition is a name, its parameters in brackets, and then a brace before any semicolon.
void findDefinitions(const SurveyedWords& words, Survey& survey) {
    qsizetype open = 0; // of the parameters of the declaration so far
    for (qsizetype at = 1; at < words.size();) {
        const QString& text = words[at].text;
        if (text == '(') {
            const QString& name = words[at - 1].text;
            if (open == 0 && !name.startsWith("__") && name != "decltype")
                open = at;
            at = afterBrackets(words, at, ')');
        } else if (text == '{' && open > 0) {
            noteDefinition(words[open - 1], words.sliced(open, at - open), survey);
            at = afterBrackets(words, at, '}');
            survey.unendedLine = at > words.size() ? words[open].line : 0;
            open = 0;
        } else {
            open = text == ';' || text == '=' || text == '}' ? 0 : open;
            ++at;
        }
    }
}

} // namespace

QString Survey::probe() {
    return QString("#include \"" GEMMSCOPE_SNAPSHOT "\"\n"
                   "#ifdef %1\n"
                   "; gemmscopeNotVectorised\n"
                   "#endif\n"
                   "#ifdef __clang__\n"
                   "; gemmscopeClang __clang_major__\n"
                   "#else\n"
                   "; gemmscopeGcc __GNUC__\n"
                   "#endif\n")
        .arg(switchForVectorising);
}

Survey Survey::of(const QString& preprocessed) {
    Survey survey;
    const SurveyedWords words = ownWordsIn(preprocessed, survey);
    findDefinitions(words, survey);
    survey.defines.removeDuplicates();

    QSet<QString> distinct;
    for (const SurveyedWord& word : words)
        distinct << word.text;
    for (const QString& name : distinct) {
        if (looksLikeIntrinsic(name))
            survey.intrinsics << name;
    }
    survey.intrinsics.sort();
    survey.instructionSet = &InstructionSet::of(survey.systemHeaders, survey.intrinsics.join(' '));
    survey.hasAssembly = distinct.intersects({"asm", "__asm", "__asm__"});
    survey.mayVectorise = !distinct.contains("gemmscopeNotVectorised");
    survey.isClang = distinct.contains("gemmscopeClang");
    survey.compilerVersion = words.isEmpty() ? 0 : words.back().text.toInt();
    return survey;
}

} // namespace gemmscope
