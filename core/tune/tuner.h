#pragma once

#include "core/measure/control.h"

#include <QJsonObject>

namespace gemmscope {

struct Finalist {
    Tuning tuning; // every parameter that the kernel has
    Speed speed;
    bool isDefault = false;
    bool tiesWithFastest = false;
};

struct TuneReport {
    QString kernel;
    ElementType type = ElementType::F32;
    Shape shape;
    QList<Finalist> finalists; // the fastest first; the default is always among them

    const Finalist& usual() const;
    // The default, unless it was beaten by more than the noise.
    const Finalist& winner() const;
    QString verdict() const;
    QString noteOn(const Finalist& finalist) const; // "default, tie"
};

struct TuneOptions {
    double seconds = 20;
    bool exhaustive = false; // every combination, however long that takes
};

// The kernels of this type that have parameters and run here, the most capable last.
QStringList tunableKernels(ElementType type);

// Searches the parameters of the request's one kernel at its one shape. Those that the request
// sets stay fixed. There is no report if it is stopped.
std::optional<TuneReport> runTune(const Request& request, TuneOptions options, Control& control,
                                  const Listener& listener);

// Sorts the finalists and marks the ties.
void rankFinalists(QList<Finalist>& finalists);

QJsonObject toJson(const TuneReport& report);

// The winner as a gemmscope::Tiles for the library's API.
QByteArray toHeader(const TuneReport& report, const Machine& machine);

} // namespace gemmscope
