#include "app/paint/theme.h"

namespace gemmscope {
namespace {

// A rung keeps its colour on every architecture, and its twin has another marker. Neighbours on
// the ladder differ in lightness as well as in hue, for colour-blind readers.
struct KernelStyle {
    const char* ending;
    QRgb onDark;
    QRgb onLight;
    Marker marker;
};

using enum Marker;

// clang-format off
constexpr KernelStyle kernelStyles[] = {
    {"naive",         0xe08ab8, 0xb04a86, Circle},
    {"autovec",       0x9aa8bd, 0x66748a, Square},
    {"-4x4",          0xa78bfa, 0x6d4bd8, Diamond},
    {"-tiled",        0xf0e442, 0x9a8a00, Up},
    {"-prefetch",     0x56b4e9, 0x0072b2, Down},
    {"avx512-packed", 0x7dd3c8, 0x0b8f86, Plus},
    {"sve-packed",    0x7dd3c8, 0x0b8f86, Square},
    {"sme2-packed",   0xffc46b, 0xb86e00, Plus},
    {"-packed",       0xff8562, 0xd55e00, Circle},
    {"-dot",          0xf0e442, 0x9a8a00, Diamond},
    {"-i8mm",         0xa78bfa, 0x6d4bd8, Up},
    {"best",          0xffffff, 0x111827, Star},
    {"",              0xb5d96b, 0x5c8a12, Diamond}};
// clang-format on

std::size_t styleOf(const QString& kernel) {
    return std::size_t(std::ranges::find_if(kernelStyles, [&](const KernelStyle& style) {
        return kernel.endsWith(style.ending);
    }) - kernelStyles);
}

} // namespace

const Theme& Theme::dark() {
    static const Theme theme{true,      0x0f131aU, 0x1a1f2bU, 0x293142U, 0x2e3648U,
                             0xe9edf3U, 0x9ba6b8U, 0x2ec497U, 0x07130fU, 0xff6b6bU,
                             0x56b4e9U, 0xe69f00U, 0x2ec497U};
    return theme;
}

const Theme& Theme::light() {
    static const Theme theme{false,     0xe9edf2U, 0xffffffU, 0xdde3ebU, 0xdce1e8U,
                             0x151b26U, 0x566174U, 0x00805eU, 0xffffffU, 0xcc2936U,
                             0x0072b2U, 0xd98200U, 0x009e73U};
    return theme;
}

QColor Theme::ofKernel(const QString& name) const {
    const KernelStyle& style = kernelStyles[styleOf(name)];
    return isDark ? style.onDark : style.onLight;
}

QColor Theme::blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int one, int other) {
        return int(one + (other - one) * std::clamp(share, 0.0, 1.0));
    };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor Theme::inkOn(const QColor& fill) {
    return 3 * fill.red() + 6 * fill.green() + fill.blue() > 1250 ? QColor(0x0b0f14U)
                                                                  : QColor(0xf4f6faU);
}

Marker markerOf(const QString& kernel) {
    const Marker marker = kernelStyles[styleOf(kernel)].marker;
    return kernel.startsWith("avx2") ? Marker((int(marker) + 1) % int(Star)) : marker;
}

} // namespace gemmscope
