#pragma once

#include <QStringList>

#include <functional>

namespace gemmscope {

struct CsvRow {
    int line = 1;
    QStringList fields;
};

// As UTF-8 in which every line ends in \n. Throws a Refusal unless it is UTF-8, or has a byte order
// mark.
QByteArray normalisedText(const QByteArray& contents);

// Hands over one row of such text at a time, until `visit` returns false.
void forEachRow(const QByteArray& text, char separator,
                const std::function<bool(const CsvRow&)>& visit);

} // namespace gemmscope
