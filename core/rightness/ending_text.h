#pragma once

#include "core/rightness/messages.h"

#include <QStringList>

namespace gemmscope::rightness {

// Why a call did not return, in a sentence or three. `where` is such as "line 8", or empty.
QStringList endingText(const Report& report, const QString& where);

} // namespace gemmscope::rightness
