#pragma once

#include "core/machine/machine.h"
#include "core/machine/sensors.h"
#include "core/text/text.h"

namespace gemmscope {

struct Fact {
    QString name;
    QString value;
};

// What is unknown is left out.
QList<Fact> factsOf(const Machine& machine);
QList<Fact> factsOf(const Readings& readings);
QList<Fact> factsOf(const QList<Bandwidth>& bandwidths);

} // namespace gemmscope
