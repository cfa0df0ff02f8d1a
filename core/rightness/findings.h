#pragma once

#include "core/rightness/mistake.h"
#include "core/rightness/pattern_fit.h"

namespace gemmscope::rightness {

// All that a check has learnt, before it is put into words.
struct Findings {
    struct Failure {
        Attempt shown;
        std::optional<Mistake> mistake = {}; // if it returned a wrong C
        QString file = {};                   // with a line: where it was stopped
        int line = 0;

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
    bool isScalable = false;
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
