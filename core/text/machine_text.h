#pragma once

#include "core/machine/machine.h"
#include "core/machine/sensors.h"
#include "core/text/text.h"

namespace gemmscope {

struct Fact {
    QString name;
    QString value;
};

// What is unknown is left out, except an alarm: silence about one would read as health.
QList<Fact> factsOf(const Machine& machine);
QList<Fact> factsOf(const Readings& readings);
QList<Fact> factsOf(const QList<Bandwidth>& bandwidths);

// For a status bar: few words, and each makes sense without a name before it.
QStringList summaryOf(const Readings& readings);

// On a Pi whose throttling is unknown, a note on what stands in the way. Otherwise nothing.
QList<Fact> adviceOn(const Readings& readings, const QString& root = "/");

// Why an Arm core offers no SME2. A Linux that was built without SME hides it even from the
// feature registers, so only the core's identity can tell the two causes apart.
QString whyNoSme2(std::uint32_t midr);

} // namespace gemmscope
