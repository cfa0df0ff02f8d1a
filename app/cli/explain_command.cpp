#include "app/cli/commands.h"
#include "app/cli/kernel_files.h"
#include "app/cli/terminal.h"
#include "app/export/inside_figure.h"
#include "core/inside/navigation.h"
#include "core/request/parse.h"
#include "core/text/text.h"

namespace gemmscope {
namespace {

int vectorBitsFrom(const Arguments& arguments) {
    QStringList lengths;
    for (const int bits : vectorLengthsInBits)
        lengths << QString::number(bits);
    return arguments.has("svl")
               ? vectorLengthsInBits[parseChoice("--svl", arguments.value("svl"), lengths)]
               : 0;
}

QList<Subject> subjectsFrom(const Request& request, const Arguments& arguments) {
    if (request.kernels.size() * request.shapes.size() > 2)
        throw Refusal(
            Text::tr("explain takes one kernel and one size, or two of either to compare."));
    QList<Subject> subjects;
    for (const QString& kernel : request.kernels) {
        for (const NamedShape& problem : request.shapes)
            subjects << Subject{.kernel = &request.kernel(kernel),
                                .shape = problem.shape,
                                .tuning = request.tuning,
                                .board = &boardNamed(arguments.value("board", "host")),
                                .vectorBits = vectorBitsFrom(arguments),
                                .threads = request.threads,
                                .form = problem.form,
                                .user = request.userKernel(kernel)}
                            .asRun();
    }
    // Of two kernels, each takes the parameters that it has, and one of them must have each.
    if (request.kernels.size() > 1) {
        checkTuning(request.tuning, {subjects.front().kernel, subjects.back().kernel},
                    subjects.front().target());
        for (Subject& subject : subjects)
            subject.tuning = applicable(subject.tuning, *subject.kernel, subject.target());
    }
    for (const Subject& subject : subjects)
        subject.check();
    return subjects;
}

// Takes the tour to the step of --step. Of a stretch that is the first, and a GIF ends at the last.
void followStep(const Arguments& arguments, Tour& tour, FigureStyle& style) {
    constexpr int longestGif = 400;
    if (!arguments.has("step"))
        return;
    const QString text = arguments.value("step");
    const Index end = tour.timeline().steps().count() - 1;
    const Index first = parseWhole("--step", text.section("..", 0, 0), 0, end);
    tour.goTo(first);
    if (!text.contains(".."))
        return;

    const auto isGif = [](const QString& file) {
        return file.endsWith(".gif", Qt::CaseInsensitive);
    };
    if (std::ranges::none_of(arguments.outputs(), isGif))
        throw Refusal(
            Text::tr("--step %1 is a stretch of steps, which only a GIF can show. Add -o NAME.gif.")
                .arg(text));
    Index last = parseWhole("--step", text.section("..", 1), first, end);
    tour.setView(tour.view());
    const auto after = [&](Index step) {
        return stepBeside(tour.timeline(), tour.view(), step, true);
    };
    if (last > first && after(tour.step()) > last) {
        const Index count = std::min<Index>(last - first, longestGif);
        last = tour.step();
        for (Index shown = 0; shown < count; ++shown)
            last = after(last);
        printNote(Text::tr("Nothing moves in this view in steps %1, so it shows steps %2..%3.")
                      .arg(text)
                      .arg(tour.step())
                      .arg(last));
    }
    Index step = tour.step();
    for (int shown = 0; step < last && after(step) > step; ++shown) {
        if (shown == longestGif)
            throw Refusal(
                Text::tr(
                    "A GIF shows up to %1 steps of its view, which from here is --step %2..%3.")
                    .arg(longestGif)
                    .arg(first)
                    .arg(step));
        step = after(step);
    }
    style.gifSteps = longestGif;
    style.gifLastStep = last;
}

void printSource(const SourceScene& source) {
    print(source.file.name);
    for (int number = 1; const SourceFile::Line& line : source.file.lines) {
        print(QString("%1%2 %3 %4")
                  .arg(number == source.line ? '>' : ' ')
                  .arg(number, 3)
                  .arg(line.isNew ? "+" : " ", line.text));
        ++number;
    }
    if (!source.file.newSince.isEmpty())
        print("+ " + Text::tr("new since %1").arg(source.file.newSince));
    print({});
}

void printMachineCode(const InsideScene& scene) {
    print(scene.noteOn(View::MachineCode));
    for (const MachineScene::Line& line : scene.machine.lines)
        print(QString("%1%2   %3")
                  .arg(line.isOnCurrentLine ? '>' : ' ')
                  .arg(line.instruction.line > 0 ? QString::number(line.instruction.line) : "", 3)
                  .arg(line.instruction.text));
    print({});
}

void printRegisters(const InsideScene& scene) {
    const SourceScene& source = scene.source;
    if (scene.subject.user != nullptr && source.line > 0 && source.line <= source.file.lines.size())
        print(QString("%1:%2  %3")
                  .arg(source.file.name, QString::number(source.line),
                       source.file.lines[source.line - 1].text.trimmed()));
    if (!scene.registers.assembly.isEmpty())
        print(scene.registers.assembly);
}

void printTiles(const TilesScene& scene) {
    for (const LoopLine& line : scene.loops())
        print(line.text);
    for (const Fit& fit : scene.fits)
        print(tableRow({fit.level,
                        Text::tr("%1 of %2")
                            .arg(bytesText(double(fit.bytes)), bytesText(double(fit.capacity))),
                        fit.what},
                       {2, 20}));
}

void printCounts(const CacheCounts& counts) {
    const QList<int> widths{2, -9, -9, -9, -9, -9};
    print(tableRow({"", Text::tr("accesses"), Text::tr("misses"), Text::tr("cold"),
                    Text::tr("capacity"), Text::tr("conflict")},
                   widths));
    for (const LevelCounts& level : counts.levels)
        print(
            tableRow({level.name, countText(level.accesses), countText(level.misses()),
                      countText(level.cold), countText(level.capacity), countText(level.conflict)},
                     widths));
    for (const LineCounts& line : counts.lines)
        print(tableRow({"", countText(line.accesses), countText(line.misses),
                        QString("%1:%2").arg(line.file).arg(line.line)},
                       widths.first(3)));
    print(counts.sampled ? Text::tr("The whole run, from a sample")
                         : Text::tr("The whole run, counted exactly"));
}

void printPane(const InsideScene& scene, View pane) {
    switch (pane) {
    case View::Source: printSource(scene.source); break;
    case View::MachineCode: printMachineCode(scene); break;
    case View::Registers: printRegisters(scene); break;
    case View::Pipeline: print(scene.noteOn(pane)); break;
    case View::Tiles: printTiles(scene.tiles); break;
    case View::Cache: printCounts(scene.counts); break;
    default: break;
    }
    print(scene.captionOf(pane).replace(QChar::Nbsp, ' '));
}

void printSummary(const InsideScene& scene, View view) {
    print(scene.description);
    if (scene.tiles.knowsLoops)
        print(PlanSummary::of(scene.tiles.plan).text());
    print(Text::tr("step %1 of %2").arg(scene.moment.step).arg(scene.steps - 1));
    for (const View pane : everyPane) {
        const bool isCode = pane == View::Source || pane == View::MachineCode;
        if (pane == view || view == View::All || (view == View::Code && isCode)) {
            print({});
            printPane(scene, pane);
        }
    }
}

} // namespace

int explainCommand(const Arguments& arguments) {
    const auto view = View(parseChoice("--view", arguments.value("view", "tiles"), viewNames()));
    FigureStyle style = arguments.figureStyle();
    const Request request = arguments.request({"neon-packed"}, "16x24x8");
    const Interruption interruption = removingFilesIfInterrupted(request.userKernels);
    Tour tour(subjectsFrom(request, arguments), view);
    followStep(arguments, tour, style);
    const Figure figure = insideFigure(tour, view);
    checkOutputs(arguments, figure.extensions());
    for (const QString& file : arguments.outputs())
        figure.save(file, style);
    if (arguments.has("json")) {
        printBytes(figure.encode("json"));
    } else if (arguments.outputs().isEmpty()) {
        if (view == View::Cache || view == View::All)
            tour.setCounts(countsOf(tour.subjects()));
        for (const InsideScene& scene : tour.scenes())
            printSummary(scene, view);
    }
    return 0;
}

} // namespace gemmscope
