#pragma once

#include "core/charts/chart.h"

#include <QHash>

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

// Numbers other libraries and users' files in the order in which they come, for Curve::library.
class LibraryNumbers {
public:
    int of(const Result& result);

private:
    QHash<QString, int> m_numbers;
};

// A chart with its curves, named by what sets them apart, and its footer. Marks have their speed
// as y, and no x yet.
Chart startChart(ChartKind kind, const QList<ResultSet>& sets, const ChartOptions& options);

// Sets the y axis to hold every speed and guide.
void fitSpeedAxis(Chart& chart, const ChartOptions& options);

// The highest peak of each machine, type and number of threads.
struct Peak {
    QString label;
    double rate = 0;
    const ResultSet* set = nullptr;
    const Result* example = nullptr; // of those that have it

    // Of a result in the same set.
    bool appliesTo(const Result& result) const {
        return result.type == example->type && result.threads == example->threads &&
               result.core == example->core;
    }
};
QList<Peak> peaksOf(const QList<ResultSet>& sets);

void addPeakGuides(Chart& chart, const QList<ResultSet>& sets, const ChartOptions& options);

// Its name; or without one, its shape and form.
QString nameOf(const NamedShape& problem);

Chart sizesChart(const QList<ResultSet>& sets, const ChartOptions& options);
Chart barsChart(const QList<ResultSet>& sets, const ChartOptions& options);
Chart ladderChart(const QList<ResultSet>& sets, const ChartOptions& options);
Chart layersChart(const QList<ResultSet>& sets, const ChartOptions& options);
Chart rooflineChart(const QList<ResultSet>& sets);
Chart timeChart(const QList<ResultSet>& sets, const ChartOptions& options);
Chart heatmapChart(const QList<ResultSet>& sets);

} // namespace gemmscope
