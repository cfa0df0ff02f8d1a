#pragma once

#include "core/rightness/prober.h"

namespace gemmscope::rightness {

// How one wrong element of C came about.
struct Mistake {
    enum class Kind : std::uint8_t {
        Unknown,
        NeverWritten,
        Garbage,
        Overran, // the element is right, but the check's own figures have been overwritten
        Imprecise,
        Zero,
        LacksLast,  // so many terms
        LacksFirst, // likewise
        OnlyLast,   // likewise
        Twice,
        RepeatsFirstTerm,
        HasLastTermTwice,
        CarriesOver, // the value at the other index
        BelongsAt,   // the other index
        BIsTransposed,
        AIsTransposed,
        StrideOfA, // is so many
        StrideOfB,
    };

    Index row = 0;
    Index column = 0;
    Kind kind = Kind::Unknown;
    Index number = 0; // a count, an index in C, or a stride
};

// For the first wrong element of `shown`. An explanation must also fit `other`, the same call with
// other values, so that it is no coincidence.
Mistake mistakeIn(const Format& format, const Attempt& shown, const Attempt& other);

// What it is, what it should be, and why, in a sentence each.
QStringList mistakeText(const Mistake& mistake, const Format& format, const Attempt& shown,
                        bool isMicrokernel);

// How many elements are wrong, and where they lie.
QString wrongElementsText(const Attempt& shown);

} // namespace gemmscope::rightness
