#pragma once

#include "kernels/plan/best.h"
#include "kernels/run/multiply.h"
#include "kernels/run/run.h"

#include <gtest/gtest.h>

// Tests are generated from the catalogue, so a new row is covered as soon as it is added.
namespace gemmscope {

inline std::vector<const Kernel*> rowsWhere(auto wanted) {
    std::vector<const Kernel*> rows;
    for (const Kernel& row : catalogue()) {
        if (row.role() != Role::Foreign && wanted(row))
            rows.push_back(&row);
    }
    return rows;
}

inline std::vector<const Kernel*> runnableRows() {
    return rowsWhere([](const Kernel& row) { return row.runsOn(Target::host()); });
}

inline std::string rowName(const testing::TestParamInfo<const Kernel*>& info) {
    std::string name(info.param->name);
    std::ranges::replace(name, '-', '_');
    return name + '_' + std::string(formatOf(info.param->type()).name);
}

inline void multiplyWith(const Kernel& row, const Product& product, const Tuning& tuning = {},
                         int threads = 1) {
    const std::vector<int> seats = Topology::host().seats(threads);
    if (row.role() == Role::Best)
        multiplyBest(row.type(), product, Threads(seats));
    else
        run(planFor(row, product, tuning, threads, Target::host()), product, Team(Threads(seats)));
}

// One for each register tile of the row.
inline std::vector<Tuning> everyTileOf(const Kernel& row, const Target& target = Target::host()) {
    if (!row.tunables().tile)
        return {{}};
    std::vector<Tuning> tunings;
    for (const TileShape tile : tilesOf(row, target))
        tunings.push_back({.tile = tile});
    return tunings;
}

} // namespace gemmscope
