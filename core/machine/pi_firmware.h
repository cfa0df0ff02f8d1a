#pragma once

#include <QFile>

#include <functional>
#include <optional>

namespace gemmscope {

// ioctl(2), or a test's imitation of a driver.
using DeviceControl = std::function<int(int descriptor, unsigned long request, void* argument)>;
int realIoctl(int descriptor, unsigned long request, void* argument);

// A Raspberry Pi's firmware, asked through its mailbox as vcgencmd asks it.
class PiFirmware {
public:
    enum class Access : std::uint8_t { NoDevice, RootOnly, GroupOnly, Open };

    // In throttleFlags(). Bits 16 to 19 say the same of the past.
    static constexpr unsigned underVoltageNow = 0b0001;
    static constexpr unsigned throttledNow = 0b1110; // capped, throttled, or at the soft limit

    // `root` is "/", or a copy of /dev and /sys.
    explicit PiFirmware(QString root, DeviceControl control = realIoctl);

    // Whether Linux offers a way to ask it, though perhaps not to this user.
    static bool isPresent(const QString& root);

    Access access() const { return m_access; }
    QString device() const { return m_mailbox.fileName(); } // the one that access() is about

    std::optional<unsigned> throttleFlags() const;
    std::optional<double> armMhz() const;

private:
    QString ask(const QByteArray& command) const; // empty if there is no answer

    QString m_root;
    DeviceControl m_control;
    QFile m_mailbox;
    Access m_access = Access::NoDevice;
};

} // namespace gemmscope
