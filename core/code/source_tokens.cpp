#include "core/code/source_tokens.h"

#include <QRegularExpression>

namespace gemmscope {
namespace {

Token::Kind kindOf(const QString& word) {
    static const QRegularExpression keyword(QRegularExpression::anchoredPattern(
        R"(#\s*\w+|__arm_\w+|__attribute__|_Alignas|alignas|(__)?restrict(__)?|default|do|extern|)"
        R"(goto|typedef|union|volatile|)"
        R"(break|case|class|const|constexpr|continue|else|enum|for|if|inline|)"
        R"(namespace|private|public|requires|return|sizeof|static|static_assert|struct|switch|)"
        R"(template|typename|using|while|\w+_cast)"));
    static const QRegularExpression type(QRegularExpression::anchoredPattern(
        R"(auto|bool|char|double|float|int|long|short|signed|unsigned|void|)"
        R"(Index|Job|Matrix|\w+_t|__m\d+\w*|__mmask\d+)"));
    static const QRegularExpression intrinsic(
        QRegularExpression::anchoredPattern(R"(v\w+_[fsu]\d+|sv[a-z]\w+|_mm\w+|__builtin_\w+)"));
    if (keyword.match(word).hasMatch())
        return Token::Keyword;
    if (type.match(word).hasMatch())
        return Token::Type;
    return intrinsic.match(word).hasMatch() ? Token::Intrinsic : Token::Plain;
}

void addJoining(QList<Token>& tokens, const Token& token) {
    if (!tokens.isEmpty() && tokens.back().kind == token.kind &&
        tokens.back().begin + tokens.back().size == token.begin)
        tokens.back().size += token.size;
    else
        tokens << token;
}

void addWords(QList<Token>& tokens, const QString& line, qsizetype begin, qsizetype end,
              Token::Kind kind) {
    static const QRegularExpression word(R"(\S+)");
    for (const QRegularExpressionMatch& match : word.globalMatch(line.first(end), begin))
        addJoining(tokens, {match.capturedStart(), match.capturedLength(), kind});
}

} // namespace

QList<Token> tokensOf(const QString& line) {
    bool isInComment = false;
    return tokensOf(line, isInComment);
}

QList<Token> tokensOf(const QString& line, bool& isInComment) {
    static const QRegularExpression piece(
        R"((?<comment>//.*)|(?<opening>/\*)|)"
        R"((?<string>"(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'|(?<=#include )<[^>]*>)|)"
        R"((?<number>\.?\d(?:[eEpP][-+]|[\w.'])*+)|(?<word>(?:#\s*)?\w+)|\S)");
    QList<Token> tokens;
    qsizetype at = 0;
    const auto addBlockComment = [&](qsizetype begin) {
        const qsizetype closing = line.indexOf("*/", at);
        isInComment = closing < 0;
        at = isInComment ? line.size() : closing + 2;
        addWords(tokens, line, begin, at, Token::Comment);
    };
    if (isInComment)
        addBlockComment(0);
    for (QRegularExpressionMatch match; (match = piece.match(line, at)).hasMatch();) {
        const qsizetype begin = match.capturedStart();
        at = match.capturedEnd();
        if (match.hasCaptured(u"opening"))
            addBlockComment(begin);
        else if (match.hasCaptured(u"comment"))
            addWords(tokens, line, begin, at, Token::Comment);
        else if (match.hasCaptured(u"string"))
            addWords(tokens, line, begin, at, Token::String);
        else if (match.hasCaptured(u"number"))
            addJoining(tokens, {begin, at - begin, Token::Number});
        else
            addJoining(tokens,
                       {begin, at - begin,
                        match.hasCaptured(u"word") ? kindOf(match.captured()) : Token::Plain});
    }
    return tokens;
}

} // namespace gemmscope
