#pragma once

#include "core/measure/control.h"

#include <QJsonObject>

namespace gemmscope {

struct Finalist {
    Tuning tuning; // every parameter that the kernel has
    Speed speed;
    bool isDefault = false; // but for the values that the request fixes
    bool isLibrary = false; // `best`, which the library runs when it is given no tiles
};

struct TuneReport {
    QString kernel;
    ElementType type = ElementType::F32;
    Shape shape;
    QList<Finalist> finalists; // the fastest first; the default is always among them
    Tuning fixed = {};
    int tried = 0;
    int untried = 0; // for lack of time
    double secondsForAll = 0;

    const Finalist& usual() const;
    // The kernel's fastest parameters: the default, unless it was beaten by more than the noise.
    const Finalist& winner() const;
    // Null if there was no time to race it.
    const Finalist* library() const;
    bool beatsLibrary() const;
    bool tiesWithWinner(const Finalist& finalist) const;

    QString verdict() const;
    QString nameOf(const Finalist& finalist) const;
    QString noteOn(const Finalist& finalist) const; // "tie, default"
};

struct TuneOptions {
    double seconds = 20;
    bool exhaustive = false; // every combination, however long that takes
};

// The kernels of this type that have parameters and run here, and those of them on the ladder.
QStringList tunableKernels(ElementType type);
QStringList tunableRungs(ElementType type);

// What the library runs when it is given tiles, and so what is searched by default.
QString kernelOfLibraryTiles(ElementType type);

// Searches the parameters of the request's one kernel at its one shape. Those that the request
// sets stay fixed. There is no report if it is stopped.
std::optional<TuneReport> runTune(const Request& request, TuneOptions options, Control& control,
                                  const Listener& listener);

QJsonObject toJson(const TuneReport& report);

// A gemmscope::Tiles for the library's API, from the search of a tuned kernel. It sets the winner's
// values only if they beat the library's own plan, or if the request fixed some.
QByteArray toHeader(const TuneReport& report, const Machine& machine);

} // namespace gemmscope
