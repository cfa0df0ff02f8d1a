#pragma once

#include "core/request/request.h"

namespace gemmscope {

// Reads a CSV with columns m, n, k and perhaps name, as spreadsheets save it. Throws a Refusal
// that names the line of a bad row.
QList<NamedShape> parseShapeCsv(const QByteArray& contents);

// `name` is a file, or one of the presets.
QList<NamedShape> readShapes(const QString& name);

inline constexpr const char* shapePresets[] = {"mobilenet-v1", "llm-decode"};

} // namespace gemmscope
