#include "app/cli/bench_table.h"
#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/system/signals.h"
#include "core/lab/user_kernel.h"
#include "core/measure/race.h"
#include "core/measure/rounds.h"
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
    Recording(const Arguments& arguments, const Request& request, const QStringList& extensions)
        : m_arguments(arguments)
        , m_chart(arguments.chartOptions())
        , m_style(arguments.figureStyle()) {
        checkOutputs(arguments, extensions);
        set.stamp = Stamp::now(arguments.labels(1).value(0));
        for (const QString& file : arguments.outputs()) {
            const QString extension = extensionOf(file, extensions);
            if (extension != "json" && extension != "csv")
                continue;
            using enum GrowingFile::Format;
            m_saves.emplace_back(file, extension == "json" ? Json : Csv, set.machine, set.stamp)
                .runOn(request.spareCpus());
        }
    }

    ResultSet set{Machine::host(), {}};
    Control control;

    Listener listener(const std::function<void(const Result&)>& show) {
        return {.starting = [](const Activity& activity) {
            showProgress(activity.done, activity.kernel + ' ' + shapeText(activity.shape));
        }, .measured = [this, show](const Result& result) {
            set.results << result;
            // Waited for, so that a point is safe when it is shown and disturbs no other.
            for (Autosave& save : m_saves) {
                save.add(result);
                save.wait();
            }
            show(result);
        }, .noted = printNote};
    }

    // Writes every output, and returns the exit status.
    int finish(const std::function<QByteArray()>& header = {}) {
        clearProgress();
        m_saves.clear();
        // An interrupted run with nothing to show must not replace an older file.
        if (!set.results.isEmpty() && !m_arguments.outputs().isEmpty() && !writeOutputs(header))
            return 1;
        if (Interruption::received() != 0)
            return 128 + Interruption::received();
        return std::ranges::count(set.results, Outcome::Wrong, &Result::outcome) > 0 ? 1 : 0;
    }

private:
    // The run cannot be repeated, so one that fails does not stop the others.
    bool writeOutputs(const std::function<QByteArray()>& header) const {
        Figure figure = chartFigure({set}, m_chart);
        figure.data["h"] = [&](const FigureStyle&) { return header(); };
        bool wroteAll = true;
        for (const QString& file : m_arguments.outputs()) {
            try {
                if (header || !file.endsWith(".h", Qt::CaseInsensitive))
                    figure.save(file, m_style);
            } catch (const WriteFailure& failure) {
                printNote(failure.message());
                wroteAll = false;
            }
        }
        return wroteAll;
    }

    const Arguments& m_arguments;
    ChartOptions m_chart;
    FigureStyle m_style;
    std::list<Autosave> m_saves;
    Interruption m_interruption{[this] { control.stop(); }};
};

// With parameters given, the kernels that take them; otherwise the whole ladder.
QStringList usualKernels(const Arguments& arguments) {
    return arguments.has("shapes") || arguments.has("soak")
               ? (arguments.has("tile") ? tunableRungs(arguments.type()) : QStringList{"best"})
               : ladderAndBest(arguments.type());
}

// A header is for the library, so its values must be timed on the code that the library will run.
Request requestToTune(const Arguments& arguments) {
    Request request = arguments.request({kernelOfLibraryTiles(arguments.type())}, "512");
    checkRequest(request);
    const Kernel& kernel = request.kernel(request.kernels.front());
    const bool wantsHeader = std::ranges::any_of(arguments.outputs(), [](const QString& file) {
        return file.endsWith(".h", Qt::CaseInsensitive);
    });
    if (wantsHeader && kernel.role() == Role::User)
        throw Refusal(Text::tr("A header is for the library, which has no kernel like %1.")
                          .arg(qs(kernel.name)));
    if (wantsHeader && kernel.role() == Role::Rung && kernel.tunables().blocks) {
        const Kernel* tuned = tunedFor(&kernel);
        if (tuned == nullptr)
            throw Refusal(Text::tr("A header is for the library, which has no kernel like %1.")
                              .arg(qs(kernel.name)));
        request.kernels.front() = qs(tuned->name);
        printNote(Text::tr("A header is for the library, which runs %1 in place of %2. So that is "
                           "what is searched.")
                      .arg(request.kernels.front(), qs(kernel.name)));
        checkRequest(request);
    }
    return request;
}

void pointToCheck(const Request& request, const QList<Result>& results) {
    for (const UserKernel::Shared& kernel : request.userKernels) {
        const auto isWrong = [&](const Result& result) {
            return result.kernel == kernel->name() && result.outcome == Outcome::Wrong;
        };
        if (std::ranges::any_of(results, isWrong))
            printNote(Text::tr("To see where %1 goes wrong: gemmscope check --kernel %2")
                          .arg(kernel->name(), kernel->source().path));
    }
}

} // namespace

void checkOutputs(const Arguments& arguments, const QStringList& extensions) {
    for (const QString& file : arguments.outputs()) {
        extensionOf(file, extensions);
        for (const QString& input : arguments.inputs()) {
            if (areOneFile(file, input))
                throw Refusal(Text::tr("-o %1 would replace the input %2. Choose another name.")
                                  .arg(file, input));
        }
        checkWritable(file);
    }
}

int benchCommand(const Arguments& arguments) {
    const Request request =
        arguments.request(usualKernels(arguments), arguments.has("soak") ? "512" : "32..1024");
    checkRequest(request);
    const int rounds = arguments.rounds();
    Recording recording(arguments, request, {"json", "csv", "md", "png", "svg", "pdf"});
    const bool printsTable = !arguments.has("json");
    BenchTable table(request);
    runRounds(request, rounds, recording.control, recording.listener([&](const Result& result) {
        if (printsTable)
            table.printRow(result);
    }));
    if (!printsTable || !arguments.outputs().isEmpty())
        recording.set.machine.bandwidths = measureBandwidths(request, recording.control);

    if (printsTable)
        BenchTable::printSummary(recording.set);
    else
        printJson(QJsonDocument(toJson(recording.set)));
    pointToCheck(request, recording.set.results);
    return std::max(recording.finish(), request.hasBadFile ? 2 : request.hasLostAKernel ? 1 : 0);
}

int tuneCommand(const Arguments& arguments) {
    const Request request = requestToTune(arguments);
    const TuneOptions options{parseSeconds("--budget", arguments.value("budget", "20")),
                              arguments.has("exhaustive")};
    Recording recording(arguments, request, {"json", "csv", "md", "png", "svg", "pdf", "h"});
    const std::optional<TuneReport> report =
        runTune(request, options, recording.control, recording.listener([](const Result&) {}));
    if (!report)
        return recording.finish();

    recording.set.otherMembers["tune"] = toJson(*report);
    if (arguments.has("json")) {
        printJson(QJsonDocument(toJson(recording.set)));
    } else {
        const QList<int> widths{-7, -6, 50};
        print(tableRow({rateUnit(request.type), Text::tr("spread"),
                        Text::tr("%1 at %2, of %3 tried")
                            .arg(report->kernel, shapeText(report->shape),
                                 QString::number(recording.set.results.size()))},
                       widths));
        for (const Finalist& each : report->finalists)
            print(tableRow({rateText(each.speed.median), "±" + percentText(each.speed.spread() / 2),
                            report->nameOf(each), report->noteOn(each)},
                           widths));
        print(report->verdict());
    }
    return recording.finish([&] { return toHeader(*report, recording.set.machine); });
}

} // namespace gemmscope
