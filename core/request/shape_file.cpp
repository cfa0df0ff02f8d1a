#include "core/request/shape_file.h"

#include "core/request/csv_rows.h"
#include "core/request/parse.h"
#include "core/results/files.h"
#include "core/text/text.h"

#include <QFile>
#include <QRegularExpression>

#include <set>

namespace gemmscope {
namespace {

struct Header {
    char separator = ',';
    int line = 0;
    QStringList titles = {}; // as they are written
    QStringList names = {};  // in lower case
};

// Titles and notes may stand above it.
Header findHeader(const QByteArray& text) {
    constexpr qsizetype searched = 64 * 1024;
    const QByteArray start =
        text.left(text.lastIndexOf('\n', std::min(searched, text.size() - 1)) + 1);
    for (const char separator : {',', ';', '\t', '|'}) {
        Header header{.separator = separator};
        try {
            forEachRow(start, separator, [&](const CsvRow& row) {
                header.titles = row.fields;
                header.names.clear();
                for (const QString& field : row.fields)
                    header.names << field.toLower().replace('_', ' ').simplified();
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
Index wholeNumberIn(const QString& column, QString text, Index most) {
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
    const bool whole = value >= 1 && value <= double(most) && value == std::floor(value);
    return whole ? Index(value) : parseWhole(column, text, 1, most);
}

using Sizes = std::array<Index, 3>;
constexpr std::array sizeColumns{"m", "n", "k"};

// Takes the rows below the header one by one.
class Table {
public:
    explicit Table(Header header) : m_header(std::move(header)) {
        for (const char* column : sizeColumns) {
            if (m_header.names.count(column) > 1)
                throw Refusal(
                    Text::tr("Line %1: two columns are named %2.").arg(m_header.line).arg(column));
        }
        for (const char* title : {"layer", "layer name", "name"}) // the last that is there
            m_nameColumn =
                m_header.names.contains(title) ? m_header.names.indexOf(title) : m_nameColumn;
    }

    void add(const CsvRow& row) {
        if (row.line <= m_header.line || row.fields.join("").isEmpty())
            return;
        try {
            if (!isTotal(row))
                addShape(row);
            else
                leaveOut(row);
        } catch (const Refusal& refusal) {
            refuseLine(row.line, refusal.message());
        }
        checkShapeCount(m_shapes.size());
    }

    ShapeFile finish() const {
        if (m_shapes.isEmpty())
            throw Refusal(Text::tr("There are no shapes below the header."));
        if (m_doubtfulLastLine > 0)
            refuseLine(m_doubtfulLastLine,
                       Text::tr("This may be a layer or a total that does not add up. Rename the "
                                "layer, or delete the row."));
        // Sizes can add up by chance, so "sum" or no name is a total only below several layers and
        // above none.
        if (m_sumLine > 0 && (m_shapesAboveSum == 1 || m_shapesAboveSum < m_shapes.size()))
            refuseLine(m_sumLine, Text::tr("This may be a layer or the sum of the rows above. "
                                           "Rename the layer, or delete the row."));
        QStringList unused;
        for (const qsizetype column : m_unusedColumns) {
            const QString title = m_header.titles[column];
            unused << (title.isEmpty() ? Text::tr("column %1").arg(column + 1) : '"' + title + '"');
        }
        ShapeFile file{m_shapes};
        if (!m_linesLeftOut.isEmpty())
            file.notes << Text::tr("These lines are totals, and are left out: %1.")
                              .arg(m_linesLeftOut.join(", "));
        if (!unused.isEmpty())
            file.notes << Text::tr("These columns are not used: %1.").arg(unused.join(", "));
        return file;
    }

private:
    [[noreturn]] static void refuseLine(int line, const QString& why) {
        throw Refusal(Text::tr("Line %1: %2").arg(QString::number(line), why));
    }

    QString cellIn(const CsvRow& row, const char* column) const {
        return row.fields.value(m_header.names.indexOf(column));
    }

    bool isLabelled(const CsvRow& row, const QRegularExpression& label) const {
        return row.fields.value(0).contains(label) ||
               row.fields.value(m_nameColumn).contains(label);
    }
    bool isLabelledTotal(const CsvRow& row) const {
        static const QRegularExpression total(
            "^((grand |sub-?)?totals?|合计|汇总|总计|小计)[:：]?$",
            QRegularExpression::CaseInsensitiveOption);
        return isLabelled(row, total);
    }

    // Its name is not enough, since networks have layers named "sum". Each size must be blank, or
    // the sum of its column.
    bool isTotal(const CsvRow& row) const {
        static const QRegularExpression sum("^sum[:：]?$",
                                            QRegularExpression::CaseInsensitiveOption);
        // A spreadsheet's AutoSum leaves the name empty.
        const bool lacksName = m_shapes.size() > 1 && !m_shapes.back().name.isEmpty() &&
                               row.fields.value(m_nameColumn).isEmpty() && hasNumber(row, "m");
        if (!isLabelledTotal(row) && !isLabelled(row, sum) && !lacksName)
            return false;
        bool addsAll = true;
        bool addsRecent = true;
        for (std::size_t at = 0; at < sizeColumns.size(); ++at) {
            if (!hasNumber(row, sizeColumns[at]))
                continue;
            const Index value = wholeNumberIn(sizeColumns[at], cellIn(row, sizeColumns[at]),
                                              largestDimension * mostShapes);
            addsAll &= value == m_all[at];
            addsRecent &= value == m_sinceSubtotal[at];
        }
        return addsAll || addsRecent;
    }

    bool hasNumber(const CsvRow& row, const char* column) const {
        static const QRegularExpression digit(R"(\p{Nd})");
        return cellIn(row, column).contains(digit);
    }

    void leaveOut(const CsvRow& row) {
        m_linesLeftOut << QString::number(row.line);
        m_sinceSubtotal = {};
        const auto isFilled = [&](const char* column) { return hasNumber(row, column); };
        if (m_sumLine == 0 && !isLabelledTotal(row) && std::ranges::all_of(sizeColumns, isFilled)) {
            m_sumLine = row.line;
            m_shapesAboveSum = m_shapes.size();
        }
    }

    void addShape(const CsvRow& row) {
        if (!row.fields.mid(m_header.names.size()).join("").isEmpty())
            throw Refusal(Text::tr("There are more values than columns."));
        Sizes sizes{};
        for (std::size_t at = 0; at < sizes.size(); ++at) {
            sizes[at] =
                wholeNumberIn(sizeColumns[at], cellIn(row, sizeColumns[at]), largestDimension);
            m_all[at] += sizes[at];
            m_sinceSubtotal[at] += sizes[at];
        }
        m_doubtfulLastLine = !m_shapes.isEmpty() && isLabelledTotal(row) ? row.line : 0;
        m_shapes.append(
            {{sizes[0], sizes[1], sizes[2]}, row.fields.value(m_nameColumn).simplified()});
        checkShape(m_shapes.back().shape, ElementType::F32);

        for (qsizetype column = 0; column < row.fields.size(); ++column) {
            if (!row.fields[column].isEmpty() && column != m_nameColumn &&
                std::ranges::count(sizeColumns, m_header.names[column]) == 0)
                m_unusedColumns.insert(column);
        }
    }

    Header m_header;
    qsizetype m_nameColumn = -1;
    QList<NamedShape> m_shapes;
    Sizes m_all{};
    Sizes m_sinceSubtotal{};
    int m_doubtfulLastLine = 0;
    int m_sumLine = 0; // the first total that is not named so, and would make a shape
    qsizetype m_shapesAboveSum = 0;
    QStringList m_linesLeftOut;
    std::set<qsizetype> m_unusedColumns;
};

} // namespace

ShapeFile parseShapeCsv(const QByteArray& contents) {
    const QByteArray text = normalisedText(contents);
    const Header header = findHeader(text);
    Table table(header);
    forEachRow(text, header.separator, [&](const CsvRow& row) {
        table.add(row);
        return true;
    });
    return table.finish();
}

ShapeFile readShapes(const QString& name) {
    const QString preset = ":/shapes/" + name + ".csv";
    ShapeFile file =
        readAndParse(!QFile::exists(name) && QFile::exists(preset) ? preset : name, parseShapeCsv);
    for (QString& note : file.notes)
        note = name + ": " + note;
    return file;
}

} // namespace gemmscope
