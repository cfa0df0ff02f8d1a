#include "core/machine/pi_firmware.h"

#include "core/machine/sensors.h"

#include <QDir>

#include <sys/ioctl.h>

#include <array>
#include <cmath>

namespace gemmscope {
namespace {

// A mailbox message with the one tag that carries a command as text. The answer replaces the text.
struct GencmdMessage {
    static constexpr std::uint32_t textBytes = 1024;

    std::uint32_t bytes = sizeof(GencmdMessage);
    std::uint32_t status = 0;
    std::uint32_t tag = 0x00030080;
    std::uint32_t valueBytes = textBytes;
    std::uint32_t answerBytes = 0;
    std::uint32_t error = 0;
    std::array<char, textBytes> text{};
    std::uint32_t endTag = 0;
};

constexpr unsigned long mailboxProperty = _IOWR(100, 0, char*);

// Newer systems keep vcio for root, and give the video group a node that takes only commands.
QStringList mailboxDevices(const QDir& root) {
    QStringList devices{root.filePath("dev/vcio_gencmd"), root.filePath("dev/vcio")};
    devices.removeIf([](const QString& device) { return !QFile::exists(device); });
    return devices;
}

// Kernels had this file until 2025. Its bus is "soc", or on a Pi 5 "soc@107c000000".
std::optional<QString> throttledFile(const QDir& root) {
    const QDir platform(root.filePath("sys/devices/platform"));
    for (const QString& bus : platform.entryList({"soc*"}, QDir::Dirs)) {
        QString file = platform.filePath(QString("%1/%1:firmware/get_throttled").arg(bus));
        if (QFile::exists(file))
            return file;
    }
    return std::nullopt;
}

std::optional<unsigned> hexadecimalFlags(const QString& text) {
    bool isNumber = false;
    const unsigned flags = text.toUInt(&isNumber, 16);
    return isNumber ? std::optional(flags) : std::nullopt;
}

} // namespace

int realIoctl(int descriptor, unsigned long request, void* argument) {
    return ioctl(descriptor, request, argument);
}

PiFirmware::PiFirmware(QString root, DeviceControl control)
    : m_root(std::move(root))
    , m_control(std::move(control)) {
    const QStringList devices = mailboxDevices(m_root);
    if (devices.isEmpty())
        return;
    for (const QString& device : devices) {
        m_mailbox.setFileName(device);
        if (m_mailbox.open(QIODevice::ReadOnly)) {
            m_access = Access::Open;
            return;
        }
    }
    const auto forGroup = std::ranges::find_if(devices, [](const QString& device) {
        return QFile::permissions(device).testFlag(QFile::ReadGroup);
    });
    m_access = forGroup != devices.end() ? Access::GroupOnly : Access::RootOnly;
    m_mailbox.setFileName(forGroup != devices.end() ? *forGroup : devices.front());
}

bool PiFirmware::isPresent(const QString& root) {
    return !mailboxDevices(root).isEmpty() || throttledFile(root);
}

QString PiFirmware::ask(const QByteArray& command) const {
    GencmdMessage message;
    qstrncpy(message.text.data(), command.constData(), message.text.size());
    if (m_access != Access::Open || m_control(m_mailbox.handle(), mailboxProperty, &message) < 0 ||
        message.error != 0)
        return {};
    message.text.back() = '\0';
    return QString::fromLatin1(message.text.data());
}

std::optional<unsigned> PiFirmware::throttleFlags() const {
    const QString answer = ask("get_throttled"); // throttled=0x50005
    if (const std::optional<unsigned> flags = hexadecimalFlags(answer.section("throttled=", 1)))
        return flags;
    // Second, since reading it puts a warning in the kernel's log.
    const std::optional<QString> file = throttledFile(m_root);
    return file ? hexadecimalFlags(readSystemFile(*file)) : std::nullopt;
}

std::optional<double> PiFirmware::armMhz() const {
    const QString answer = ask("measure_clock arm"); // frequency(48)=1500345728
    const double hertz = answer.section(")=", 1).toDouble();
    return hertz > 0 ? std::optional(std::round(hertz / 1e6)) : std::nullopt;
}

} // namespace gemmscope
