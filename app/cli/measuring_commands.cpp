#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/system/signals.h"
#include "core/measure/bench.h"
#include "core/request/parse.h"
#include "core/results/autosave.h"
#include "core/results/files.h"
#include "core/results/result_csv.h"
#include "core/results/result_file.h"
#include "core/tune/tuner.h"

#include <list>

namespace gemmscope {
namespace {

// Gathers a job's results, keeps the data files up to date, and stops the job on Ctrl-C.
class Recording {
public:
    Recording(const Arguments& arguments, const QStringList& extensions)
        : m_arguments(arguments)
        , m_chart(arguments.chartOptions())
        , m_style(arguments.figureStyle()) {
        checkOutputs(arguments, extensions);
        for (const QString& file : arguments.outputs()) {
            if (const QString extension = extensionOf(file, extensions); extension == "json")
                m_saves.emplace_back(
                    file, [](const ResultSet& each) { return toJsonText(toJson(each)); });
            else if (extension == "csv")
                m_saves.emplace_back(file, [](const ResultSet& each) { return toCsv({each}); });
        }
    }

    ResultSet set{Machine::host(), {}};
    Control control;

    Listener listener(const std::function<void(const Result&)>& show) {
        return {.starting = [](const Activity& activity) {
            showProgress(activity.done, activity.kernel + ' ' + shapeText(activity.shape));
        }, .measured = [this, show](const Result& result) {
            set.results << result;
            for (Autosave& save : m_saves)
                save.save(set);
            show(result);
        }};
    }

    // Writes every output, and returns the exit status.
    int finish(const QMap<QString, std::function<QByteArray()>>& moreData = {}) {
        clearProgress();
        m_saves.clear();
        Figure figure = chartFigure({set}, m_chart);
        figure.data.insert(moreData);
        for (const QString& file : m_arguments.outputs()) {
            // An interrupted run with nothing to show must not replace an older file.
            if (!set.results.isEmpty() && (!file.endsWith(".h") || moreData.contains("h")))
                figure.save(file, m_style);
        }
        if (Interruption::received() != 0)
            return 128 + Interruption::received();
        return std::ranges::count(set.results, Outcome::Wrong, &Result::outcome) > 0 ? 1 : 0;
    }

private:
    const Arguments& m_arguments;
    ChartOptions m_chart;
    FigureStyle m_style;
    std::list<Autosave> m_saves;
    Interruption m_interruption{[this] { control.stop(); }};
};

QString benchRow(const QStringList& cells) {
    return tableRow(cells, {15, 16, -7, -6, -5, -8});
}

QString benchRow(const Result& result) {
    const QStringList start{result.library.isEmpty() ? result.kernel : result.library,
                            shapeText(result.problem.shape)};
    if (!result.isVerified())
        return benchRow(start) + "  " +
               (result.outcome == Outcome::Wrong
                    ? Text::tr("WRONG RESULT")
                    : Text::tr("skipped: one call would pass --budget"));
    QStringList notes{result.problem.name, result.plan ? result.plan->text() : QString(),
                      result.marks()};
    notes.removeAll(QString());
    return benchRow(
        start +
        QStringList{rateText(result.speed.median), "±" + percentText(result.speed.spread() / 2),
                    result.peak ? percentText(result.speed.median / *result.peak) : QString(),
                    secondsText(result.secondsPerCall()), notes.join("; ")});
}

// With parameters given, the kernels that take them; otherwise the whole ladder.
QStringList usualKernels(const Arguments& arguments) {
    return arguments.has("shapes") || arguments.has("soak")
               ? (arguments.has("tile") ? tunableKernels(arguments.type()) : QStringList{"best"})
               : ladder(arguments.type());
}

} // namespace

void checkOutputs(const Arguments& arguments, const QStringList& extensions) {
    for (const QString& file : arguments.outputs()) {
        extensionOf(file, extensions);
        checkWritable(file);
    }
}

int benchCommand(const Arguments& arguments) {
    const Request request =
        arguments.request(usualKernels(arguments), arguments.has("soak") ? "512" : "32..1024");
    checkRequest(request);
    Recording recording(arguments, {"json", "csv", "png", "svg", "pdf"});
    const bool table = !arguments.has("json");
    runRace(request, recording.control, recording.listener([&](const Result& result) {
        if (table && recording.set.results.size() == 1)
            print(benchRow({Text::tr("kernel"), Text::tr("size"), rateUnit(request.type),
                            Text::tr("spread"), Text::tr("peak"), Text::tr("a call"),
                            Text::tr("plan")}));
        if (table)
            print(benchRow(result));
    }));
    if (!table || !arguments.outputs().isEmpty())
        recording.set.machine.bandwidths = measureBandwidths(request, recording.control);

    if (!table) {
        printJson(QJsonDocument(toJson(recording.set)));
    } else {
        const Chart chart = makeChart({recording.set}, {.kind = ChartKind::Bars});
        for (const Curve& curve :
             arguments.has("shapes") && request.shapes.size() > 1 ? chart.curves : QList<Curve>())
            print(Text::tr("In all: %1").arg(curve.label));
        print(chart.footer);
    }
    return recording.finish();
}

int tuneCommand(const Arguments& arguments) {
    const Request request =
        arguments.request({tunableKernels(arguments.type())
                               .value(tunableKernels(arguments.type()).size() - 1, "naive")},
                          "512");
    const TuneOptions options{parseSeconds("--budget", arguments.value("budget", "20")),
                              arguments.has("exhaustive")};
    Recording recording(arguments, {"json", "csv", "png", "svg", "pdf", "h"});
    const std::optional<TuneReport> report =
        runTune(request, options, recording.control, recording.listener([](const Result&) {}));
    if (!report)
        return recording.finish();

    QJsonObject json = toJson(recording.set);
    json["tune"] = toJson(*report);
    if (arguments.has("json")) {
        printJson(QJsonDocument(json));
    } else {
        const QList<int> widths{-7, -6, 50};
        print(tableRow({rateUnit(request.type), Text::tr("spread"),
                        Text::tr("%1 at %2, of %3 tried")
                            .arg(report->kernel, shapeText(report->shape),
                                 QString::number(recording.set.results.size()))},
                       widths));
        for (const Finalist& each : report->finalists)
            print(tableRow({rateText(each.speed.median), "±" + percentText(each.speed.spread() / 2),
                            tuningText(each.tuning), report->noteOn(each)},
                           widths));
        print(report->verdict());
    }
    return recording.finish({{"h", [&] { return toHeader(*report, recording.set.machine); }},
                             {"json", [&] { return toJsonText(json); }}});
}

} // namespace gemmscope
