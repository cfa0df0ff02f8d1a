#include "core/text/machine_text.h"

#include "core/machine/pi_firmware.h"
#include "kernels/cpu/features.h"

namespace gemmscope {
namespace {

QList<Fact> known(QList<Fact> facts) {
    facts.removeIf([](const Fact& fact) { return fact.value.isEmpty(); });
    return facts;
}

QString cachesText(const Caches& caches) {
    QStringList levels;
    for (const Cache& cache : {caches.l1, caches.l2, caches.l3}) {
        if (cache.bytes > 0)
            levels << QString("L%1 %2").arg(levels.size() + 1).arg(bytesText(double(cache.bytes))) +
                          (cache.sharedBy > 1 ? ' ' + Text::tr("shared") : QString());
    }
    return levels.join(", ") +
           (caches.fromTable ? ' ' + Text::tr("(from the table of cores; the system reports none)")
                             : QString());
}

QString readingText(std::optional<double> value, const char* unit) {
    return value ? QString("%1 %2").arg(*value, 0, 'f', 0).arg(unit) : QString();
}

QString alarmText(Alarm alarm, const QString& off, const QString& on) {
    if (alarm == Alarm::Unknown)
        return Text::tr("unknown");
    return alarm == Alarm::On ? on : off;
}

QString firmwareAdvice(const PiFirmware& firmware) {
    switch (firmware.access()) {
    case PiFirmware::Access::NoDevice:
        return Text::tr("A Pi reports throttling through /dev/vcio, which is missing. Raspberry "
                        "Pi's own kernel has it.");
    case PiFirmware::Access::GroupOnly:
        return Text::tr(
            "To see throttling, run \"sudo usermod -aG video $USER\", then log in again.");
    case PiFirmware::Access::RootOnly:
        return Text::tr("To see throttling, let the video group read %1.").arg(firmware.device());
    case PiFirmware::Access::Open: break;
    }
    return Text::tr("The firmware gave no answer about throttling through %1.")
        .arg(firmware.device());
}

} // namespace

QList<Fact> factsOf(const Machine& machine) {
    QList<Fact> facts{{Text::tr("Board"), machine.board}};
    for (const CoreKind& kind : machine.kinds) {
        facts << Fact{
            "CPU", QString("%1 × %2").arg(kind.cpus.size()).arg(QString::fromStdString(kind.name)) +
                       (kind.maxMhz > 0 ? QString(", %1 MHz").arg(kind.maxMhz) : QString())};
        facts << Fact{Text::tr("Caches"), cachesText(kind.caches)};
    }
    QStringList features = machine.features;
    const VectorLengths lengths = threadVectorLengths();
    features.replaceInStrings("SVE", QString("SVE %1").arg(lengths.sve))
        .replaceInStrings("SME2", QString("SME2 %1").arg(lengths.sme));
    return known(facts << Fact{Text::tr("Features"),
                               (QStringList(machine.architecture) + features).join(", ")}
                       << Fact{Text::tr("Governor"), machine.governor}
                       << Fact{Text::tr("Compiler"), machine.compiler}
                       << Fact{Text::tr("Note"), machine.emulated
                                                     ? Text::tr("emulated: the speeds mean nothing")
                                                     : QString()});
}

QList<Fact> factsOf(const Readings& readings) {
    return known({{Text::tr("Clock"), readingText(readings.mhz, "MHz")},
                  {Text::tr("Temperature"), readingText(readings.celsius, "°C")},
                  {Text::tr("Throttling"),
                   alarmText(readings.throttled, Text::tr("not throttled"), Text::tr("throttled"))},
                  {Text::tr("Voltage"), alarmText(readings.underVoltage, Text::tr("normal"),
                                                  Text::tr("under-voltage"))}});
}

QList<Fact> factsOf(const QList<Bandwidth>& bandwidths) {
    QStringList levels;
    for (const Bandwidth& each : bandwidths)
        levels << QString("%1 %2 GB/s")
                      .arg(each.level == "memory" ? Text::tr("memory") : each.level,
                           rateText(each.gigabytesPerSecond));
    return known({{Text::tr("Reading"), levels.join(", ")}});
}

QStringList summaryOf(const Readings& readings) {
    QStringList parts{readingText(readings.mhz, "MHz"), readingText(readings.celsius, "°C")};
    parts.removeAll(QString());
    if (readings.throttled == Alarm::On)
        parts << Text::tr("throttled");
    if (readings.underVoltage == Alarm::On)
        parts << Text::tr("under-voltage");
    if (readings.throttled == Alarm::Unknown)
        parts << Text::tr("throttling unknown");
    return parts;
}

QList<Fact> adviceOn(const Readings& readings, const QString& root) {
    if (readings.throttled != Alarm::Unknown || !isRaspberryPi(root))
        return {};
    return {{Text::tr("Note"), firmwareAdvice(PiFirmware(root))}};
}

QString whyNoSme2(std::uint32_t midr) {
    switch (coreDesign(midr).sme2) {
    case Sme2Unit::Present: return Text::tr("this CPU has SME2, but Linux does not enable it");
    case Sme2Unit::Possible: return Text::tr("this CPU has no SME2, or Linux does not enable it");
    case Sme2Unit::Absent: break;
    }
    return Text::tr("this CPU has no %1").arg("SME2");
}

} // namespace gemmscope
