#include "app/lab/code_editing.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QTextBlock>
#include <QTextDocument>

namespace gemmscope {
namespace {

constexpr int indentWidth = 4;

auto asOneStep(QTextCursor& cursor) {
    cursor.beginEditBlock();
    return qScopeGuard([&cursor] { cursor.endEditBlock(); });
}

QString indentOf(const QString& line) {
    const auto code =
        std::ranges::find_if(line, [](QChar each) { return each != ' ' && each != '\t'; });
    return line.first(code - line.begin());
}

QString codeIn(const QString& line) {
    return line.section("//", 0, 0).trimmed();
}

// That of the first indented line of code, so that a file keeps its own style.
QString oneLevelIn(const QTextDocument& document) {
    for (QTextBlock line = document.begin(); line.isValid(); line = line.next()) {
        QString next = indentOf(line.next().text());
        if (indentOf(line.text()).isEmpty() && codeIn(line.text()).endsWith('{') &&
            (next == "\t" || next == "  "))
            return next;
    }
    return {indentWidth, ' '};
}

// Such as a `for` without braces.
bool governsNextLine(const QString& line) {
    static const QRegularExpression header(R"(^(\}\s*)?((for|while|if|else if)\b.*\)|else)$)");
    return header.match(codeIn(line)).hasMatch();
}

QString textBefore(const QTextCursor& cursor) {
    return cursor.block().text().first(cursor.positionInBlock());
}

bool isInIndent(const QTextCursor& cursor) {
    return !cursor.hasSelection() && textBefore(cursor).trimmed().isEmpty();
}

void replaceInLine(const QTextBlock& line, qsizetype begin, qsizetype size, const QString& text) {
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + int(begin));
    cursor.setPosition(cursor.position() + int(size), QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

// A selection that ends at the start of a line has none of it.
QList<QTextBlock> linesOf(const QTextCursor& cursor) {
    QList<QTextBlock> lines{cursor.document()->findBlock(cursor.selectionStart())};
    while (lines.back().next().isValid() && lines.back().next().position() < cursor.selectionEnd())
        lines << lines.back().next();
    return lines;
}

QTextBlock lineThatOpens(const QTextBlock& closing) {
    qsizetype depth = 1;
    QTextBlock line = closing.previous();
    for (; line.isValid(); line = line.previous()) {
        QString backwards = codeIn(line.text());
        std::ranges::reverse(backwards);
        for (const QChar each : std::as_const(backwards)) {
            depth += int(each == '}') - int(each == '{');
            if (depth == 0)
                return line;
        }
    }
    return line;
}

void typeUnder(QTextCursor& cursor, const QTextBlock& line, QChar brace) {
    const auto step = asOneStep(cursor);
    if (line.isValid() && isInIndent(cursor))
        replaceInLine(cursor.block(), 0, cursor.positionInBlock(), indentOf(line.text()));
    cursor.insertText(brace);
}

} // namespace

void breakLine(QTextCursor& cursor) {
    const auto step = asOneStep(cursor);
    cursor.removeSelectedText();
    const QString before = textBefore(cursor);
    const QString after = cursor.block().text().sliced(before.size());
    const bool opensBlock = codeIn(before).endsWith('{');
    QString own = indentOf(before);
    if (codeIn(before).endsWith(';')) { // which ends the loops that have no braces
        for (QTextBlock above = cursor.block().previous(); governsNextLine(above.text());
             above = above.previous())
            own = indentOf(above.text());
    }
    if (before.trimmed().isEmpty())
        replaceInLine(cursor.block(), 0, before.size(), {});
    else
        replaceInLine(cursor.block(), before.size(), indentOf(after).size(), {});
    const bool goesDeeper = opensBlock || governsNextLine(before);
    cursor.insertText('\n' + own + (goesDeeper ? oneLevelIn(*cursor.document()) : QString()));
    if (opensBlock && after.trimmed().startsWith('}')) {
        const int inside = cursor.position();
        cursor.insertText('\n' + own);
        cursor.setPosition(inside);
    }
}

void typeOpeningBrace(QTextCursor& cursor) {
    const QTextBlock above = cursor.block().previous();
    typeUnder(cursor, governsNextLine(above.text()) ? above : QTextBlock(), '{');
}

void typeClosingBrace(QTextCursor& cursor) {
    typeUnder(cursor, lineThatOpens(cursor.block()), '}');
}

void indent(QTextCursor& cursor) {
    const auto step = asOneStep(cursor);
    const QString level = oneLevelIn(*cursor.document());
    if (!cursor.hasSelection())
        return cursor.insertText(level.sliced(cursor.positionInBlock() % level.size()));
    for (const QTextBlock& line : linesOf(cursor)) {
        if (!line.text().isEmpty())
            replaceInLine(line, 0, 0, level);
    }
}

void unindent(QTextCursor& cursor) {
    const auto step = asOneStep(cursor);
    const qsizetype level = oneLevelIn(*cursor.document()).size();
    for (const QTextBlock& line : linesOf(cursor)) {
        const QString own = indentOf(line.text());
        replaceInLine(line, 0, own.startsWith('\t') ? 1 : std::min(own.size(), level), {});
    }
}

bool eraseIndent(QTextCursor& cursor) {
    const QString before = textBefore(cursor);
    if (cursor.hasSelection() || before.isEmpty() || before.count(' ') != before.size())
        return false;
    const qsizetype erased = (before.size() - 1) % oneLevelIn(*cursor.document()).size() + 1;
    replaceInLine(cursor.block(), before.size() - erased, erased, {});
    return true;
}

void toggleComment(QTextCursor& cursor) {
    const auto step = asOneStep(cursor);
    QList<QTextBlock> lines = linesOf(cursor);
    lines.removeIf([](const QTextBlock& line) { return line.text().trimmed().isEmpty(); });
    bool areComments = true;
    qsizetype column = std::numeric_limits<qsizetype>::max();
    for (const QTextBlock& line : std::as_const(lines)) {
        areComments &= line.text().trimmed().startsWith("//");
        column = std::min(column, indentOf(line.text()).size());
    }
    for (const QTextBlock& line : std::as_const(lines)) {
        const qsizetype slashes = line.text().indexOf("//");
        if (areComments)
            replaceInLine(line, slashes, line.text().sliced(slashes).startsWith("// ") ? 3 : 2, {});
        else
            replaceInLine(line, column, 0, "// ");
    }
}

QString exactTextOf(const QTextDocument& document) {
    return document.toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void replaceText(QTextDocument& document, const QString& text) {
    const QString old = exactTextOf(document);
    if (old == text)
        return;
    qsizetype head = std::ranges::mismatch(old, text).in1 - old.begin();
    head = QStringView(old).first(head).lastIndexOf('\n') + 1; // never inside a character
    qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, text.rbegin(), text.rend() - head).first -
        old.rbegin();
    if (tail > 0 && old[old.size() - tail].isLowSurrogate())
        --tail;

    QTextCursor cursor(&document);
    const auto step = asOneStep(cursor);
    cursor.setPosition(int(head));
    cursor.setPosition(int(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(text.sliced(head, text.size() - tail - head));
}

} // namespace gemmscope
