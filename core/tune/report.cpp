#include "core/results/result_file.h"
#include "core/text/text.h"
#include "core/tune/tuner.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace gemmscope {
namespace {

const Finalist& fastestTiles(const TuneReport& report) {
    return *std::ranges::find(report.finalists, false, &Finalist::isLibrary);
}

QString gainText(const Finalist& faster, const Finalist& slower) {
    return percentText(faster.speed.median / slower.speed.median - 1);
}

QString againstDefault(const TuneReport& report) {
    const Finalist& winner = report.winner();
    if (winner.isDefault)
        return Text::tr("Nothing beat the default by more than the noise, so it stays: %1.")
            .arg(tuningText(winner.tuning));
    return Text::tr("%1 is %2 faster than the default.")
        .arg(tuningText(winner.tuning), gainText(winner, report.usual()));
}

QString againstLibrary(const TuneReport& report, const Finalist& library) {
    if (report.beatsLibrary())
        return Text::tr("It is %1 faster than best, the library's own plan.")
            .arg(gainText(report.winner(), library));
    if (const Speed& tuned = fastestTiles(report).speed; library.speed.beats(tuned))
        return Text::tr(
                   "best, the library's own plan, is %1× as fast as any tiles that were found.")
            .arg(rateText(library.speed.median / tuned.median));
    return Text::tr("No tiles beat best, the library's own plan, by more than the noise.");
}

} // namespace

const Finalist& TuneReport::usual() const {
    return *std::ranges::find_if(finalists, &Finalist::isDefault);
}

const Finalist& TuneReport::winner() const {
    const Finalist& fastest = fastestTiles(*this);
    return fastest.speed.beats(usual().speed) ? fastest : usual();
}

const Finalist* TuneReport::library() const {
    const auto found = std::ranges::find_if(finalists, &Finalist::isLibrary);
    return found == finalists.end() ? nullptr : &*found;
}

bool TuneReport::beatsLibrary() const {
    return library() != nullptr && winner().speed.beats(library()->speed);
}

bool TuneReport::tiesWithWinner(const Finalist& finalist) const {
    return winner().speed.tiesWith(finalist.speed);
}

QString TuneReport::verdict() const {
    const QString needed = secondsText(std::ceil(secondsForAll));
    if (library() == nullptr)
        return Text::tr("The budget was too short to try anything but the default. A whole search "
                        "needs about %1.")
            .arg(needed);
    QStringList sentences;
    // A gain over the kernel's default is no news if the library is faster without any tiles.
    if (beatsLibrary() || fixed != Tuning{})
        sentences << againstDefault(*this);
    sentences << againstLibrary(*this, *library());
    if (untried > 0)
        sentences << Text::tr("The budget was too short for %1 of %2 settings; all need about %3.")
                         .arg(untried)
                         .arg(tried + untried)
                         .arg(needed);
    return sentences.join(' ');
}

QString TuneReport::nameOf(const Finalist& finalist) const {
    return finalist.isLibrary ? "best" : tuningText(finalist.tuning);
}

QString TuneReport::noteOn(const Finalist& finalist) const {
    QStringList notes;
    if (&finalist == &winner() && finalists.size() > 1)
        notes << (beatsLibrary() ? Text::tr("winner") : Text::tr("winner among tiles"));
    else if (&finalist != &winner() && tiesWithWinner(finalist))
        notes << Text::tr("tie");
    if (finalist.isDefault)
        notes << Text::tr("default");
    if (finalist.isLibrary)
        notes << Text::tr("the library's own plan");
    return notes.join(", ");
}

QJsonObject toJson(const TuneReport& report) {
    const auto finalist = [&](const Finalist& each) {
        return QJsonObject{{"kernel", each.isLibrary ? "best" : report.kernel},
                           {"tile", toJson(each.tuning)},
                           {"gflops", each.speed.median},
                           {"gflops_low", each.speed.low},
                           {"gflops_high", each.speed.high},
                           {"default", each.isDefault},
                           {"tie", report.tiesWithWinner(each)}};
    };
    QJsonArray finalists;
    for (const Finalist& each : report.finalists)
        finalists << finalist(each);
    return {{"kernel", report.kernel},    {"winner", finalist(report.winner())},
            {"finalists", finalists},     {"beats_best", report.beatsLibrary()},
            {"tried", report.tried},      {"untried", report.untried},
            {"verdict", report.verdict()}};
}

QByteArray toHeader(const TuneReport& report, const Machine& machine) {
    // The machine's name comes from outside, and must not be able to end the comment.
    static const QRegularExpression unsafe(R"([^\w ()@.,+-])");
    const Finalist& winner = report.winner();
    const auto speedOf = [&](const Finalist& each) {
        return rateText(each.speed.median) + ' ' + rateUnit(report.type);
    };
    QStringList lines{QString("// Made by gemmscope tune for %1x%2x%3 in %4, on %5%6.")
                          .arg(report.shape.m)
                          .arg(report.shape.n)
                          .arg(report.shape.k)
                          .arg(typeName(report.type), machine.name().remove(unsafe),
                               machine.emulated ? " (emulated)" : "")};
    if (const Finalist* library = report.library())
        lines << QString("// %1 reached %2, and the library's own plan %3.")
                     .arg(report.kernel, speedOf(winner), speedOf(*library));
    lines << "// Pass it as Options::tiles, or to PackedB." << "#pragma once" << ""
          << "#include <gemmscope/gemm.h>" << "";

    const QString declaration = "inline constexpr gemmscope::Tiles gemmscopeTunedTiles{";
    if (!report.beatsLibrary() && report.fixed == Tuning{}) {
        lines << "// No tiles were shown to beat the library's own plan, so none are set."
              << declaration + "};";
        return (lines.join('\n') + '\n').toUtf8();
    }
    const Tuning& tuning = winner.tuning;
    const bool hasChoice = kernelNamed(report.kernel, report.type).tunables().tile;
    const TileShape tile = hasChoice ? tuning.tile.value_or(TileShape{}) : TileShape{};
    const std::pair<const char*, Index> members[] = {{"mc", tuning.mc.value_or(0)},
                                                     {"kc", tuning.kc.value_or(0)},
                                                     {"nc", tuning.nc.value_or(0)},
                                                     {"mr", tile.mr},
                                                     {"nr", tile.nr},
                                                     {"prefetch", tuning.prefetch.value_or(-1)}};
    lines << declaration;
    for (const auto& [name, value] : members)
        lines << QString("    %1, // %2").arg(value).arg(name);
    lines << QString("    \"%1\",").arg(report.kernel) << "};";
    return (lines.join('\n') + '\n').toUtf8();
}

} // namespace gemmscope
