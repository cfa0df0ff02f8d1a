#pragma once

#include "core/machine/pi_firmware.h"

#include <QString>

#include <optional>

namespace gemmscope {

// Off only where something that would know has said so.
enum class Alarm : std::uint8_t { Unknown, Off, On };

// A reading that the machine does not offer is absent, never 0.
struct Readings {
    std::optional<double> celsius;
    std::optional<double> mhz;
    Alarm throttled = Alarm::Unknown;
    Alarm underVoltage = Alarm::Unknown;

    bool operator==(const Readings&) const = default;
    bool isTroubled() const { return throttled == Alarm::On || underVoltage == Alarm::On; }
};

// `root` is "/", or a copy of /sys, /proc and /dev.
Readings readSensors(int cpu, const QString& root = "/", const DeviceControl& control = realIoctl);

bool isRaspberryPi(const QString& root);

// Trimmed, and empty if there is no such file.
QString readSystemFile(const QString& name);
QString cpufreqFolder(const QString& root, int cpu);

} // namespace gemmscope
