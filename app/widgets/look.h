#pragma once

#include "app/paint/theme.h"

#include <QWidget>

namespace gemmscope {

inline constexpr double touchSize = 48;
inline constexpr double spacing = 6;
inline constexpr double cornerRadius = 8;

// Layout and painting count in units of an 800×480 screen. A unit grows with the window, but
// more slowly, so that a large screen also has more room.
struct Look {
    const Theme* theme = &Theme::dark();
    double unit = 1;

    void fitTo(QSize window) {
        const double growth = std::min(std::max(window.width(), window.height()) / 800.0,
                                       std::min(window.width(), window.height()) / 480.0);
        unit = std::max(std::min(growth, 1.25), 0.8 * growth);
    }

    QRectF inUnits(const QRect& pixels) const {
        return {QPointF(pixels.topLeft()) / unit, QSizeF(pixels.size()) / unit};
    }
    void place(QWidget& widget, const QRectF& units) const {
        widget.setGeometry({(units.topLeft() * unit).toPoint(),
                            QSize(int(std::ceil(units.width() * unit - 0.01)),
                                  int(std::ceil(units.height() * unit - 0.01)))});
    }
};

} // namespace gemmscope
