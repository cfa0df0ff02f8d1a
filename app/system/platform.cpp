#include "app/system/platform.h"

#include "core/text/text.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>

namespace gemmscope {
namespace {

QFileInfoList devices(const QString& folder, const QString& pattern) {
    return QDir(folder).entryInfoList({pattern}, QDir::System | QDir::Files);
}

bool isUsable(const QFileInfo& device) {
    return device.isReadable() && device.isWritable();
}

QString joinGroup(const QFileInfo& device, const char* group) {
    return Text::tr("%1 may not be used. Run \"sudo usermod -aG %2 $USER\", then log in again.")
        .arg(device.filePath(), group);
}

} // namespace

QString choosePlatform(const QProcessEnvironment& environment, const QString& root) {
    if (!environment.value("WAYLAND_DISPLAY").isEmpty())
        return "wayland;xcb";
    if (!environment.value("DISPLAY").isEmpty())
        return "xcb";

    // Widgets are painted in software either way, and the framebuffer needs no GPU driver.
    const QFileInfoList framebuffers = devices(QDir(root).filePath("dev"), "fb0");
    const QFileInfoList cards = devices(QDir(root).filePath("dev/dri"), "card*");
    if (std::ranges::any_of(framebuffers, isUsable))
        return "linuxfb";
    if (std::ranges::any_of(cards, isUsable))
        return "eglfs";
    if (const QFileInfoList forbidden = framebuffers + cards; !forbidden.isEmpty())
        throw Refusal(joinGroup(forbidden.front(), "video"));
    throw Refusal(
        Text::tr("There is no screen: no desktop, no /dev/fb0 and no /dev/dri. The commands need "
                 "none: try \"gemmscope bench\", or \"gemmscope --help\"."));
}

QStringList platformWarnings() {
    QStringList warnings;
    if (QGuiApplication::platformName() == "linuxfb" ||
        QGuiApplication::platformName() == "eglfs") {
        const QFileInfoList inputs = devices("/dev/input", "event*");
        if (inputs.isEmpty())
            warnings << Text::tr("There is no touch screen, mouse or keyboard under /dev/input.");
        else if (std::ranges::none_of(inputs, isUsable))
            warnings << joinGroup(inputs.front(), "input");
    }
    if (QFontDatabase::families(QFontDatabase::SimplifiedChinese).isEmpty())
        warnings << Text::tr(
            "No font has Chinese characters. Install fonts-dejavu-core and fonts-wqy-microhei.");
    return warnings;
}

} // namespace gemmscope
