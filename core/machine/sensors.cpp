#include "core/machine/sensors.h"

#include <QDir>
#include <QRegularExpression>

namespace gemmscope {
namespace {

std::optional<double> thousandths(const QString& file) {
    const double value = readSystemFile(file).toDouble();
    return value > 0 ? std::optional(value / 1000) : std::nullopt;
}

// The hottest zone that belongs to the processor, and not to a disk or a radio.
std::optional<double> processorTemperature(const QDir& thermal) {
    static const QRegularExpression processor("cpu|soc|core|pkg|package|cluster",
                                              QRegularExpression::CaseInsensitiveOption);
    std::optional<double> hottest;
    for (const QString& zone : thermal.entryList({"thermal_zone*"}, QDir::Dirs)) {
        if (readSystemFile(thermal.filePath(zone + "/type")).contains(processor))
            hottest = std::max(hottest, thousandths(thermal.filePath(zone + "/temp")));
    }
    return hottest;
}

// For a file that holds a number, which is 0 while all is well.
Alarm alarmInFile(const QString& file) {
    bool isNumber = false;
    const int value = readSystemFile(file).toInt(&isNumber);
    if (!isNumber)
        return Alarm::Unknown;
    return value > 0 ? Alarm::On : Alarm::Off;
}

Alarm alarmInFlags(std::optional<unsigned> flags, unsigned mask) {
    if (!flags)
        return Alarm::Unknown;
    return (*flags & mask) != 0 ? Alarm::On : Alarm::Off;
}

// Whether Linux itself holds the clock down. It has a cooling device for each cluster. A fan is
// one too, but a running fan slows nothing.
Alarm cpufreqCooling(const QDir& thermal) {
    QList<Alarm> clusters;
    for (const QString& device : thermal.entryList({"cooling_device*"}, QDir::Dirs)) {
        if (readSystemFile(thermal.filePath(device + "/type")).contains("cpufreq"))
            clusters << alarmInFile(thermal.filePath(device + "/cur_state"));
    }
    if (clusters.contains(Alarm::On))
        return Alarm::On;
    return clusters.isEmpty() || clusters.contains(Alarm::Unknown) ? Alarm::Unknown : Alarm::Off;
}

// Anybody may read it, and it is set if the voltage dipped in the driver's last two-second poll.
std::optional<QString> piVoltageAlarmFile(const QString& root) {
    const QDir hwmon(root + "/sys/class/hwmon");
    for (const QString& device : hwmon.entryList({"hwmon*"}, QDir::Dirs)) {
        if (readSystemFile(hwmon.filePath(device + "/name")) == "rpi_volt")
            return hwmon.filePath(device + "/in0_lcrit_alarm");
    }
    return std::nullopt;
}

// A Pi's firmware slows the cores behind Linux's back, so Linux can raise an alarm, but only the
// firmware can say that there is no throttling.
Readings correctedByPiFirmware(Readings readings, const QString& root,
                               const DeviceControl& control) {
    const PiFirmware firmware(root, control);
    const std::optional<unsigned> flags = firmware.throttleFlags();
    const Alarm throttled = alarmInFlags(flags, PiFirmware::throttledNow);
    if (readings.throttled != Alarm::On)
        readings.throttled = throttled;

    // cpufreq gives the clock that was asked for, which holds only while nothing is throttled.
    if (const std::optional<double> measured = firmware.armMhz();
        measured || throttled != Alarm::Off)
        readings.mhz = measured;

    readings.underVoltage = alarmInFlags(flags, PiFirmware::underVoltageNow);
    if (const std::optional<QString> file = piVoltageAlarmFile(root)) {
        const Alarm lately = alarmInFile(*file);
        if (lately == Alarm::On || readings.underVoltage == Alarm::Unknown)
            readings.underVoltage = lately;
    }
    return readings;
}

} // namespace

QString readSystemFile(const QString& name) {
    QFile file(name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
}

QString cpufreqFolder(const QString& root, int cpu) {
    return root + QString("/sys/devices/system/cpu/cpu%1/cpufreq/").arg(cpu);
}

bool isRaspberryPi(const QString& root) {
    // A container hides the device tree, but not the drivers.
    return readSystemFile(root + "/proc/device-tree/model").startsWith("Raspberry Pi") ||
           piVoltageAlarmFile(root) || PiFirmware::isPresent(root);
}

Readings readSensors(int cpu, const QString& root, const DeviceControl& control) {
    const QDir thermal(root + "/sys/class/thermal");
    const Readings readings{.celsius = processorTemperature(thermal),
                            .mhz = thousandths(cpufreqFolder(root, cpu) + "scaling_cur_freq"),
                            .throttled = cpufreqCooling(thermal)};
    return isRaspberryPi(root) ? correctedByPiFirmware(readings, root, control) : readings;
}

} // namespace gemmscope
