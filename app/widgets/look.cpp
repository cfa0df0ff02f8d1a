#include "app/widgets/look.h"

#include "core/results/files.h"

#include <QRegularExpression>
#include <QStyle>

#include <cmath>

namespace gemmscope {
namespace {

constexpr QSize boardScreen(800, 480);
constexpr QSize laptopScreen(1536, 864);
constexpr QSize leastWideWindow(1200, 660);

// How many times a screen fits into the window, whichever way up that is.
double timesLarger(QSize window, QSize screen) {
    if (window.height() > window.width())
        window.transpose();
    return std::min(double(window.width()) / screen.width(),
                    double(window.height()) / screen.height());
}

double largestUnit(QSize window) {
    return std::max(timesLarger(window, boardScreen), 1.0);
}

// Small and upright screens are mostly touch panels with fine pixels.
double unzoomedUnit(QSize window) {
    const bool isPanel = window.height() > window.width() || window.width() <= 1100;
    const double least = isPanel ? std::min(largestUnit(window), 1.25) : 1;
    return std::max(least, timesLarger(window, laptopScreen));
}

} // namespace

void Look::fitTo(QSize window) {
    // In steps, so that dragging the window's edge seldom needs a new style sheet.
    constexpr double stepsInOne = 20;
    const double wanted = std::clamp(unzoomedUnit(window) * zoom, 1.0, largestUnit(window));
    unit = std::floor(wanted * stepsInOne + 1e-6) / stepsInOne;

    const QSizeF room = QSizeF(window) / unit;
    if (room.height() > room.width())
        form = ScreenForm::Upright;
    else if (room.width() >= leastWideWindow.width() && room.height() >= leastWideWindow.height())
        form = ScreenForm::Wide;
    else
        form = ScreenForm::Small;
}

void Look::zoomBy(double factor, QSize window) {
    const double unzoomed = unzoomedUnit(window);
    const auto allowed = [&](double wanted) {
        return std::clamp(wanted, 1 / unzoomed, largestUnit(window) / unzoomed);
    };
    zoom = allowed(allowed(zoom) * factor);
    fitTo(window);
}

QString Look::styleSheet() const {
    const auto pressed = [this](const QColor& fill) {
        return Theme::blend(fill, theme->text, 0.15);
    };
    const QHash<QString, QColor> colours{{"background", theme->background},
                                         {"panel", theme->panel},
                                         {"raised", theme->raised},
                                         {"grid", theme->grid},
                                         {"text", theme->text},
                                         {"dim", theme->dim},
                                         {"accent", theme->accent},
                                         {"onAccent", theme->onAccent},
                                         {"danger", theme->danger},
                                         {"highlight", theme->highlight},
                                         {"chosen", theme->tint(theme->accent, 0.25)},
                                         {"faded", theme->tint(theme->raised, 0.4)},
                                         {"pressed", pressed(theme->raised)},
                                         {"pressedAccent", pressed(theme->accent)}};

    static const QRegularExpression placeholder(R"(@(\w+)|\b(\d+)u\b)");
    const QString pattern = QString::fromUtf8(readFile(":/style.qss"));
    QString sheet;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        sheet += pattern.sliced(copied, match.capturedStart() - copied);
        sheet += match.hasCaptured(1) ? colours.value(match.captured(1)).name()
                                      : QString("%1px").arg(pixels(match.captured(2).toInt()));
        copied = match.capturedEnd();
    }
    return sheet + pattern.sliced(copied);
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role").toString() == role)
        return;
    widget->setProperty("role", QString(role));
    // A style sheet does not watch properties.
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

} // namespace gemmscope
