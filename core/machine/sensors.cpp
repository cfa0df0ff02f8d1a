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

// A fan is a cooling device too, but a running one slows nothing.
bool isClockHeldDown(const QDir& thermal) {
    return std::ranges::any_of(thermal.entryList({"cooling_device*"}, QDir::Dirs),
                               [&](const QString& device) {
        return readSystemFile(thermal.filePath(device + "/type")).contains("cpufreq") &&
               readSystemFile(thermal.filePath(device + "/cur_state")).toInt() > 0;
    });
}

} // namespace

QString readSystemFile(const QString& name) {
    QFile file(name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
}

QString cpufreqFolder(const QString& root, int cpu) {
    return root + QString("/sys/devices/system/cpu/cpu%1/cpufreq/").arg(cpu);
}

Readings readSensors(int cpu, const QString& root) {
    const QDir thermal(root + "/sys/class/thermal");
    // A Pi's firmware slows the cores behind Linux's back. Bit 0 is under-voltage, bits 1 to 3 are
    // kinds of throttling, and the higher ones are history.
    const unsigned firmware =
        readSystemFile(root + "/sys/devices/platform/soc/soc:firmware/get_throttled")
            .toUInt(nullptr, 16);
    return {.celsius = processorTemperature(thermal),
            .mhz = thousandths(cpufreqFolder(root, cpu) + "scaling_cur_freq"),
            .throttled =
                (firmware & 0b1110U) != 0 || isClockHeldDown(thermal) ? Alarm::On : Alarm::Unknown,
            .underVoltage = (firmware & 1U) != 0 ? Alarm::On : Alarm::Unknown};
}

} // namespace gemmscope
