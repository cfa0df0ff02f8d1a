#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/explain/subject.h"
#include "core/machine/limits.h"
#include "core/machine/sensors.h"
#include "core/results/result_file.h"
#include "core/rivals/roster.h"
#include "core/text/machine_text.h"

#include <QJsonArray>

namespace gemmscope {
namespace {

QString whyNotRunnable(const Kernel& kernel, const Arguments& arguments) {
    if (kernel.role() == Role::Foreign)
        return whyNoRival(arguments.values("blas"), kernel.type());
    return whyUnavailable(kernel);
}

bool isOfChosenType(const Kernel& kernel, const Arguments& arguments) {
    return !arguments.has("type") || kernel.type() == arguments.type();
}

} // namespace

int infoCommand(const Arguments& arguments) {
    Machine machine = Machine::host();
    QList<Fact> facts = factsOf(machine);
    const Readings readings = readSensors(machine.kinds.front().cpus.front());
    facts << factsOf(readings) << adviceOn(readings);

    QJsonArray peaks;
    for (const CoreKind& kind : machine.kinds) {
        QStringList rates;
        for (const Format& format : formats) {
            const ElementType type = format.type;
            if (const std::optional<double> peak =
                    measurePeak(type, std::span(kind.cpus).first(1))) {
                peaks << QJsonObject{{"core", QString::fromStdString(kind.name)},
                                     {"type", typeName(type)},
                                     {"gflops", *peak}};
                rates << QString("%1 %2 %3").arg(typeName(type), rateText(*peak), rateUnit(type));
            }
        }
        if (!rates.isEmpty())
            facts << Fact{Text::tr("Peak"),
                          Text::tr("%1, measured on one %2 core")
                              .arg(rates.join(", "), QString::fromStdString(kind.name))};
    }
    pinThread(machine.kinds.front().cpus);
    machine.bandwidths = measureBandwidths(
        machine.kinds.front().caches, machine.kinds.front().cpus.front(), [] { return false; });
    facts << factsOf(machine.bandwidths);

    if (!arguments.has("json")) {
        for (const Fact& fact : facts)
            print(tableRow({fact.name, fact.value}, {12}));
        return 0;
    }
    QJsonObject json = toJson(machine);
    json["peaks"] = peaks;
    json["threads"] = Topology::host().usableThreads;
    addToJson(json, readings);
    printJson(QJsonDocument(json));
    return 0;
}

int kernelsCommand(const Arguments& arguments) {
    const QList<int> widths{14, 4, 9, 24};
    QJsonArray json;
    QStringList table{tableRow({Text::tr("kernel"), Text::tr("type"), Text::tr("state"),
                                Text::tr("register tiles"), Text::tr("idea")},
                               widths)};
    for (const Kernel& kernel : catalogue()) {
        if (!isOfChosenType(kernel, arguments))
            continue;
        const QString why = whyNotRunnable(kernel, arguments);
        const QString state = why.isEmpty() ? "runs"
                              : kernel.availability(Target::host()) == Availability::CpuLacks
                                  ? "cpu-lacks"
                                  : "not-built";
        QStringList tiles;
        for (const TileShape tile : kernel.hasOwnCode()
                                        ? tilesOf(kernel, Subject{&kernel, {}}.target())
                                        : std::vector<TileShape>()) {
            if (tile.mr > 1)
                tiles << tileText(tile).replace(u'×', 'x');
        }
        json << QJsonObject{{"name", qs(kernel.name)},
                            {"type", typeName(kernel.type())},
                            {"state", state},
                            {"why", why},
                            {"tiles", QJsonArray::fromStringList(tiles)},
                            {"idea", ideaOf(kernel)}};
        table << tableRow({qs(kernel.name), typeName(kernel.type()), state, tiles.join(' '),
                           ideaOf(kernel) + (why.isEmpty() ? "" : " (" + why + ")")},
                          widths);
    }
    if (arguments.has("json"))
        printJson(QJsonDocument(json));
    else
        print(table.join('\n'));
    return 0;
}

} // namespace gemmscope
