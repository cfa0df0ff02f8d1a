#pragma once

#include <QList>
#include <QString>

namespace gemmscope {

// A run of a line that has one colour.
struct Token {
    enum Kind : std::uint8_t { Plain, Keyword, Type, Intrinsic, Comment, Number, String };

    qsizetype begin = 0;
    qsizetype size = 0;
    Kind kind = Plain;
};

// All of one line of C or C++ but its spaces. A comment is cut into words, so that it can wrap.
QList<Token> tokensOf(const QString& line);
// For one line after another: the flag says whether a block comment is open, before it and after.
QList<Token> tokensOf(const QString& line, bool& isInComment);

} // namespace gemmscope
