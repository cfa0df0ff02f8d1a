#pragma once

#include <QString>

#include <optional>

namespace gemmscope {

// A reading that the machine does not offer is absent, never 0.
struct Readings {
    std::optional<double> celsius;
    std::optional<double> mhz;
    bool throttled = false;
    bool underVoltage = false;

    bool operator==(const Readings&) const = default;
};

// `root` is "/", or a copy of /sys.
Readings readSensors(int cpu, const QString& root = "/");

// Trimmed, and empty if there is no such file.
QString readSystemFile(const QString& name);
QString cpufreqFolder(const QString& root, int cpu);

} // namespace gemmscope
