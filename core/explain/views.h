#pragma once

#include "core/explain/cache_counts.h"
#include "core/explain/cache_scene.h"

namespace gemmscope {

// The four depths at which a timeline can be seen.
enum class View : std::uint8_t { Tiles, Packing, Registers, Cache };

inline QStringList viewNames() {
    return {"tiles", "packing", "registers", "cache"};
}
QString titleOf(View view);

// The kernel, the size and what is modelled, and that it is a model.
QString describe(const Timeline& timeline);

// The next (or the previous) step at which this view shows something new.
Index stepBeside(const Timeline& timeline, View view, Index step, bool forwards);

// A step at which this view has much to show.
Index tellingStep(const Timeline& timeline, View view);

// Where the followed element is at this moment, or for one of C, how it is made.
QString followText(const Timeline& timeline, const Moment& moment, const Cell& cell);

QByteArray toJsonText(const Timeline& timeline, View view, Index step);

} // namespace gemmscope
