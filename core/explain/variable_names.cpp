#include "core/explain/variable_names.h"

#include "core/code/source_file.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace gemmscope {
namespace {

// One argument of an intrinsic, as it is written.
QString spellingOf(const ModelIntrinsic& intrinsic, char role) {
    QStringList arguments{""};
    int depth = 0;
    for (const QChar each : QString(intrinsic.spelling)) {
        depth += QStringView(u"([").contains(each) ? 1 : QStringView(u")]").contains(each) ? -1 : 0;
        if (each == ',' && depth == 0)
            arguments << "";
        else
            arguments.back() += each;
    }
    return arguments.value(QByteArray(intrinsic.roles).indexOf(role)).trimmed();
}

// For a result that goes straight into another call: vaddq for vaddq_f32, add for _mm256_add_ps.
QString nameOfCall(const ModelIntrinsic& intrinsic) {
    static const QRegularExpression stem(R"(^(?:_mm\d*_)?([a-z0-9]+))");
    return stem.match(intrinsic.name).captured(1) + "()";
}

// The element of A, B or C that a line of plain loops names, such as b[p][j].
QString elementIn(const QString& line, MatrixName matrix) {
    const QRegularExpression element(QString(R"(\b%1(\[[^\]]*\])+)").arg(QChar('a' + int(matrix))));
    return element.match(line).captured();
}

} // namespace

VariableNames::VariableNames(const Trace& trace, int sumsPerRow)
    : m_trace(trace)
    , m_sumsPerRow(sumsPerRow) {
    if (trace.setting().plan().kernel->role() != Role::Rung)
        return;
    QHash<std::pair<const void*, const void*>, qsizetype> numbers;
    for (const Instruction& each : trace.instructions()) {
        auto number = numbers.find({each.intrinsic, each.caller});
        if (number == numbers.end()) {
            number = numbers.insert({each.intrinsic, each.caller}, m_sites.size());
            m_sites << describe(each);
        }
        m_siteOfStep << *number;
        m_runOfStep << m_sites[*number].runs++;
    }
}

QString VariableNames::lineOf(const Instruction& instruction) {
    const QString file = qs(instruction.source().file);
    if (!m_files.contains(file))
        m_files[file] = sourceText(file).split('\n');
    return m_files[file].value(instruction.source().line - 1).section("//", 0, 0);
}

VariableNames::Site VariableNames::describe(const Instruction& instruction) {
    static const QRegularExpression assignment(
        R"(^[\w\s]*?(?<variable>\w+)(?<subscripts>(\[[^\]]*\])*) \+?= (?<value>.*);)");
    const QString line = lineOf(instruction);
    const QRegularExpressionMatch match = assignment.match(line);
    const QString value = match.captured("value");
    Site site;
    if (instruction.isPlain()) {
        // Elements of C keep the counters in their subscripts, as those of A and B do.
        if (instruction.loads() && instruction.holds)
            site.operand = elementIn(line, *instruction.holds);
        if (!instruction.loads() || value == site.operand)
            site.variable = match.captured("variable") + match.captured("subscripts");
        return site;
    }
    if (instruction.loads() && instruction.has('m'))
        site.operand = spellingOf(*instruction.intrinsic, 'm').remove('&');
    if (value.startsWith(QString(instruction.intrinsic->name) + '(')) {
        site.variable = match.captured("variable");
        site.subscripts = int(match.captured("subscripts").count('['));
    }
    return site;
}

QString VariableNames::variableAt(int step) const {
    const Site& site = siteOf(step);
    int run = m_runOfStep[step];
    if (site.subscripts == 0)
        return site.variable;
    if (site.subscripts > 1)
        return QString("%1[%2][%3]")
            .arg(site.variable)
            .arg(run / m_sumsPerRow)
            .arg(run % m_sumsPerRow);
    // An array of operands is filled anew in each turn of the K loop.
    const Index turns =
        ceilDiv(m_trace.moment().piece.depth().size, m_trace.setting().plan().microkernel->group);
    if (m_trace[step].holds != MatrixName::C && site.runs % turns == 0)
        run %= int(site.runs / turns);
    return QString("%1[%2]").arg(site.variable).arg(run);
}

// The name under which the value is handed to a multiplication, alone or in a group of vectors.
QString VariableNames::argumentFor(model::Value value) const {
    static const QRegularExpression name(R"(^(?|(\w+(?:\[\w\])?)|svget\w+\((\w+), \d\))$)");
    const Instruction& maker = m_trace[value];
    const Instruction& user = m_trace[maker.lastUse[std::size_t(value.member)]];
    for (const char role : {'a', 'b', 's'}) {
        if (user.isProduct && user.operand(role) == value)
            return name.match(spellingOf(*user.intrinsic, role)).captured(1);
    }
    return maker.isProduct ? name.match(spellingOf(*maker.intrinsic, 's')).captured(1) : QString();
}

// A user's code may go through its arrays in any order, and have several statements on a line. So
// its values have the names under which they are handed on, with their subscripts as written.
QString VariableNames::asWritten(model::Value value) const {
    static const QRegularExpression name(R"(^[A-Za-z_]\w*(\[[^\]]*\]|\.\w+)*$)");
    constexpr qsizetype longest = 16;
    const Instruction& maker = m_trace[value];
    QStringList spellings;
    if (maker.multiplies())
        spellings << spellingOf(*maker.intrinsic, 's');
    for (const int step : {maker.firstUse, maker.lastUse[std::size_t(value.member)]}) {
        for (const char role : {'s', 'a', 'b'}) {
            if (step >= 0 && m_trace[step].operand(role) == value)
                spellings << spellingOf(*m_trace[step].intrinsic, role);
        }
    }
    for (const QString& spelling : std::as_const(spellings)) {
        if (spelling.size() <= longest && name.match(spelling).hasMatch())
            return spelling;
    }
    return {};
}

QString VariableNames::of(model::Value value) const {
    if (m_trace.setting().subject().user != nullptr)
        return asWritten(value);
    if (m_sites.isEmpty())
        return {};
    const Instruction& maker = m_trace[value];
    const Site& site = siteOf(value.event);
    if (maker.typeOf('r').vectors > 1)
        return argumentFor(value);
    // A sum has the name under which it was set to zero, also inside a function that it is given
    // to.
    const bool staysInItsVariable = maker.holds == MatrixName::C && maker.continues &&
                                    !maker.isPlain() && !site.variable.isEmpty();
    if (staysInItsVariable)
        return variableAt(maker.firstInChain);
    if (!site.variable.isEmpty())
        return variableAt(value.event);
    if (!site.operand.isEmpty() || maker.isPlain())
        return site.operand;
    const QString argument = argumentFor(value);
    return argument.isEmpty() ? nameOfCall(*maker.intrinsic) : argument;
}

} // namespace gemmscope
