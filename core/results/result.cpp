#include "core/results/result.h"

#include "core/text/text.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QSet>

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

ShapeList ShapeList::of(const QList<NamedShape>& shapes) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const NamedShape& each : shapes) {
        const QString count = each.count == 1 ? QString() : QString(" ×%1").arg(each.count);
        hash.addData((problemText(each) + count + ' ' + each.name + '\n').toUtf8());
    }
    return {int(shapes.size()), hash.result().toHex().left(8)};
}

Stamp Stamp::now(const QString& label) {
    return {.version = QCoreApplication::applicationVersion(),
            .date = QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
            .label = label};
}

Speed Speed::of(std::vector<double> rates) {
    std::ranges::sort(rates);
    const std::size_t count = rates.size();
    const std::size_t quarter = count / 4; // so that one bad moment does not make everything a tie
    return {(rates[(count - 1) / 2] + rates[count / 2]) / 2, rates[quarter],
            rates[count - 1 - quarter], int(count)};
}

bool Speed::beats(const Speed& other) const {
    // Samples can agree by luck, and a few show no spread at all.
    const double leastGain = std::min(samples, other.samples) >= 3 ? 1.02 : 1.1;
    return low > other.high && median > leastGain * other.median;
}

QString threadsText(const QList<Result>& results) {
    if (results.isEmpty() ||
        std::ranges::count(results, results.front().threads, &Result::threads) < results.size())
        return {};
    const int allowed = results.front().threads;
    std::optional<int> most;
    for (const Result& result : results)
        most = std::max(most, result.threadsUsed);
    const int used = most.value_or(allowed);
    const QList<int>& cpus = results.front().cpus;
    const qsizetype distinct = QSet<int>(cpus.begin(), cpus.end()).size();
    QString text = threadsText(used);
    if (distinct > 0 && distinct < std::min(used, allowed))
        text = distinct == 1 ? Text::tr("%1 on 1 CPU").arg(text)
                             : Text::tr("%1 on %2 CPUs").arg(text).arg(distinct);
    return used == allowed ? text : Text::tr("%1 (%2 asked for)").arg(text).arg(allowed);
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

QString Result::whyNotPackedOnce() const {
    return isOfLibrary() ? Text::tr("this library cannot pack once")
                         : Text::tr("a whole gemm cannot pack once");
}

QString Result::details() const {
    if (failure == Failure::Crashed)
        return isOfLibrary() ? Text::tr("The library crashed, so it has no speed here.")
                             : Text::tr("The kernel crashed, so it has no speed here.");
    if (failure == Failure::Hung)
        return isOfLibrary()
                   ? Text::tr(
                         "The library never finished, so it was stopped, and has no speed here.")
                   : Text::tr(
                         "The kernel never finished, so it was stopped, and has no speed here.");
    if (outcome == Outcome::Wrong)
        return Text::tr("The result was wrong, so it has no speed.");
    if (outcome == Outcome::Skipped)
        return Text::tr(
            "Skipped, because one call would take too long. Choose this size alone to run it.");
    QStringList lines{Text::tr("%1 %2, the median of %3 samples, most from %4 to %5; %6 a call.")
                          .arg(rateText(speed.median), rateUnit(type),
                               QString::number(speed.samples), rateText(speed.low),
                               rateText(speed.high), secondsText(secondsPerCall()))};
    if (problem.count > 1)
        lines << Text::tr("Its %1 calls take %2.")
                     .arg(problem.count)
                     .arg(secondsText(secondsInAll()));
    if (plan) {
        const QString why = reasonText(plan->reason);
        lines << plan->kernel + ": " + plan->text() + (why.isEmpty() ? "" : " (" + why + ")");
    }
    QStringList conditions{core, threadsText(QList<Result>{*this})};
    if (weights != Weights())
        conditions << weightsText(weights);
    if (cannotPackOnce)
        conditions << whyNotPackedOnce();
    if (peak)
        conditions << Text::tr("%1 of peak").arg(percentText(speed.median / *peak));
    if (readings.mhz)
        conditions << QString("%1 MHz").arg(*readings.mhz, 0, 'f', 0);
    if (readings.celsius)
        conditions << QString("%1 °C").arg(*readings.celsius, 0, 'f', 0);
    if (readings.throttled == Alarm::Unknown)
        conditions << Text::tr("throttling unknown");
    if (isSuspect())
        conditions << marks();
    return (lines << conditions.join(" · ")).join('\n');
}

} // namespace gemmscope
