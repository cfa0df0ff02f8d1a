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

} // namespace

// The columns are the JSON members, so that the two forms cannot disagree.
QByteArray toCsv(const QList<ResultSet>& sets) {
    const QStringList ofResult{"kernel",      "library",
                               "type",        "name",
                               "m",           "n",
                               "k",           "threads",
                               "gflops",      "gflops_low",
                               "gflops_high", "samples",
                               "verified",    "peak",
                               "purpose",     "elapsed_seconds",
                               "core",        "cpus",
                               "mhz",         "celsius",
                               "throttled",   "under_voltage",
                               "disturbed"};
    const QStringList ofPlan{"mc", "kc", "nc", "mr", "nr", "prefetch", "packs_a", "packs_b"};
    const QStringList ofMachine{"cpu", "board", "governor", "compiler", "emulated"};

    QByteArray csv = (ofResult + ofPlan + ofMachine).join(',').toUtf8() + '\n';
    for (const ResultSet& set : sets) {
        const QJsonObject file = toJson(set);
        for (const QJsonValue result : file["results"].toArray()) {
            QByteArrayList cells;
            for (const auto& [keys, source] : {std::pair(ofResult, result),
                                               {ofPlan, result["plan"]},
                                               {ofMachine, file["machine"]}}) {
                for (const QString& key : keys)
                    cells << cell(source[key]);
            }
            csv += cells.join(',') + '\n';
        }
    }
    return csv;
}

} // namespace gemmscope
