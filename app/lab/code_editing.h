#pragma once

#include <QTextCursor>

namespace gemmscope {

// What the keys of an editor of C do to its text. Each is one step to undo.

// With the indent of this line, and one level more after a line that opens a block.
void breakLine(QTextCursor& cursor);
// At the start of a line, a brace lines up with the line that holds its partner.
void typeOpeningBrace(QTextCursor& cursor);
void typeClosingBrace(QTextCursor& cursor);

// The lines of a selection; or without one, from the cursor to the next stop.
void indent(QTextCursor& cursor);
void unindent(QTextCursor& cursor);
// Returns false, and does nothing, unless only spaces lie before the cursor.
bool eraseIndent(QTextCursor& cursor);

void toggleComment(QTextCursor& cursor);

// Replaces only the part that differs, so that cursors elsewhere keep their places.
void replaceText(QTextDocument& document, const QString& text);
// Unlike toPlainText(), this keeps spaces that do not break.
QString exactTextOf(const QTextDocument& document);

} // namespace gemmscope
