#pragma once

#include "core/charts/chart.h"

// What the kinds of chart share.
namespace gemmscope {

struct Extent {
    double least = std::numeric_limits<double>::infinity();
    double most = -std::numeric_limits<double>::infinity();

    void include(double value) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
    bool isEmpty() const { return most < least; }
};

// A chart with its curves, named by what sets them apart, and its footer. Marks have their speed
// as y, and no x yet.
Chart startChart(ChartKind kind, const QList<ResultSet>& sets, const ChartOptions& options);

// Sets the y axis to hold every speed and guide.
void fitSpeedAxis(Chart& chart, const ChartOptions& options);

// The highest peak of each machine, type and number of threads.
struct Peak {
    QString label;
    double rate;
    const Machine* machine;
    int threads;
};
QList<Peak> peaksOf(const QList<ResultSet>& sets);

void addPeakGuides(Chart& chart, const QList<ResultSet>& sets, const ChartOptions& options);

// For a footer: the machine, and what the results were measured under.
QString conditionsOf(const ResultSet& set);

QString nameOf(const NamedShape& problem);

Chart sizesChart(const QList<ResultSet>& sets, const ChartOptions& options);
Chart barsChart(const QList<ResultSet>& sets, const ChartOptions& options);
Chart rooflineChart(const QList<ResultSet>& sets);
Chart timeChart(const QList<ResultSet>& sets, const ChartOptions& options);
Chart heatmapChart(const QList<ResultSet>& sets);

} // namespace gemmscope
