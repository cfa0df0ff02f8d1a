#pragma once

#include "app/lab/lab_report.h"
#include "app/lab/tries.h"
#include "core/charts/chart.h"

namespace gemmscope {

// A file's speed now, among its earlier tries and its references.
struct TriesChart {
    Chart chart;
    ResultSet results; // of its bars

    struct Parts {
        const Machine& machine;
        const LabReport& report;
        QList<Try> earlier;
        QList<Result> ladder;
        QString copiedRung;
        std::optional<Result> solution;
        std::optional<double> goal;
    };
    static TriesChart of(const Parts& parts);
};

} // namespace gemmscope
