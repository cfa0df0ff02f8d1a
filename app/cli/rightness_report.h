#pragma once

#include "core/lab/rightness.h"

#include <QJsonArray>
#include <QJsonObject>

// What `check` says of a user's file.
namespace gemmscope {

void printRightness(const UserKernel& kernel, const Rightness& rightness);

QJsonObject toJson(const UserKernel& kernel, const Rightness& rightness);
QJsonArray toJson(const QList<Diagnostic>& diagnostics);

} // namespace gemmscope
