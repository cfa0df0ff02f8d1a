#include "core/request/shape_file.h"

#include "core/request/parse.h"
#include "core/results/files.h"
#include "core/text/text.h"

#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>

#include <csv.h>

namespace gemmscope {
namespace {

struct CsvRow {
    int line = 1;
    QStringList fields;
};

// Hands over one row at a time, until `visit` returns false. Every line ends in \n.
void forEachRow(const QByteArray& text, char separator,
                const std::function<bool(const CsvRow&)>& visit) {
    struct State {
        CsvRow row;
        bool complete = false;
    } state;
    const auto onField = [](void* data, std::size_t size, void* context) {
        constexpr qsizetype mostColumns = 16'384; // as in a spreadsheet
        if (QStringList& fields = static_cast<State*>(context)->row.fields;
            fields.size() < mostColumns)
            fields << QString::fromUtf8(static_cast<const char*>(data), qsizetype(size)).trimmed();
    };
    const auto onRowEnd = [](int, void* context) { static_cast<State*>(context)->complete = true; };

    csv_parser parser{};
    csv_init(&parser, 0);
    const auto cleanUp = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, std::size_t(text.size()) + 1); // its own growth is quadratic
    int line = 0;
    for (qsizetype at = 0, end = 0; at < text.size(); at = end) {
        end = text.indexOf('\n', at) + 1;
        if (++line; state.row.fields.isEmpty())
            state.row.line = line;
        csv_parse(&parser, text.constData() + at, std::size_t(end - at), onField, onRowEnd, &state);
        if (state.complete && !visit(std::exchange(state, {}).row))
            return;
    }
    csv_fini(&parser, onField, onRowEnd, &state);
    if (state.complete)
        throw Refusal(Text::tr("Line %1: a quotation mark is never closed.").arg(state.row.line));
}

struct Header {
    char separator = ',';
    int line = 0;
    QStringList names;
};

// Titles and notes may stand above it.
Header findHeader(const QByteArray& text) {
    constexpr qsizetype searched = 64 * 1024;
    const QByteArray start =
        text.left(text.lastIndexOf('\n', std::min(searched, text.size() - 1)) + 1);
    for (const char separator : {',', ';', '\t', '|'}) {
        Header header{.separator = separator, .names = {}};
        try {
            forEachRow(start, separator, [&](const CsvRow& row) {
                header.names.clear();
                for (const QString& field : row.fields)
                    header.names << field.toLower();
                if (header.names.contains("m") && header.names.contains("n") &&
                    header.names.contains("k"))
                    header.line = row.line;
                return header.line == 0;
            });
        } catch (const Refusal&) { // the quotation marks make no sense with this separator
            continue;
        }
        if (header.line > 0)
            return header;
    }
    throw Refusal(Text::tr("No row names the columns m, n and k."));
}

// A spreadsheet may write 12544 as 12,544, 12 544, 12544.0 or 1.2544E+04.
Index dimensionIn(const QString& column, QString text) {
    static const QRegularExpression ambiguous(R"(^\d{1,3}[.,]000$)");
    static const QRegularExpression grouped(
        R"(^[1-9]\d{0,2}([,.'’\h])\d{3}(\1\d{3})*(?=([.,]0+)?$))");
    static const QRegularExpression notADigit(R"(\D)");
    text = text.normalized(QString::NormalizationForm_KC); // for full-width digits
    if (text.contains(ambiguous))
        throw Refusal(
            Text::tr(
                "%1 is \"%2\", which could mean thousands or a decimal. Write it with digits only.")
                .arg(column, text));
    if (const auto match = grouped.match(text); match.hasMatch())
        text = match.captured().remove(notADigit);
    const double value = QString(text).replace(',', '.').toDouble();
    const bool whole =
        value >= 1 && value <= double(largestDimension) && value == std::floor(value);
    return whole ? Index(value) : parseWhole(column, text, 1, largestDimension);
}

} // namespace

QList<NamedShape> parseShapeCsv(const QByteArray& contents) {
    QStringDecoder decode(
        QStringConverter::encodingForData(contents).value_or(QStringConverter::Utf8));
    const QByteArray text =
        QString(decode(contents)).replace("\r\n", "\n").replace('\r', '\n').toUtf8() + '\n';
    const Header header = findHeader(text);
    for (const char* column : {"m", "n", "k"}) {
        if (header.names.count(column) > 1)
            throw Refusal(
                Text::tr("Line %1: two columns are named %2.").arg(header.line).arg(column));
    }

    QList<NamedShape> shapes;
    forEachRow(text, header.separator, [&](const CsvRow& row) {
        const auto field = [&](const char* name) {
            return row.fields.value(header.names.indexOf(name));
        };
        static const QRegularExpression total("^((grand |sub)?totals?|sum|合计|总计|小计)[:：]?$",
                                              QRegularExpression::CaseInsensitiveOption);
        const bool addsUp = !shapes.isEmpty() &&
                            (row.fields.value(0).contains(total) || field("name").contains(total));
        if (row.line <= header.line || addsUp || row.fields.join("").isEmpty())
            return true;
        try {
            if (!row.fields.mid(header.names.size()).join("").isEmpty())
                throw Refusal(Text::tr("There are more values than columns."));
            shapes.append({{dimensionIn("m", field("m")), dimensionIn("n", field("n")),
                            dimensionIn("k", field("k"))},
                           field("name").simplified()});
        } catch (const Refusal& refusal) {
            throw Refusal(
                Text::tr("Line %1: %2").arg(QString::number(row.line), refusal.message()));
        }
        checkShapeCount(shapes.size());
        return true;
    });
    if (shapes.isEmpty())
        throw Refusal(Text::tr("There are no shapes below the header."));
    return shapes;
}

QList<NamedShape> readShapes(const QString& name) {
    const QString preset = ":/shapes/" + name + ".csv";
    return readAndParse(!QFile::exists(name) && QFile::exists(preset) ? preset : name,
                        parseShapeCsv);
}

} // namespace gemmscope
