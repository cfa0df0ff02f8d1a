#include "core/code/assembly_reader.h"

#include "core/code/operation.h"

#include <QHash>
#include <QRegularExpression>

namespace gemmscope {
namespace {

class LoopFinder {
public:
    LoopFinder(bool isX86, QString file) : m_isX86(isX86), m_file(std::move(file)) {}

    void read(QStringView line);
    const QList<InnermostLoop>& loops() const { return m_loops; }

private:
    struct Entry {
        QStringView text;
        int line; // of the file, or 0
    };

    void readLabel(QStringView label);
    void readFile(QStringView directive);
    void readLocation(QStringView directive);
    void readInstruction(QStringView text);
    void addLoopFrom(qsizetype first, QStringView label);

    bool m_isX86;
    QString m_file;
    QList<int> m_numbersOfFile;
    int m_line = 0;          // 0 while the code is from elsewhere
    int m_statementLine = 0; // the last that was named since the instruction before

    QStringView m_function;
    QList<Entry> m_entries;
    QHash<QStringView, qsizetype> m_labels; // that an innermost loop could still start at
    QList<InnermostLoop> m_loops;
};

QStringList wordsOfDirective(QStringView directive) {
    return directive.toString().simplified().split(' ');
}

void LoopFinder::read(QStringView line) {
    if (line.trimmed().startsWith(u".file")) // a name may look as though it had a comment
        return readFile(line);
    if (const qsizetype comment = line.indexOf(m_isX86 ? u"#" : u"//"); comment >= 0)
        line.truncate(comment);
    line = line.trimmed();
    if (line.endsWith(':'))
        readLabel(line.chopped(1));
    else if (line.startsWith(u".loc"))
        readLocation(line);
    else if (!line.isEmpty() && !line.startsWith('.'))
        readInstruction(line);
}

void LoopFinder::readLabel(QStringView label) {
    if (label.startsWith('.')) {
        m_labels[label] = m_entries.size();
    } else {
        m_function = label;
        m_entries.clear();
        m_labels.clear();
    }
}

// The name is in quotes, and its folder may be in quotes before it.
void LoopFinder::readFile(QStringView directive) {
    const QString name = '"' + m_file + '"';
    if (directive.contains(name) || directive.toString().replace("\" \"", "/").contains(name))
        m_numbersOfFile << wordsOfDirective(directive).value(1).toInt();
}

void LoopFinder::readLocation(QStringView directive) {
    const QStringList words = wordsOfDirective(directive);
    m_line = m_numbersOfFile.contains(words.value(1).toInt()) ? words.value(2).toInt() : 0;
    m_statementLine = m_line > 0 ? m_line : m_statementLine;
}

void LoopFinder::readInstruction(QStringView text) {
    m_entries << Entry{.text = text, .line = m_line > 0 ? m_line : m_statementLine};
    m_statementLine = 0;
    const QStringView target =
        text.sliced(std::max(text.lastIndexOf(' '), text.lastIndexOf('\t')) + 1);
    const bool goesBack = m_labels.contains(target);
    if (goesBack)
        addLoopFrom(m_labels[target], target);
    // Any later loop that starts above here would have this one, or a way out, inside it.
    if (goesBack || text == u"ret")
        m_labels.clear();
}

void LoopFinder::addLoopFrom(qsizetype first, QStringView label) {
    InnermostLoop loop{.function = m_function.toString(), .instructions = {}};
    // In a loop, the last instruction is the one before the first.
    int line = 0;
    for (const Entry& entry : m_entries.sliced(first))
        line = entry.line > 0 ? entry.line : line;
    for (const Entry& entry : m_entries.sliced(first)) {
        QString text = entry.text.toString().simplified();
        if (text.endsWith(label))
            text = text.chopped(label.size()) + "loop";
        line = entry.line > 0 ? entry.line : line;
        MachineInstruction instruction = machineInstruction(text, m_isX86);
        instruction.file = line > 0 ? m_file : QString();
        instruction.line = line;
        loop.instructions << instruction;
    }
    m_loops << loop;
}

// Wider vectors count for more, and address arithmetic for least. A loop with many branches takes
// only some of its ways in a turn.
double weightOfMultiplies(const InnermostLoop& loop, bool isX86) {
    int weight = 0;
    int branches = 0;
    for (const MachineInstruction& instruction : loop.instructions) {
        const Operation operation = Operation::of(instruction.text, isX86);
        if (operation.multiplies())
            weight += std::max(4 * operation.lanes, 1);
        branches += operation.work == Operation::Work::Branch ? 1 : 0;
    }
    return double(weight) / std::max(branches, 1);
}

} // namespace

QList<InnermostLoop> innermostLoopsIn(const QString& assembly, bool isX86, const QString& file) {
    LoopFinder finder(isX86, file);
    for (const QStringView line : QStringView(assembly).split('\n'))
        finder.read(line);
    return finder.loops();
}

QList<InnermostLoop> loopsForTile(const QList<InnermostLoop>& loops, TileShape tile) {
    const QString arguments = QString("ILi%1ELi%2E").arg(tile.mr).arg(tile.nr);
    QList<InnermostLoop> own = loops;
    own.removeIf([&](const InnermostLoop& loop) { return !loop.function.contains(arguments); });
    return own.isEmpty() ? loops : own;
}

QList<MachineInstruction> busiestOf(const QList<InnermostLoop>& loops, bool isX86) {
    QList<MachineInstruction> busiest;
    double most = 0;
    for (const InnermostLoop& loop : loops) {
        if (const double weight = weightOfMultiplies(loop, isX86); weight > 0 && weight >= most) {
            most = weight;
            busiest = loop.instructions;
        }
    }
    return busiest;
}

QString compilerOf(const QString& assembly) {
    static const QRegularExpression ident(R"(\.ident\s+".*?(?:(clang) version|GCC: \(.*\)) (\d+))");
    const QRegularExpressionMatch match = ident.match(assembly);
    if (!match.hasMatch())
        return {};
    return (match.captured(1).isEmpty() ? "gcc " : "clang ") + match.captured(2);
}

} // namespace gemmscope
