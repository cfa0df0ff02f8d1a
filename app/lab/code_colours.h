#pragma once

#include "app/widgets/look.h"

#include <QSyntaxHighlighter>

namespace gemmscope {

// Gives a document the colours of Inside's Source pane.
class CodeColours : public QSyntaxHighlighter {
    Q_OBJECT

public:
    CodeColours(const Look& look, QTextDocument* document);

    void followTheme();

protected:
    void highlightBlock(const QString& text) override;

private:
    const Look& m_look;
    const Theme* m_theme;
};

} // namespace gemmscope
