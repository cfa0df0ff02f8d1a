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
QString addressOf(const Setting& stage, const Instruction& instruction) {
    constexpr const char* onArm[] = {"[x0]", "[x1]", "[x2]", "[x3]"};
    constexpr const char* onX86[] = {"[rdi]", "[rsi]", "[rdx]", "[rcx]"};
    const int which = instruction.place < 0 ? 3 : int(stage.memory().matrixOf(instruction.place));
    return (stage.isX86() ? onX86 : onArm)[which];
}

QString registerText(const Instruction& instruction, const RegisterNumbers& numbers, int step,
                     QChar letter, const QString& suffix) {
    char role = letter.toLower().toLatin1();
    if (role == 'o') // of x86's two operands, the one that is not overwritten
        role = instruction.continues == instruction.b && instruction.b ? 'a' : 'b';
    const bool isLastOfGroup = role == 'l' || role == 'z';
    if (isLastOfGroup)
        role = role == 'l' ? 'r' : 'a';
    const ModelType& type = instruction.typeOf(role);
    const auto numberOf = [&](int member) {
        const model::Value value =
            role == 'r' ? model::Value{step, member} : instruction.operand(role, member);
        // A group that no step was seen to make has the last registers.
        return numbers.numberOf(value, type) - (value ? 0 : std::max(type.vectors - 1 - member, 0));
    };
    if (letter.isUpper())
        return QString::number(numberOf(isLastOfGroup ? type.vectors - 1 : 0)) + suffix;
    QString first = numbers.nameOf(numberOf(0), type) + suffix;
    if (type.vectors <= 1)
        return first;
    // Of a group b, only the first is followed.
    const int last = role == 'b' ? numberOf(0) + type.vectors - 1 : numberOf(type.vectors - 1);
    return first + '-' + numbers.nameOf(last, type) + suffix;
}

} // namespace

QString assemblyOf(const Trace& trace, const RegisterNumbers& numbers, int step) {
    static const QRegularExpression placeholder(R"(\$(\w)(\.\d*[bsd]\b)?)");
    const Instruction& instruction = trace[step];
    const Setting& stage = trace.stage();
    const QString pattern = patternOf(instruction);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        text += pattern.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const QChar letter = match.captured(1).front();
        if (letter == 'm')
            text += addressOf(stage, instruction);
        else if (letter == 'i' || letter == 't')
            text += QString::number(letter == 'i' ? instruction.i : instruction.tile) +
                    match.captured(2);
        else
            text += registerText(instruction, numbers, step, letter, match.captured(2));
    }
    text += pattern.mid(done);

    const std::optional<Cell> cell = instruction.place >= 0 && instruction.bytes > 0
                                         ? stage.memory().cellAt(instruction.place, trace.moment())
                                         : std::nullopt;
    return cell ? text + (stage.isX86() ? "  # " : "  // ") + cell->text() : text;
}

} // namespace gemmscope
