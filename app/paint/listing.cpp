#include "app/paint/listing.h"

#include <cmath>

namespace gemmscope {

Listing Listing::in(const Canvas& canvas, const QRectF& area, double columns, double rows) {
    constexpr double advancePerSize = 0.602;
    constexpr double heightPerSize = 1.38;
    constexpr double largestText = 18;
    const double fitting =
        std::min(area.width() / columns / advancePerSize, area.height() / rows / heightPerSize);
    Listing listing{.area = area,
                    .textSize = std::floor(std::clamp(fitting, smallestText, largestText))};
    listing.rowHeight = canvas.snap(listing.textSize * heightPerSize);
    listing.advance = canvas.widthOf(QString(10, '0'), listing.type({})) / 10;
    return listing;
}

QColor colourOfToken(const Theme& theme, Token::Kind kind) {
    switch (kind) {
    case Token::Keyword: return Theme::blend(theme.violet, theme.danger, 0.55);
    case Token::Type: return theme.violet;
    case Token::Intrinsic: return Theme::blend(theme.c, theme.a, 0.4);
    case Token::Comment: return theme.dim;
    case Token::Number:
    case Token::String: return Theme::blend(theme.highlight, theme.text, 0.35);
    case Token::Plain: break;
    }
    return theme.text;
}

void paintScrollBar(Canvas& canvas, const QRectF& area, double first, double shown, double all) {
    if (shown >= all)
        return;
    const double scale = area.height() / all;
    canvas.fill({area.right() + 3, area.top() + first * scale, 3, shown * scale},
                canvas.theme.tint(canvas.theme.dim, 0.5));
}

} // namespace gemmscope
