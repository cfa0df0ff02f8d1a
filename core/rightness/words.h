#pragma once

#include "core/text/text.h"

namespace gemmscope::rightness {

inline QString elementText(QChar matrix, Index row, Index column) {
    return QString("%1[%2, %3]").arg(matrix).arg(row).arg(column);
}

// 1, 2 and 3
QString numbersText(const auto& numbers) {
    QStringList all;
    for (const auto number : numbers)
        all << QString::number(number);
    const QString last = all.takeLast();
    //: Between the items of a list.
    const QString others = all.join(Text::tr(", "));
    //: The last two of a list of numbers.
    return all.isEmpty() ? last : Text::tr("%1 and %2").arg(others, last);
}

} // namespace gemmscope::rightness
