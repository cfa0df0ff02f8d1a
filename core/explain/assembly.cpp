#include "core/explain/assembly.h"

#include "core/explain/meaning.h"

#include <QRegularExpression>

namespace gemmscope {
namespace {

QString patternOf(const Instruction& instruction) {
    // A compiler knows a shorter way to a zero.
    if (instruction.op == ModelRepeat && makesZeros(instruction)) {
        const ModelKind kind = instruction.typeOf('r').kind;
        return kind == ModelNeon       ? "movi $r.4s, #0"
               : kind == ModelScalable ? "mov $r.s, #0"
                                       : "vxorps xmm$R, xmm$R, xmm$R";
    }
    const bool loadIsFolded = instruction.loads() && instruction.intrinsic->op == ModelRepeat;
    return QString(instruction.intrinsic->assembly)
        .section('|', loadIsFolded ? 1 : 0, loadIsFolded ? 1 : 0);
}

// The model leaves out address arithmetic, so each matrix has one register that always points
// right.
QString addressOf(const Setting& setting, const Instruction& instruction) {
    constexpr const char* onArm[] = {"[x0]", "[x1]", "[x2]", "[x3]"};
    constexpr const char* onX86[] = {"[rdi]", "[rsi]", "[rdx]", "[rcx]"};
    const int which = instruction.place < 0 ? 3 : int(setting.memory().matrixOf(instruction.place));
    return (setting.isX86() ? onX86 : onArm)[which];
}

QString registerText(const Instruction& instruction, const RegisterNumbers& numbers, int step,
                     QChar letter, const QString& suffix) {
    char role = letter.toLower().toLatin1();
    if (role == 'o') // of two operands, the one that is not overwritten
        role = instruction.continues == instruction.b && instruction.b ? 'a' : 'b';
    const bool isLastOfGroup = role == 'l' || role == 'z'; // the result's, or a's
    if (isLastOfGroup)
        role = role == 'l' ? 'r' : 'a';
    const ModelType& type = instruction.typeOf(role);
    int first =
        numbers.numberOf(role == 'r' ? model::Value{step} : instruction.operand(role), type);
    // A group's registers are neighbours. Where its vectors were not, a compiler would move them.
    constexpr int registers = 32;
    if (type.vectors > 1 && role != 'r') {
        first = std::min(first, registers - type.vectors);
        const bool isSme = type.kind == ModelScalable && !instruction.is(ModelInterleaved);
        first -= isSme ? first % type.vectors : 0;
    }
    const int last = first + type.vectors - 1;
    if (letter.isUpper())
        return QString::number(isLastOfGroup ? last : first) + suffix;
    QString text = numbers.nameOf(first, type) + suffix;
    if (type.vectors <= 1)
        return text;
    return text + '-' + numbers.nameOf(last, type) + suffix;
}

} // namespace

QString assemblyOf(const Trace& trace, const RegisterNumbers& numbers, int step) {
    static const QRegularExpression placeholder(R"(\$(\w)(\.\d*[bsd]\b)?)");
    const Instruction& instruction = trace[step];
    const Setting& setting = trace.setting();
    const QString pattern = patternOf(instruction);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        text += pattern.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const QChar letter = match.captured(1).front();
        if (letter == 'm')
            text += addressOf(setting, instruction);
        else if (letter == 'i' || letter == 't')
            text += QString::number(letter == 'i' ? instruction.i : instruction.tile) +
                    match.captured(2);
        else
            text += registerText(instruction, numbers, step, letter, match.captured(2));
    }
    text += pattern.mid(done);

    const std::optional<Cell> cell =
        instruction.bytes > 0 ? trace.cellAt(instruction) : std::nullopt;
    return cell ? text + (setting.isX86() ? "  # " : "  // ") + cell->text() : text;
}

} // namespace gemmscope
