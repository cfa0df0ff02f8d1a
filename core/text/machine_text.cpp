#include "core/text/machine_text.h"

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
    const auto reading = [](std::optional<double> value, const char* unit) {
        return value ? QString("%1 %2").arg(*value, 0, 'f', 0).arg(unit) : QString();
    };
    return known(
        {{Text::tr("Clock"), reading(readings.mhz, "MHz")},
         {Text::tr("Temperature"), reading(readings.celsius, "°C")},
         {Text::tr("Note"), readings.throttled == Alarm::On ? Text::tr("throttled") : QString()},
         {Text::tr("Note"),
          readings.underVoltage == Alarm::On ? Text::tr("under-voltage") : QString()}});
}

QList<Fact> factsOf(const QList<Bandwidth>& bandwidths) {
    QStringList levels;
    for (const Bandwidth& each : bandwidths)
        levels << QString("%1 %2 GB/s")
                      .arg(each.level == "memory" ? Text::tr("memory") : each.level,
                           rateText(each.gigabytesPerSecond));
    return known({{Text::tr("Reading"), levels.join(", ")}});
}

} // namespace gemmscope
