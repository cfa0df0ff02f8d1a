#pragma once

#include "app/paint/canvas.h"
#include "core/code/source_tokens.h"

namespace gemmscope {

// Rows of fixed-width text in a rectangle that may hold only some of them.
struct Listing {
    QRectF area;
    double textSize = smallestText;
    double rowHeight = 0;
    double advance = 0; // of one character

    // With the largest text at which the area holds so many characters and rows, within limits.
    static Listing in(const Canvas& canvas, const QRectF& area, double columns, double rows);

    qsizetype rowsShown() const {
        return std::max<qsizetype>(qsizetype(area.height() / rowHeight), 1);
    }
    Type type(const QColor& colour) const {
        return {.size = textSize, .colour = colour, .mono = true};
    }
};

QColor colourOfToken(const Theme& theme, Token::Kind kind);

// At the right edge, if there is more than is shown.
void paintScrollBar(Canvas& canvas, const QRectF& area, double first, double shown, double all);

} // namespace gemmscope
