#include "core/results/result_csv.h"

#include "core/results/result_file.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <csv.h>

namespace gemmscope {
namespace {

// A spreadsheet would run text that starts like a formula. An apostrophe keeps it text.
QByteArray textCell(const QString& text) {
    static const QRegularExpression formula(R"(^\s*[-=+@]|^[\t\r])");
    const QByteArray raw = (text.contains(formula) ? "'" + text : text).toUtf8();
    QByteArray quoted(2 * raw.size() + 2, '\0');
    quoted.truncate(qsizetype(csv_write(quoted.data(), std::size_t(quoted.size()), raw.constData(),
                                        std::size_t(raw.size()))));
    return quoted;
}

QByteArray cell(const QJsonValue& value) {
    if (value.isString())
        return textCell(value.toString());
    if (value.isArray())
        return textCell(value.toVariant().toStringList().join(' '));
    return value.isDouble() ? QByteArray::number(value.toDouble(), 'g', 8)
                            : value.toVariant().toByteArray();
}

// The columns are JSON members, so that the two forms cannot disagree. New ones go at the end.
enum class Source : std::uint8_t { OfResult, OfPlan, OfMachine };
constexpr std::pair<Source, const char*> columns[] = {
    {Source::OfResult,
     "kernel,library,type,name,m,n,k,threads,gflops,gflops_low,gflops_high,samples,"
     "verified,peak,purpose,elapsed_seconds,core,cpus,mhz,celsius,throttled,"
     "under_voltage,disturbed"},
    {Source::OfPlan, "mc,kc,nc,mr,nr,prefetch,packs_a,packs_b"},
    {Source::OfMachine, "cpu,board,governor,compiler,emulated"},
    {Source::OfResult, "threads_used,occurrence"}};

} // namespace

QByteArray toCsvRows(const ResultSet& set) {
    const QJsonObject machine = toJson(set.machine);
    QList<std::pair<Source, QString>> keys;
    for (const auto& [source, names] : columns) {
        for (const QString& name : QString(names).split(','))
            keys.emplaceBack(source, name);
    }
    QByteArray rows;
    for (const Result& result : set.results) {
        if (result.outcome == Outcome::Skipped)
            continue;
        const QJsonObject members = toJson(result);
        const QJsonObject sources[] = {members, members["plan"].toObject(), machine};
        QByteArrayList cells;
        for (const auto& [source, key] : keys)
            cells << cell(sources[std::size_t(source)][key]);
        rows += cells.join(',') + '\n';
    }
    return rows;
}

QByteArray toCsv(const QList<ResultSet>& sets) {
    QByteArrayList header;
    for (const auto& [source, keys] : columns)
        header << keys;
    QByteArray csv = header.join(',') + '\n';
    for (const ResultSet& set : sets)
        csv += toCsvRows(set);
    return csv;
}

} // namespace gemmscope
