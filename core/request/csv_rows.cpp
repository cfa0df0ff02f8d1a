#include "core/request/csv_rows.h"

#include "core/text/text.h"

#include <QScopeGuard>
#include <QStringDecoder>

#include <csv.h>

namespace gemmscope {

QByteArray normalisedText(const QByteArray& contents) {
    QStringDecoder decode(
        QStringConverter::encodingForData(contents).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    QString text = decode(contents);
    if (decode.hasError() || text.contains(QChar::Null))
        throw Refusal(Text::tr("It is not UTF-8 text. In Excel, save it as \"CSV UTF-8\"; in "
                               "LibreOffice, choose the character set UTF-8."));
    return text.replace("\r\n", "\n").replace('\r', '\n').toUtf8() + '\n';
}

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

} // namespace gemmscope
