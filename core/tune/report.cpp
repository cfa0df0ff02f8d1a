#include "core/results/result_file.h"
#include "core/text/text.h"
#include "core/tune/tuner.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace gemmscope {

void rankFinalists(QList<Finalist>& finalists) {
    std::ranges::sort(finalists, std::greater(),
                      [](const Finalist& each) { return each.speed.median; });
    const Speed fastest = finalists.front().speed;
    // Samples can agree by luck, and a few show no spread at all.
    const double noise = fastest.samples >= 3 ? 0.01 : 0.05;
    for (Finalist& each : finalists)
        each.tiesWithFastest =
            each.speed.high >= fastest.low || each.speed.median >= (1 - noise) * fastest.median;
}

const Finalist& TuneReport::usual() const {
    return *std::ranges::find_if(finalists, &Finalist::isDefault);
}

const Finalist& TuneReport::winner() const {
    return usual().tiesWithFastest ? usual() : finalists.front();
}

QString TuneReport::verdict() const {
    if (winner().isDefault)
        return Text::tr("Nothing beat the default by more than the noise, so it stays: %1.")
            .arg(tuningText(winner().tuning));
    return Text::tr("%1 is %2 faster than the default.")
        .arg(tuningText(winner().tuning),
             percentText(winner().speed.median / usual().speed.median - 1));
}

QString TuneReport::noteOn(const Finalist& finalist) const {
    QStringList notes;
    if (&finalist == &winner())
        notes << Text::tr("winner");
    else if (finalist.tiesWithFastest)
        notes << Text::tr("tie");
    if (finalist.isDefault)
        notes << Text::tr("default");
    return notes.join(", ");
}

QJsonObject toJson(const TuneReport& report) {
    const auto finalist = [](const Finalist& each) {
        return QJsonObject{{"tile", toJson(each.tuning)},  {"gflops", each.speed.median},
                           {"gflops_low", each.speed.low}, {"gflops_high", each.speed.high},
                           {"default", each.isDefault},    {"tie", each.tiesWithFastest}};
    };
    QJsonArray finalists;
    for (const Finalist& each : report.finalists)
        finalists << finalist(each);
    return {
        {"kernel", report.kernel}, {"winner", finalist(report.winner())}, {"finalists", finalists}};
}

QByteArray toHeader(const TuneReport& report, const Machine& machine) {
    // The machine's name comes from outside, and must not be able to end the comment.
    static const QRegularExpression unsafe(R"([^\w ()@.,+-])");
    const Tuning& tuning = report.winner().tuning;
    const bool hasChoice = kernelNamed(report.kernel, report.type).tunables.tile;
    const TileShape tile = hasChoice ? tuning.tile.value_or(TileShape{}) : TileShape{};
    const QString text = QString("// Found by gemmscope tune for %1x%2x%3 in %4: %5 %6 on %7%8.\n")
                             .arg(report.shape.m)
                             .arg(report.shape.n)
                             .arg(report.shape.k)
                             .arg(typeName(report.type), rateText(report.winner().speed.median),
                                  rateUnit(report.type), machine.name().remove(unsafe),
                                  machine.emulated ? " (emulated)" : "") +
                         "// Pass it as Options::tiles, or to PackedB.\n#pragma once\n\n#include "
                         "<gemmscope/gemm.h>\n\n" +
                         QString("inline constexpr gemmscope::Tiles gemmscopeTunedTiles{\n    %1, "
                                 "// mc\n    %2, // kc\n    %3, // nc\n    %4, // mr\n    %5, // "
                                 "nr\n    %6, // prefetch\n    \"%7\",\n};\n")
                             .arg(tuning.mc.value_or(0))
                             .arg(tuning.kc.value_or(0))
                             .arg(tuning.nc.value_or(0))
                             .arg(tile.mr)
                             .arg(tile.nr)
                             .arg(tuning.prefetch.value_or(-1))
                             .arg(report.kernel);
    return text.toUtf8();
}

} // namespace gemmscope
