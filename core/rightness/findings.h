#pragma once

#include "core/rightness/mistake.h"
#include "core/rightness/pattern_fit.h"

namespace gemmscope::rightness {

// All that a check has learnt, before it is put into words.
struct Findings {
    // A call that returned a wrong C.
    struct Miscalculation {
        Attempt attempt;
        Mistake mistake;
    };

    // One that did not return.
    struct Stop {
        Attempt attempt;
        QString file = {};
        int line = 0; // 0 if it is not known
    };

    struct Failure {
        // A small case of either kind, or of both.
        std::optional<Miscalculation> miscalculation = {};
        std::optional<Stop> stop = {};

        Conditions conditions = {};                 // that the rest is about
        std::vector<Observation> observations = {}; // none if the size is not the cause
        std::optional<SizePattern> pattern = {};
        // How all the wrong calls ended, if they are alike in that.
        std::optional<Ending> commonEnding = {};
        QList<int> wrongLengths = {}; // in bits
        QList<int> rightLengths = {};
    };

    QString name;
    ElementType type = ElementType::F32;
    bool runsHere = true;
    bool isScalable = false; // it can be tried at several vector lengths
    bool isMicrokernel = false;
    std::vector<TileShape> tiles;

    int sizesTried = 0;
    bool isCutShort = false;
    std::optional<Failure> failure = {};
};

// Throws a ChildLost if the watch stops it.
Findings investigate(const UserKernel& kernel, const Watch& watch);

QString headlineOf(const Findings& findings);
QStringList detailsOf(const Findings& findings);

} // namespace gemmscope::rightness
