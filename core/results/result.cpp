#include "core/results/result.h"

#include "core/text/text.h"

namespace gemmscope {

PlanSummary PlanSummary::of(const Plan& plan) {
    return {qs(plan.kernel->name), plan.tile,   plan.blocking, plan.prefetch,
            plan.packsA,           plan.packsB, plan.threads,  plan.reason};
}

QString PlanSummary::text() const {
    return QString("%1, mc %2, kc %3, nc %4, %5")
        .arg(tileText(tile))
        .arg(blocking.mc)
        .arg(blocking.kc)
        .arg(blocking.nc)
        .arg(packingText(packsA, packsB));
}

Speed Speed::of(std::vector<double> rates) {
    std::ranges::sort(rates);
    const std::size_t count = rates.size();
    return {(rates[(count - 1) / 2] + rates[count / 2]) / 2, rates.front(), rates.back(),
            int(count)};
}

QString Result::curveKey() const {
    return QStringList{
        kernel, library, typeName(type), QString::number(threads), tuningText(tuning), core}
        .join('\n');
}

QString Result::marks() const {
    QStringList list;
    if (readings.throttled == Alarm::On)
        list << Text::tr("throttled");
    if (readings.underVoltage == Alarm::On)
        list << Text::tr("under-voltage");
    if (disturbed)
        list << Text::tr("disturbed");
    return list.join(", ");
}

QString Result::details() const {
    if (outcome == Outcome::Wrong)
        return Text::tr("The result was wrong, so it has no speed.");
    if (outcome == Outcome::Skipped)
        return Text::tr(
            "Skipped, because one call would take too long. Choose this size alone to run it.");
    QStringList lines{Text::tr("%1 %2, the median of %3 samples from %4 to %5; %6 a call.")
                          .arg(rateText(speed.median), rateUnit(type),
                               QString::number(speed.samples), rateText(speed.low),
                               rateText(speed.high), secondsText(secondsPerCall()))};
    if (plan) {
        const QString why = reasonText(plan->reason);
        lines << plan->kernel + ": " + plan->text() + (why.isEmpty() ? "" : " (" + why + ")");
    }
    QStringList conditions{core, threadsText(threads)};
    if (peak)
        conditions << Text::tr("%1 of peak").arg(percentText(speed.median / *peak));
    if (readings.mhz)
        conditions << QString("%1 MHz").arg(*readings.mhz, 0, 'f', 0);
    if (readings.celsius)
        conditions << QString("%1 °C").arg(*readings.celsius, 0, 'f', 0);
    if (isSuspect())
        conditions << marks();
    return (lines << conditions.join(" · ")).join('\n');
}

} // namespace gemmscope
