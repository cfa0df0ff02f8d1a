#pragma once

#include "core/charts/headline.h"
#include "core/results/comparison.h"

#include <QPointF>
#include <QRectF>

// Charts as plain data. The app paints them, on the screen and into files alike.
namespace gemmscope {

enum class ChartKind : std::uint8_t {
    Sizes,
    Bars,
    Roofline,
    Heatmap,
    Time,
    Ladder,
    Layers,
    Ratios
};

// Of those that can be made of any results, which ratios cannot.
inline QStringList chartNames() {
    return {"sizes", "bars", "roofline", "heatmap", "time", "ladder", "layers"};
}

struct Tick {
    double at;
    QString label;

    bool operator==(const Tick&) const = default;
};

struct Scale {
    QString title;
    double least = 0;
    double most = 1;
    bool logarithmic = false;
    QList<Tick> ticks;

    static Scale linear(QString title, double least, double most);
    static Scale log(QString title, double least, double most);

    bool operator==(const Scale&) const = default;

    // From 0 at the least value to 1 at the most.
    double place(double value) const;
    double valueAt(double place) const;

    // Whether the value has a place at all: NaN has none, nor has 0 on a log scale.
    bool canPlace(double value) const;
    // Whether that place is between the ends.
    bool holds(double value) const;
};

// One result. Unless it is verified, only x means anything, and in a row not even that.
struct Mark {
    Result result;
    QPointF at;
    double low = 0; // the spread: along y, or in a row along x
    double high = 0;
    QRectF area = {};                 // of a cell
    QString label = {};               // a cell's or a bar's figure, or a point's name
    double packing = 0;               // the part of a bar of time that went into it
    std::optional<double> share = {}; // of its curve's time, if that has no gaps
    qsizetype source = 0;             // where the result is in its set
};

struct Curve {
    QString label = {};
    QString kernel = {}; // decides the colour and the marker
    int variant = 0;     // tells curves of one kernel apart
    QList<Mark> marks = {};
    qsizetype set = 0; // which file or machine it is from
    int library = -1;  // which of the chart's libraries and files: each has its own colour
};

// One bar of a chart that is read like a table. Its value is its mark's x.
struct Row {
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    QString name = {};   // of its group: a kernel, or a layer with a row for each kernel
    QString detail = {}; // the kernel's idea, or the layer's shape
    bool startsGroup = true;
    qsizetype curve = 0;
    std::optional<qsizetype> mark = {}; // none: it is still to come
    QString note = {};                  // after its figure
    QString remark = {};                // such as what limits it, or why it has no bar
    QString finding = {};               // in the last column
    Tone tone = Tone::Plain;            // of that
};

// A limit, such as the peak, or a reading that is no result.
struct Guide {
    QString label;
    QList<QPointF> line;
    bool isAlarming = false;
};

struct Chart {
    ChartKind kind = ChartKind::Sizes;
    QString title;
    QString footer;  // the CPU and the conditions
    QString caption; // one sentence, from the values
    Scale x;
    Scale y;
    QList<Curve> curves;
    QList<Guide> guides;
    QList<Row> rows;              // from the top down, in place of y
    bool marksNameCurves = false; // each row or point does, so their colours need no key
    QString remarksTitle;         // empty: they never have a column, and follow the figures
    QString findingsTitle;
    std::optional<Headline> headline; // if the chart as a whole has one
    std::vector<Chart> companions;    // small charts below, on the same x
    std::vector<Chart> panels;        // whole charts, which are shown in place of this one

    bool isEmpty() const { return curves.isEmpty() && panels.empty(); }
    bool isInRows() const {
        return kind == ChartKind::Bars || kind == ChartKind::Ladder || kind == ChartKind::Layers ||
               kind == ChartKind::Ratios;
    }
    // Null for a row that is still to come.
    const Mark* markOf(const Row& row) const {
        return row.mark ? &curves[row.curve].marks[*row.mark] : nullptr;
    }
};

struct ChartOptions {
    std::optional<ChartKind> kind = {}; // unset: whichever suits the results
    bool shareOfPeak = false;
    bool logarithmic = false;
    QList<NamedShape> expected = {};           // still to come, so that the axes hold still
    QString title = {};                        // in place of the chart's own
    QList<const Kernel*> expectedKernels = {}; // so that a ladder has its rows from the start

    bool operator==(const ChartOptions&) const = default;
};

Chart makeChart(const QList<ResultSet>& sets, const ChartOptions& options);

Chart comparisonChart(const Comparison& comparison);

} // namespace gemmscope
