#include "app/lab/code_colours.h"

#include "app/paint/listing.h"

namespace gemmscope {

CodeColours::CodeColours(const Look& look, QTextDocument* document)
    : QSyntaxHighlighter(document)
    , m_look(look)
    , m_theme(look.theme) {}

void CodeColours::followTheme() {
    if (std::exchange(m_theme, m_look.theme) != m_look.theme)
        rehighlight();
}

void CodeColours::highlightBlock(const QString& text) {
    constexpr qsizetype longestColoured = 2000; // beyond that it is data, and would only be slow
    bool isInComment = previousBlockState() == 1;
    for (const Token& token : tokensOf(text.left(longestColoured), isInComment)) {
        if (token.kind != Token::Plain)
            setFormat(int(token.begin), int(token.size), colourOfToken(*m_theme, token.kind));
    }
    setCurrentBlockState(int(isInComment));
}

} // namespace gemmscope
