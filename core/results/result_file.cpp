#include "core/results/result_file.h"

#include "core/request/parse.h"
#include "core/results/files.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gemmscope {
namespace {

QStringList purposeNames() {
    return {"race", "soak", "tune"};
}

QStringList reasonNames() {
    return {"as-asked", "small",    "shallow",  "few-columns",
            "few-rows", "in-place", "reused-b", "packed"};
}

template <class Number>
void insertIfPresent(QJsonObject& object, const char* key, std::optional<Number> value) {
    if (value)
        object[QLatin1String(key)] = double(*value);
}

QJsonArray arrayOf(const auto& items, auto convert) {
    QJsonArray array;
    for (const auto& item : items)
        array.append(convert(item));
    return array;
}

QJsonValue alarmToJson(Alarm alarm) {
    return alarm == Alarm::Unknown ? QJsonValue() : QJsonValue(alarm == Alarm::On);
}

QJsonObject kindToJson(const CoreKind& kind) {
    const auto cache = [](const Cache& level) {
        return QJsonObject{
            {"bytes", qint64(level.bytes)}, {"ways", level.ways}, {"shared_by", level.sharedBy}};
    };
    QJsonObject object{{"name", QString::fromStdString(kind.name)},
                       {"cpus", arrayOf(kind.cpus, std::identity())},
                       {"l1", cache(kind.caches.l1)},
                       {"l2", cache(kind.caches.l2)},
                       {"l3", cache(kind.caches.l3)},
                       {"caches_from", kind.caches.fromTable ? "table" : "system"}};
    if (kind.maxMhz > 0)
        object["max_mhz"] = kind.maxMhz;
    return object;
}

QJsonObject resultToJson(const Result& result) {
    const auto [m, n, k] = result.problem.shape;
    QJsonObject object{{"kernel", result.kernel},
                       {"type", typeName(result.type)},
                       {"m", qint64(m)},
                       {"n", qint64(n)},
                       {"k", qint64(k)},
                       {"threads", result.threads},
                       {"tile", toJson(result.tuning)},
                       {"purpose", purposeNames()[int(result.purpose)]},
                       {"core", result.core},
                       {"cpus", arrayOf(result.cpus, std::identity())},
                       {"elapsed_seconds", result.elapsedSeconds},
                       {"disturbed", result.disturbed}};
    if (!result.problem.name.isEmpty())
        object["name"] = result.problem.name;
    if (!result.library.isEmpty())
        object["library"] = result.library;
    if (result.plan)
        object["plan"] = toJson(*result.plan);
    insertIfPresent(object, "peak", result.peak);
    addToJson(object, result.readings);
    if (result.outcome == Outcome::Skipped)
        return object;
    object["verified"] = result.isVerified();
    object["gflops"] = result.isVerified() ? result.speed.median : QJsonValue();
    if (result.isVerified()) {
        object["gflops_low"] = result.speed.low;
        object["gflops_high"] = result.speed.high;
        object["samples"] = result.speed.samples;
    }
    return object;
}

// Reads members, and names one that is not what it must be. A missing one takes its default.
class Members {
public:
    explicit Members(const QJsonValue& value) : m_object(value.toObject()) {}

    bool has(const char* key) const {
        return !(*this)[key].isUndefined() && !(*this)[key].isNull();
    }
    QJsonValue operator[](const char* key) const { return m_object[QLatin1String(key)]; }
    QString text(const char* key) const { return (*this)[key].toString(); }

    double number(const char* key, double least, double most,
                  std::optional<double> usual = {}) const {
        if (usual && !has(key))
            return *usual;
        const double value = (*this)[key].toDouble(qQNaN());
        if (value >= least && value <= most)
            return value;
        throw Refusal(Text::tr("It is damaged: \"%1\" must be a number from %2 to %3.")
                          .arg(key)
                          .arg(least)
                          .arg(most));
    }
    Index size(const char* key) const { return Index(number(key, 1, largestDimension)); }
    int count(const char* key, int usual) const { return int(number(key, 0, 1e9, usual)); }

    template <class Number>
    std::optional<Number> ifPresent(const char* key, double least, double most) const {
        return has(key) ? std::optional(Number(number(key, least, most))) : std::nullopt;
    }
    template <class Enum> Enum choice(const char* key, const QStringList& names) const {
        return has(key) ? Enum(parseChoice(key, text(key), names)) : Enum{};
    }
    Alarm alarm(const char* key) const {
        if (!has(key))
            return Alarm::Unknown;
        return (*this)[key].toBool() ? Alarm::On : Alarm::Off;
    }
    QList<int> cpus() const {
        QList<int> list;
        for (const QJsonValue cpu : (*this)["cpus"].toArray())
            list << cpu.toInt();
        return list;
    }

private:
    QJsonObject m_object;
};

constexpr double slowest = 1e-12;
constexpr double fastest = 1e12;

Machine machineFrom(const Members& members) {
    Machine machine{members.text("board"),
                    members.text("architecture"),
                    members.text("compiler"),
                    members.text("governor"),
                    members["features"].toVariant().toStringList(),
                    {},
                    members["emulated"].toBool(),
                    {}};
    for (const QJsonValue value : members["cores"].toArray()) {
        const Members kind(value);
        const auto cache = [&](const char* key) {
            const Members level(kind[key]);
            return Cache{Index(level.number("bytes", 0, 1e12, 0)), level.count("ways", 0),
                         level.count("shared_by", 1)};
        };
        const QList<int> cpus = kind.cpus();
        machine.kinds.push_back(
            {kind.text("name").toStdString(),
             {cpus.begin(), cpus.end()},
             {cache("l1"), cache("l2"), cache("l3"), kind.text("caches_from") == "table"},
             kind.count("max_mhz", 0)});
    }
    if (machine.kinds.empty())
        machine.kinds.push_back({members.text("cpu").toStdString(), {}, {}});
    for (const QJsonValue value : members["bandwidths"].toArray())
        machine.bandwidths.append({Members(value).text("level"),
                                   Members(value).number("gb_per_second", slowest, fastest)});
    return machine;
}

Result resultFrom(const Members& members, bool skipped) {
    Result result;
    result.kernel = members.text("kernel");
    if (result.kernel.isEmpty())
        throw Refusal(Text::tr("It is damaged: a result names no kernel."));
    result.library = members.text("library");
    result.type = parseType(members.text("type"));
    result.problem = {{members.size("m"), members.size("n"), members.size("k")},
                      members.text("name")};
    result.threads = int(members.size("threads"));
    result.purpose = members.choice<Purpose>("purpose", purposeNames());

    const Members tile(members["tile"]);
    const auto block = [&](const char* key) {
        return tile.ifPresent<Index>(key, 1, largestDimension);
    };
    result.tuning = {.mc = block("mc"),
                     .kc = block("kc"),
                     .nc = block("nc"),
                     .prefetch = tile.ifPresent<Index>("prefetch", 0, largestPrefetch)};
    if (tile.has("mr"))
        result.tuning.tile = TileShape{int(tile.size("mr")), int(tile.size("nr"))};
    if (const Members plan(members["plan"]); members.has("plan")) {
        result.plan = {plan.text("kernel"),
                       {int(plan.size("mr")), int(plan.size("nr"))},
                       {plan.size("mc"), plan.size("kc"), plan.size("nc")},
                       plan.count("prefetch", 0),
                       plan["packs_a"].toBool(),
                       plan["packs_b"].toBool(),
                       plan.count("threads", 1),
                       plan.choice<Reason>("reason", reasonNames())};
    }

    result.outcome = skipped                        ? Outcome::Skipped
                     : members["verified"].toBool() ? Outcome::Verified
                                                    : Outcome::Wrong;
    if (result.isVerified()) {
        const double median = members.number("gflops", 0, fastest);
        result.speed = {std::max(median, slowest), members.number("gflops_low", 0, fastest, median),
                        members.number("gflops_high", 0, fastest, median),
                        members.count("samples", 1)};
    }
    result.peak = members.ifPresent<double>("peak", slowest, fastest);
    result.core = members.text("core");
    result.cpus = members.cpus();
    result.readings = {members.ifPresent<double>("celsius", -273, 1000),
                       members.ifPresent<double>("mhz", 0, 1e6), members.alarm("throttled"),
                       members.alarm("under_voltage")};
    result.disturbed = members["disturbed"].toBool();
    result.elapsedSeconds = members.number("elapsed_seconds", 0, 1e9, 0);
    return result;
}

} // namespace

QJsonObject toJson(const Machine& machine) {
    QJsonObject object{{"cpu", machine.cpu()},
                       {"architecture", machine.architecture},
                       {"compiler", machine.compiler},
                       {"features", QJsonArray::fromStringList(machine.features)},
                       {"emulated", machine.emulated},
                       {"cores", arrayOf(machine.kinds, kindToJson)},
                       {"bandwidths", arrayOf(machine.bandwidths, [](const Bandwidth& each) {
        return QJsonObject{{"level", each.level}, {"gb_per_second", each.gigabytesPerSecond}};
    })}};
    if (!machine.board.isEmpty())
        object["board"] = machine.board;
    if (!machine.governor.isEmpty())
        object["governor"] = machine.governor;
    return object;
}

QJsonObject toJson(const Tuning& tuning) {
    QJsonObject object;
    insertIfPresent(object, "mc", tuning.mc);
    insertIfPresent(object, "kc", tuning.kc);
    insertIfPresent(object, "nc", tuning.nc);
    insertIfPresent(object, "prefetch", tuning.prefetch);
    if (tuning.tile) {
        object["mr"] = tuning.tile->mr;
        object["nr"] = tuning.tile->nr;
    }
    return object;
}

QJsonObject toJson(const PlanSummary& plan) {
    QJsonObject object = toJson(
        Tuning{plan.blocking.mc, plan.blocking.kc, plan.blocking.nc, plan.tile, plan.prefetch});
    object["kernel"] = plan.kernel;
    object["packs_a"] = plan.packsA;
    object["packs_b"] = plan.packsB;
    object["threads"] = plan.threads;
    object["reason"] = reasonNames()[int(plan.reason)];
    return object;
}

QJsonObject toJson(const ResultSet& set) {
    QJsonArray results;
    QJsonArray skipped;
    for (const Result& result : set.results)
        (result.outcome == Outcome::Skipped ? skipped : results).append(resultToJson(result));
    return {{"format", resultFormat},
            {"machine", toJson(set.machine)},
            {"results", results},
            {"skipped", skipped}};
}

void addToJson(QJsonObject& object, const Readings& readings) {
    insertIfPresent(object, "celsius", readings.celsius);
    insertIfPresent(object, "mhz", readings.mhz);
    object["throttled"] = alarmToJson(readings.throttled);
    object["under_voltage"] = alarmToJson(readings.underVoltage);
}

QByteArray toJsonText(const QJsonObject& object) {
    return QJsonDocument(object).toJson();
}

ResultSet parseResults(const QByteArray& json) {
    QJsonParseError error{};
    const Members file(QJsonDocument::fromJson(json, &error).object());
    if (error.error != QJsonParseError::NoError)
        throw Refusal(Text::tr("It is cut short or is not JSON: %1 at byte %2.")
                          .arg(error.errorString())
                          .arg(error.offset));
    if (const double format = file["format"].toDouble(); format > resultFormat)
        throw Refusal(
            Text::tr("It has format %1, from a newer gemmscope. This one reads format %2.")
                .arg(format)
                .arg(resultFormat));
    if (file["format"] != resultFormat || !file["results"].isArray() || !file["machine"].isObject())
        throw Refusal(Text::tr("It is not a gemmscope result file."));

    ResultSet set{machineFrom(Members(file["machine"])), {}};
    for (const char* list : {"results", "skipped"}) {
        for (const QJsonValue value : file[list].toArray())
            set.results.append(resultFrom(Members(value), std::string_view(list) == "skipped"));
    }
    return set;
}

ResultSet readResults(const QString& name) {
    return readAndParse(name, parseResults);
}

} // namespace gemmscope
