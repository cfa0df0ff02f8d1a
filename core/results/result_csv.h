#pragma once

#include "core/results/result.h"

namespace gemmscope {

// One header, and one row for each result, with its conditions as columns.
QByteArray toCsv(const QList<ResultSet>& sets);
QByteArray toCsvRows(const ResultSet& set);

} // namespace gemmscope
