#pragma once

#include "core/code/pipeline.h"
#include "core/explain/cache_counts.h"
#include "core/lab/user_kernel.h"

#include <QMap>

namespace gemmscope {

// What the models say holds a user's kernel back.
struct Hindrances {
    struct Finding {
        QString text; // one sentence, from the real values
        int line = 0; // of the kernel's file, if it is about one
        QString
            lesson; // the name of the file of the one that teaches it, without .json, if any does
    };

    QMap<int, double> shareOfMisses; // in L1, by line of the kernel's file
    QList<Finding> findings;         // the weightiest first
    QString basis;                   // such as "modelled at 256×256×256"

    // Words the findings and the basis again, in the language of now.
    void retranslate();

    // Takes a second or two. Throws a UserError if the kernel crashes or hangs at that size, and a
    // ChildLost if the watch stops it.
    static Hindrances of(const Subject& subject, const Watch& watch);

    // What the findings are made from.
    Subject subject = {};
    CacheCounts counts = {};
    KLoop loop = {};
};

} // namespace gemmscope
