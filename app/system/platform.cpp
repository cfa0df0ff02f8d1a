#include "app/system/platform.h"

#include "core/machine/sensors.h"
#include "core/text/text.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>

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

// Qt would open the first card, which on a Pi can be v3d, a renderer with no outputs.
QFileInfoList cardsWithAScreen(const QDir& root) {
    const QDir drm(root.filePath("sys/class/drm"));
    QFileInfoList cards;
    for (const QString& output : drm.entryList({"card*-*"}, QDir::Dirs)) { // card1-HDMI-A-1
        const QFileInfo card(root.filePath("dev/dri/" + output.section('-', 0, 0)));
        // A writeback output leads to memory, and vc4's calls itself connected.
        if (card.exists() && !output.contains("Writeback") &&
            readSystemFile(drm.filePath(output + "/status")) == "connected")
            cards << card;
    }
    return cards;
}

// Without a screen Qt would abort, so this refuses first.
Platform eglfsOnAScreen(const QString& name, const QDir& root) {
    const QFileInfoList cards = cardsWithAScreen(root);
    if (cards.isEmpty())
        throw Refusal(
            Text::tr("No screen is connected to any output in /sys/class/drm. The commands "
                     "need none: try \"gemmscope bench\", or \"gemmscope --help\"."));
    const auto card = std::ranges::find_if(cards, isUsable);
    if (card == cards.end())
        throw Refusal(joinGroup(cards.front(), "video"));
    return {.name = name,
            .device = card->filePath(),
            .kmsConfig = QJsonDocument(QJsonObject{{"device", card->filePath()}}).toJson()};
}

// Not if the user has named a card, nor if eglfs will go through X11 or a vendor's driver.
bool eglfsNeedsACard(const QProcessEnvironment& environment) {
    const QString backend = environment.value(
        "QT_QPA_EGLFS_INTEGRATION", environment.contains("DISPLAY") ? "eglfs_x11" : "eglfs_kms");
    return backend == "eglfs_kms" && environment.value("QT_QPA_EGLFS_KMS_CONFIG").isEmpty() &&
           environment.value("QT_QPA_KMS_CONFIG").isEmpty();
}

Platform namedPlatform(const QString& name, const QProcessEnvironment& environment,
                       const QDir& root) {
    if (name.section(':', 0, 0) == "eglfs" && eglfsNeedsACard(environment))
        return eglfsOnAScreen(name, root);
    if (name.section(':', 0, 0) == "linuxfb" && !name.contains(":fb="))
        return {.name = name, .device = root.filePath("dev/fb0")};
    return {.name = name};
}

} // namespace

Platform choosePlatform(const QProcessEnvironment& environment, const QString& root) {
    if (const QString name = environment.value("QT_QPA_PLATFORM"); !name.isEmpty())
        return namedPlatform(name, environment, root);
    if (!environment.value("WAYLAND_DISPLAY").isEmpty())
        return {.name = "wayland;xcb"};
    if (!environment.value("DISPLAY").isEmpty())
        return {.name = "xcb"};

    // Widgets are painted in software either way, and the framebuffer needs no GPU driver.
    const QFileInfo framebuffer(QDir(root).filePath("dev/fb0"));
    if (isUsable(framebuffer))
        return namedPlatform("linuxfb", environment, root);
    if (framebuffer.exists() && std::ranges::none_of(cardsWithAScreen(root), isUsable))
        throw Refusal(joinGroup(framebuffer, "video"));
    if (!devices(QDir(root).filePath("dev/dri"), "card*").isEmpty())
        return namedPlatform("eglfs", environment, root);
    throw Refusal(
        Text::tr("There is no screen: no desktop, no /dev/fb0 and no /dev/dri. The commands need "
                 "none: try \"gemmscope bench\", or \"gemmscope --help\"."));
}

bool isOnConsole() {
    return QGuiApplication::platformName() == "linuxfb" ||
           QGuiApplication::platformName() == "eglfs";
}

QStringList platformWarnings() {
    QStringList warnings;
    if (isOnConsole()) {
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
