#include "app/cli/bench_table.h"

#include "app/cli/terminal.h"
#include "core/charts/curves.h"
#include "core/results/naming.h"
#include "core/results/passes.h"
#include "core/results/shape_cells.h"
#include "core/verdict/verdict_text.h"

namespace gemmscope {
namespace {

constexpr int libraryWidth = 32; // oneDNN's name has its instruction set
constexpr int roomForNames = 33; // that the figures and a limit leave of a line

QString limitAndDoubts(const Result& result) {
    const QString threads = threadsText(QList<Result>{result});
    QStringList notes{limitText(result),
                      threads == threadsText(result.threads) ? QString() : threads, result.marks()};
    notes.removeAll(QString());
    return notes.join("; ");
}

void printVerdict(const QString& subject, const Result& result) {
    if (!result.verdict)
        return;
    print({});
    printWrapped(result.plan ? subject + " (" + result.plan->text() + ')' : subject);
    printWrapped(verdictText(result), 2);
}

void printNetwork(const QString& name, const Pass& pass) {
    const QList<Result> layers = pass.slowestFirst();
    QList<NamedShape> problems;
    std::ranges::transform(layers, std::back_inserter(problems), &Result::problem);
    const ShapeCells shapeCells(problems);
    TextTable table{ShapeCells::columns()};
    table.columns << QList<TextTable::Column>{
        {Text::tr("time"), true}, {Text::tr("share"), true}, {Text::tr("limit")}};
    for (const Result& layer : layers)
        table.rows << shapeCells.of(layer.problem) +
                          (layer.isVerified() ? QStringList{secondsText(layer.secondsInAll()),
                                                            pass.shareText(layer), limitText(layer)}
                                              : QStringList{{}, {}, outcomeText(layer)});
    table.dropEmptyColumns();
    print({});
    print(Text::tr("In all, %1: %2").arg(name, pass.totalText()));
    printTable(table);
    printVerdict(Text::tr("Slowest: %1").arg(nameOf(layers.front().problem)), layers.front());
}

void printSingleShape(const QString& name, const Result& result) {
    printVerdict(name, result);
    if (result.verdict && result.problem.count > 1)
        printWrapped(Text::tr("Its %1 calls take %2.")
                         .arg(result.problem.count)
                         .arg(secondsText(result.secondsInAll())),
                     2);
}

} // namespace

BenchTable::BenchTable(const Request& request)
    : m_shapeTitle(request.shapes.front().name.isEmpty() ? Text::tr("size") : Text::tr("layer"))
    , m_kernelWidth(columnsOf(Text::tr("kernel")))
    , m_shapeWidth(columnsOf(m_shapeTitle)) {
    for (const QString& name : request.kernels) {
        const bool isLibrary = request.kernel(name).role() == Role::Foreign;
        m_kernelWidth = std::max(m_kernelWidth, isLibrary ? libraryWidth : columnsOf(name));
    }
    for (const NamedShape& problem : request.shapes)
        m_shapeWidth = std::max(m_shapeWidth, columnsOf(nameOf(problem)));
    if (m_kernelWidth + m_shapeWidth > roomForNames)
        m_shapeWidth = 0;
}

QString BenchTable::line(const QString& kernel, const QString& shape,
                         const QStringList& others) const {
    const QString start = m_shapeWidth > 0
                              ? padded(kernel, m_kernelWidth) + "  " + padded(shape, m_shapeWidth)
                              : "  " + padded(kernel, m_kernelWidth);
    return start + "  " + tableRow(others, {-6, -6, -4, -8});
}

void BenchTable::printRow(const Result& result) {
    if (!m_lastProblem)
        print(line(Text::tr("kernel"), m_shapeTitle,
                   {rateUnit(result.type), Text::tr("spread"), Text::tr("peak"), Text::tr("a call"),
                    Text::tr("limit")}));
    if (std::exchange(m_lastProblem, result.problem) != result.problem && m_shapeWidth == 0)
        print(layerText(result.problem));

    QStringList figures{outcomeText(result)};
    if (result.isVerified())
        figures = {rateText(result.speed.median), "±" + percentText(result.speed.spread() / 2),
                   result.peak ? percentText(result.speed.median / *result.peak) : QString(),
                   secondsText(result.secondsPerCall()), limitAndDoubts(result)};
    print(line(result.name(), nameOf(result.problem), figures));
}

void BenchTable::printSummary(const ResultSet& set) {
    const QList<Pass> passes = passesOf(set);
    if (passes.isEmpty())
        return;
    QStringList cannotPack;
    for (const Pass& pass : passes) {
        const Result& first = pass.points.front();
        if (pass.isNetwork())
            printNetwork(first.name(), pass);
        else if (pass.expected == 1)
            printSingleShape(first.name(), first);
        if (first.cannotPackOnce)
            cannotPack << first.name() + ": " + first.whyNotPackedOnce();
    }
    print({});
    if (passes.size() > 1 && passes.front().isNetwork())
        printWrapped(makeChart({set}, {.kind = ChartKind::Bars}).caption);
    if (const QString note = noteOnWarmWeights(set); !note.isEmpty())
        printWrapped(note);
    std::ranges::for_each(cannotPack, print);
    printWrapped((set.stamp.label.isEmpty() ? QString() : set.stamp.label + ": ") + runText(set));
}

} // namespace gemmscope
