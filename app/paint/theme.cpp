#include "app/paint/theme.h"

#include "core/lab/user_source.h"
#include "core/text/text.h"

namespace gemmscope {
namespace {

// A rung keeps its colour on every architecture, and its twin has another marker. Neighbours on
// the ladder differ in lightness as well as in hue, for colour-blind readers. A tuned kernel has
// the colour of its rung.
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
    {"scalar-tuned",  0x9aa8bd, 0x66748a, Star},
    {"avx512-tuned",  0x7dd3c8, 0x0b8f86, Star},
    {"sve-tuned",     0x7dd3c8, 0x0b8f86, Down},
    {"sme2-tuned",    0xffc46b, 0xb86e00, Star},
    {"dot-tuned",     0xf0e442, 0x9a8a00, Star},
    {"i8mm-tuned",    0xa78bfa, 0x6d4bd8, Star},
    {"avx2-tuned",    0xff8562, 0xd55e00, Up},
    {"-tuned",        0xff8562, 0xd55e00, Star},
    {"best",          0xffffff, 0x111827, Star},
    {"",              0xb5d96b, 0x5c8a12, Diamond}};
// clang-format on

// Far from each other, from best, and from the orange of packing.
constexpr QRgb guestsOnDark[] = {0xb5d96b, 0x6f9bff, 0xe879f9, 0x22d3ee, 0xc9a98a};
constexpr QRgb guestsOnLight[] = {0x5c8a12, 0x2f62d9, 0xb428c4, 0x0891b2, 0x7c5a3a};

// By its name alone, so that a user's file looks the same in every chart.
KernelStyle styleOfFile(const QString& name) {
    const std::size_t number = qChecksum(name.toUtf8());
    const std::size_t colour = number % std::size(guestsOnDark);
    return {"", guestsOnDark[colour], guestsOnLight[colour], Marker(number % std::size_t(Star))};
}

// A rung that the table does not know gets a colour that no other has, and a marker by its place.
KernelStyle styleOf(const QString& kernel) {
    if (namesAFile(kernel))
        return styleOfFile(kernel);
    const auto* const unknown = std::end(kernelStyles) - 1;
    const auto inTable = [&](const QString& name) {
        return std::find_if(std::begin(kernelStyles), unknown,
                            [&](const KernelStyle& style) { return name.endsWith(style.ending); });
    };
    if (const auto* const known = inTable(kernel); known != unknown) {
        KernelStyle style = *known;
        if (kernel.startsWith("avx2"))
            style.marker = Marker((int(style.marker) + 1) % int(Star));
        return style;
    }
    int place = 0;
    for (const Kernel& row : catalogue()) {
        if (row.role() != Role::Rung || inTable(qs(row.name)) != unknown)
            continue;
        if (qs(row.name) == kernel)
            return {"", 0xd9b38c, 0x8c5a2b, Marker(place % int(Star))};
        ++place;
    }
    return *unknown;
}

} // namespace

const Theme& Theme::dark() {
    static const Theme theme{true,      0x0f131aU, 0x1a1f2bU, 0x293142U, 0x2e3648U,
                             0xe9edf3U, 0x9ba6b8U, 0x2ec497U, 0x07130fU, 0xff6b6bU,
                             0x56b4e9U, 0xe69f00U, 0x2ec497U, 0xf0e442U, 0xa78bfaU};
    return theme;
}

const Theme& Theme::light() {
    static const Theme theme{false,     0xe9edf2U, 0xffffffU, 0xdde3ebU, 0xdce1e8U,
                             0x151b26U, 0x566174U, 0x00805eU, 0xffffffU, 0xcc2936U,
                             0x0072b2U, 0xd98200U, 0x009e73U, 0x8a7a00U, 0x6d4bd8U};
    return theme;
}

QColor Theme::ofKernel(const QString& name) const {
    const KernelStyle style = styleOf(name);
    return isDark ? style.onDark : style.onLight;
}

QColor Theme::ofLibrary(int number) const {
    if (number < std::ssize(guestsOnDark))
        return isDark ? guestsOnDark[number] : guestsOnLight[number];
    constexpr int goldenAngle = 137;
    return QColor::fromHsl(number % 360 * goldenAngle % 360, 150, isDark ? 175 : 95);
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
    return styleOf(kernel).marker;
}

Marker markerOfLibrary(int number) {
    return Marker((int(Diamond) + number) % int(Star));
}

} // namespace gemmscope
